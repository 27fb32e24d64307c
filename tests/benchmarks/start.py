"""What a learner waits for, side by side with a bare page that runs stock Pyodide."""

import gzip
import re
import time

from benchmarks.harness import (
    JOB,
    Results,
    host_for,
    new_profile,
    renderer_megabytes,
    row,
    until_quiet,
    visit,
)
from support.workbench import Workbench

PAGES = {"baseline": "/baseline/", "drillpad": "/course/bm25-score/"}
CPU_HEAVY = """
import time
def work():
    counts = {}
    for n in range(1_500_000):
        key = (n % 1009, str(n % 97))
        counts[key] = counts.get(key, 0) + n * n % 7
    return sorted(counts.items())[-1]
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
start = time.perf_counter()
work(), fib(30)
print("took", (time.perf_counter() - start) * 1000)
"""


def _loopback(playwright, host, results, name):
    with new_profile(playwright, JOB) as context:
        page, first = visit(context, host.url + PAGES[name])
        results.add(("first", name), first)
        if name == "drillpad":
            until_quiet(page)
        page.close()
        # The browser caches compiled code on the second visit, so the third is timed.
        for _ in range(2):
            page, again = visit(context, host.url + PAGES[name])
            page.wait_for_timeout(2500)
            in_use = renderer_megabytes()
            page.close()
            time.sleep(1)
            results.add(("memory", name), in_use)
            results.add(("freed", name), in_use - renderer_megabytes())
        results.add(("return", name), again)


def _throttled(playwright, host, results, name):
    with new_profile(playwright, JOB) as context:
        host.sent.clear()
        page, first = visit(context, host.url + PAGES[name])
        shown_at = (page.evaluate("performance.timeOrigin") + first) / 1000
        results.add(("slow", name), first)
        results.add(("bytes", name), sum(size for at, size in host.sent if at <= shown_at) / 1000)


def _ready_page(playwright, host, results):
    with new_profile(playwright, JOB) as context:
        stock, _ = visit(context, host.url + PAGES["baseline"])
        page, _ = visit(context, host.url + PAGES["drillpad"])
        until_quiet(page)
        bench = Workbench(page)
        verdict = "document.querySelector('[data-verdict=accepted]')"
        check = page.evaluate(f"timed(['Check'], () => {verdict})")
        results.add("check", check)
        results.add("cases", int(re.search(r"\d+", bench.report.text_content())[0]))

        bench.write("print('looping')\nwhile True: pass")
        page.evaluate("timed(['Run'], () => output().includes('looping'))")
        bench.write("print('next')")
        results.add(
            "stop", page.evaluate("timed(['Stop', 'Run'], () => output().includes('next'))")
        )

        page.wait_for_timeout(3000)
        for _ in range(3):
            job = {"program": CPU_HEAVY, "input": ""}
            stock.evaluate("job => { const done = until(() => true); run(job); return done }", job)
            results.add(("cpu", "baseline"), float(stock.evaluate("output()").split()[1]))
            results.add(("cpu", "drillpad"), float(bench.run(CPU_HEAVY).split()[1]))


def _script_kilobytes(site):
    html = (site / "bm25-score/index.html").read_text()
    scripts = set(re.findall(r'(?:type="module" src|"modulepreload" href)="\.\./([^"]+)"', html))
    return sum(len(gzip.compress((site / script).read_bytes())) for script in scripts) / 1000


def run(playwright, site, options):
    results = Results()
    with host_for(site) as host, host_for(site, megabits=20, latency=0.04) as slow:
        for name in PAGES:  # The host compresses each file once; that is not the page's time.
            _throttled(playwright, slow, Results(), name)
        for _ in range(options.rounds):
            for name in PAGES:
                _loopback(playwright, host, results, name)
                _throttled(playwright, slow, results, name)
            _ready_page(playwright, host, results)

    def compare(title, key, target, *, share=False):
        theirs, ours = results[key, "baseline"], results[key, "drillpad"]
        ratio = f"{ours / theirs:.0%} of it" if share else f"{theirs / ours:.2f}x faster"
        row(title, theirs, ours, ratio, target)

    start = results["first", "baseline"]
    row("What", "Baseline", "Drillpad", "Result", "Target")
    compare("First visit (ms)", "first", "2x")
    compare("First visit at 20 Mbit/s and 40 ms (ms)", "slow", "1.5x")
    compare("Sent before that output (KB)", "bytes", "75%", share=True)
    compare("Return visit (ms)", "return", "4x")
    for title, key, target in (
        (f"First check, of {results['cases']:.0f} cases (ms)", "check", "0.25 for 50"),
        ("Stop, then the next output (ms)", "stop", "0.1"),
    ):
        row(title, "", results[key], f"{results[key] / start:.3f} starts", target)
    compare("A CPU-heavy program (ms)", "cpu", "105%", share=True)
    row("Script before typing (KB gzipped)", "", _script_kilobytes(site), "", "200")
    compare("Memory of all renderers (MB)", "memory", "", share=True)
    compare("Of that, freed by closing the tab (MB)", "freed", "", share=True)
