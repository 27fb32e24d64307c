"""The core journey through the search course."""

from selenium import webdriver
from selenium.webdriver.common.by import By

from support.host import Host
from support.learner import Learner
from support.paths import PROGRAMS, submission

PROBES = PROGRAMS / "probes"
IN_A_WORKER = """
const [probe, address, done] = arguments;
const script = `(${probe})(${JSON.stringify(address)}).then(postMessage)`;
const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
new Worker(url).onmessage = ({ data }) => done(data);
"""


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
        for name in ("recursion-cache-5000", "recursion-free-long-chain", "sqlite-fts5"):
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
