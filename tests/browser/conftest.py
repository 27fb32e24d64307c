import pytest
from playwright.sync_api import expect, sync_playwright

from support.chromium import LIGHT, launch_options
from support.command import drillpad
from support.host import Host
from support.workbench import Workbench

PATIENCE_MS = 30_000
# The address bar's pages cost each test a process. This replaces Playwright's list, hence the rest.
UNUSED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled,LensOverlay"
)
# Most pages here close before optimising Python's WebAssembly would have paid.
BRIEF_PAGES = "--js-flags=--no-wasm-inlining --wasm-tiering-budget=100000000"
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            **launch_options(
                f"--disable-features={UNUSED}",
                BRIEF_PAGES,
                names=LIGHT,
            )
        )


@pytest.fixture
def new_page(browser):
    """A page in a browser profile of its own. An uncaught error in it fails the test."""
    contexts, errors = [], []

    def make(**options):
        # The offline copy is a 25 MB download, which most tests can do without.
        context = browser.new_context(**{"service_workers": "block", **options})
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error))
        contexts.append(context)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def offline_page(new_page):
    return new_page(service_workers="allow")


@pytest.fixture
def host(request):
    class CourseHost(Host):
        @property
        def course(self):
            """The search course's address. It is only built for a test that asks."""
            self.folders["/some/path/"] = request.getfixturevalue("site")
            return f"{self.url}/some/path/"

    with CourseHost({}) as serving:
        yield serving


@pytest.fixture
def bench(page, host):
    page.goto(f"{host.course}bm25-score/")
    return Workbench(page)


@pytest.fixture
def deploy(host, tmp_path):
    """Builds a course into the host, and gives its address."""

    def build(course, name="own"):
        drillpad("build", course, "-o", tmp_path / name, status=0)
        host.folders[f"/{name}/"] = tmp_path / name
        return f"{host.url}/{name}/"

    return build
