"""The core journey in Firefox and WebKit. Playwright cannot drive their stock builds."""

import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support.host import Host
from support.paths import PROGRAMS, submission

PROBES = PROGRAMS / "probes"
IN_A_WORKER = """
const [probe, address, done] = arguments;
const script = `(${probe})(${JSON.stringify(address)}).then(postMessage)`;
const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
new Worker(url).onmessage = ({ data }) => done(data);
"""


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


class Learner:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        return WebDriverWait(self.driver, 40, 0.05).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def sees(self, selector, text):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return self.until(lambda: text in self.driver.execute_script(script, selector))

    def press(self, name):
        self.driver.find_element(By.XPATH, f"//button[.='{name}']").click()

    def write(self, text, selector='[aria-label="Code"]'):
        """As a paste, so that the editor adds no brackets or indentation of its own."""
        self.find(selector).send_keys(webdriver.Keys.CONTROL, "a")
        script = (
            "const [field, text] = arguments, data = new DataTransfer();"
            "const event = new Event('paste', {bubbles: true});"
            "data.setData('text/plain', text); event.clipboardData = data;"
            "field.value === undefined ? field.dispatchEvent(event)"
            " : document.execCommand('insertText', false, text)"
        )
        self.driver.execute_script(script, self.find(selector), text)

    def run(self, source, printed):
        self.write(source)
        self.press("Run")
        return self.sees('[aria-label="Output"]', printed)

    def check(self, source):
        self.write(source)
        self.press("Check")
        return self.find("[data-verdict]").get_attribute("data-verdict")


def test_the_core_journey(driver, site):
    learner = Learner(driver)
    right = submission("bm25-score/right/ties_by_id.py")
    with Host({"/path/": site}) as host:
        driver.get(f"{host.url}/path/bm25-score/")
        assert learner.run(right, "d1 1.925")
        assert learner.check(submission("bm25-score/wrong/k1_is_1_5.py")) == "wrong-answer"
        assert learner.sees("[data-verdict]", "The smallest failing input")
        assert learner.sees("[data-verdict]", "k1 = 1.5")

        assert learner.run("print('looping')\nwhile True: pass", "looping")
        learner.press("Stop")
        assert learner.check(right) == "accepted"
        for name in ("recursion-cache-5000", "recursion-free-long-chain"):
            folder = PROGRAMS / "like-cpython" / name
            assert learner.run((folder / "main.py").read_text(), (folder / "stdout").read_text())

        learner.write(f"{host.server_port}\n/index.html\n", "textarea")
        assert learner.run((PROBES / "reach.py").read_text(), "refused\n" * 7)
        plant = "return caches.open('c').then(c => c.put(arguments[0], new Response()))"
        driver.execute_script(plant, f"{host.url}/probe")
        driver.switch_to.frame(0)
        probe = (PROBES / "reach.js").read_text().removesuffix(";\n")
        assert driver.execute_async_script(IN_A_WORKER, probe, f"{host.url}/probe") == []
        driver.switch_to.default_content()
        assert "/probe" not in host.requests

        learner.find("[type=checkbox]").click()
        assert learner.run("print('Hi', input('Name? '))", "Name? ")
        assert learner.sees("[role=status]", "Waiting")
        learner.find('[aria-label="Type a line"]').send_keys("Zoe", webdriver.Keys.ENTER)
        assert learner.sees('[aria-label="Output"]', "Hi Zoe")

        driver.refresh()
        assert learner.sees('[aria-label="Code"]', "input('Name? ')")
        assert learner.check(right) == "accepted"

        driver.get(f"{host.url}/path/lessons/evaluation/")
        learner.find('[aria-label="Code, cell 7"]')
        driver.find_elements(By.XPATH, "//button[.='Run']")[-1].click()
        assert learner.sees("main", "Finished in")
