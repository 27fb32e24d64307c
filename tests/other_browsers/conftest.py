"""Firefox and WebKit, through Selenium. Playwright cannot drive their stock builds."""

import shutil
import subprocess

import pytest
from selenium import webdriver


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not on PATH; see CONTRIBUTING.md")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver"))
    )


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
        try:
            with request.param() as started:
                print(started.name, started.capabilities["browserVersion"])
                started.set_window_size(1300, 950)
                yield started
        finally:
            screen.terminate()
