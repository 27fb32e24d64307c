"""Every feature, on small and large inputs, at full speed and with the CPU slowed four times."""

import random
import re
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.authoring import timed
from benchmarks.harness import (
    BM25,
    JOB,
    Results,
    baseline_start,
    host_for,
    new_profile,
    renderer_megabytes,
    row,
    slowed,
    until_quiet,
    visit,
)
from benchmarks.scifact_input import search_engine_input
from support.command import drillpad
from support.paths import COURSE, MAIN_EXERCISES, submission, submissions
from support.workbench import Workbench

WRONG = submission("bm25-score/wrong/k1_is_1_5.py")
SLIDE = """async (value) => {
  const slider = document.querySelector("input[type=range]");
  const drawn = () => document.querySelector(".views").innerHTML;
  const [before, start] = [drawn(), performance.now()];
  slider.value = value;
  slider.dispatchEvent(new Event("input"));
  return (await until(() => drawn() !== before)) - start;
}"""
WATCH_FOR_STALLS = """() => {
  window.stall = 0;
  const note = (list) => (stall = Math.max(stall, ...list.getEntries().map((t) => t.duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
}"""


def collection(documents):
    chance = random.Random(documents)
    words = [f"w{number}" for number in range(50)]
    lines = (
        f"d{n} {' '.join(chance.choices(words, k=chance.randint(3, 20)))}\n"
        for n in range(documents)
    )
    return "w1 w2 w3\n" + "".join(lines)


def _load(page, text):
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_text(text)
        page.get_by_label("Load a file").set_input_files(file.name)
        page.wait_for_timeout(1500)


def _press(page, name):
    return page.evaluate("name => timed([name], isIdle)", name)


def _exercise_page(context, host, record):
    page, first = visit(context, f"{host.url}/course/bm25-score/")
    record("First visit, to output", first)
    until_quiet(page)
    bench = Workbench(page)
    record("Check, accepted", _press(page, "Check"))
    bench.write(WRONG)
    record("Check, to the named mistake and shrunk input", _press(page, "Check"))
    for documents in (5, 50, 5000):
        _load(page, collection(documents))
        record(f"Run with reference and diff, {documents} documents", _press(page, "Run"))
        record(f"Step through, {documents} documents", _press(page, "Step through"))
    _load(page, "w\n" + "".join(f"d{n} w\n" for n in range(100_000)))
    bench.write("for n in range(100_000): print(f'd{n}', '0.000' if n != 70_000 else '0.001')")
    record("Run with reference and diff, 100,000 lines", _press(page, "Run"))
    for copies in (1, 10):
        bench.write(JOB["program"] * copies)
        page.wait_for_timeout(1500)
        page.evaluate(
            "void (window.marked = until(() => document.querySelector('.cm-lintRange-error')))"
        )
        start = page.evaluate("performance.now()")
        page.keyboard.insert_text("nope")
        record(f"Lint, {copies * 47} lines, with its 400 ms pause", page.evaluate("marked") - start)
    page.close()


def _lesson_pages(context, host, record):
    for lesson, title in (
        ("evaluation", "Last cell of lesson 4 (numpy)"),
        ("bm25", "Last cell of lesson 2"),
    ):
        page = context.new_page()
        page.goto(f"{host.url}/course/lessons/{lesson}/")
        page.wait_for_timeout(10_000)
        start = time.perf_counter()
        page.get_by_role("button", name="Run").last.click()
        page.get_by_role("status").filter(has_text="Finished").wait_for()
        record(title, (time.perf_counter() - start) * 1000)
    for documents in (7, 70):
        if documents > 7:
            page.get_by_label("Documents", exact=True).fill(
                collection(documents).partition("\n")[2]
            )
            page.get_by_role("textbox", name="Query").fill("w1 w2 w3")
            page.wait_for_timeout(1000)
        moves = [page.evaluate(SLIDE, step / 10) for step in range(13, 30)]
        record(f"Explorer slider, {documents} documents", statistics.median(moves))


def _commands(work, record):
    (work / "wrong.py").write_text(WRONG)
    for documents in (5, 5000):
        start = time.perf_counter()
        drillpad("run", BM25 / "solution.py", stdin=collection(documents).encode(), status=0)
        record(f"`run`, {documents} documents", (time.perf_counter() - start) * 1000)
    record("`judge`, one right program", timed("judge", BM25, BM25 / "solution.py"))
    record("`judge`, one wrong program", timed("judge", BM25, work / "wrong.py", status=1))
    record("`judge`, ten wrong programs", timed("judge", BM25, *[work / "wrong.py"] * 10, status=1))
    record("`check --mutate` of one exercise", timed("check", BM25, "--mutate"))
    record("`build` with nothing changed", timed("build", COURSE, "-o", work / "site"))


def _feedback(playwright, host):
    times, lines, start = [], [], baseline_start(playwright, host)
    with new_profile(playwright) as context:
        for name in MAIN_EXERCISES:
            page = context.new_page()
            page.goto(f"{host.url}/course/{name}/")
            until_quiet(page)
            for path in submissions(name, "wrong"):
                Workbench(page).write(path.read_text())
                times.append(_press(page, "Check"))
                lines.append(page.locator(".failure pre").first.text_content().count("\n"))
    median = statistics.median(times)
    print(f"Click to shrunk input: median {median:.0f} ms, {median / start:.2f} baseline starts")
    print(f"Of {len(lines)} shrunk inputs, {sum(n <= 4 for n in lines)} have 4 lines or fewer")


def _soak(playwright, host):
    with new_profile(playwright, JOB) as context:
        page, _ = visit(context, f"{host.url}/course/bm25-score/")
        until_quiet(page)
        sizes = []
        for _ in range(5):
            page.evaluate(
                "async () => { for (let n = 0; n < 500; n++) await timed(['Run'], isIdle) }"
            )
            sizes.append(f"{renderer_megabytes():.0f}")
    print(f"MB after each 500 runs: {', '.join(sizes)}")


def _scifact(playwright, host, folder):
    query = (folder / "queries.txt").read_text().splitlines()[1].partition(" ")[2]
    with new_profile(playwright, JOB) as context:
        page, _ = visit(context, f"{host.url}/course/bm25-score/")
        until_quiet(page)
        bench = Workbench(page)
        bench.write(submission("bm25-score/right/class_log1p.py"))
        page.evaluate(WATCH_FOR_STALLS)
        _load(page, f"{query}\n{(folder / 'docs.txt').read_text()}")
        took = _press(page, "Run")
        print(f"SciFact: {took:.0f} ms; longest stall {page.evaluate('stall')} ms")
        print("SciFact:", bench.status.text_content())
    done = drillpad(
        "run", COURSE / "search-engine/solution.py", stdin=search_engine_input(folder).encode()
    )
    print("SciFact:", re.search(r"nDCG.*", done.stdout)[0])


def add_arguments(parser):
    parser.add_argument("--scifact", type=Path, help="a folder with docs.txt and queries.txt")


def run(playwright, site, options):
    results = {1: Results(), 4: Results()}
    with tempfile.TemporaryDirectory() as temporary, host_for(site) as host:
        drillpad("build", COURSE, "-o", Path(temporary, "site"), status=0)
        for _ in range(options.rounds):
            for factor, result in results.items():
                with new_profile(playwright, JOB) as context, slowed(factor):
                    _exercise_page(context, host, result.add)
                    _lesson_pages(context, host, result.add)
                with slowed(factor):
                    _commands(Path(temporary), result.add)
        row("What", "ms", "CPU slowed 4x")
        for name in results[1]:
            row(name, results[1][name], results[4][name])
        _feedback(playwright, host)
        _soak(playwright, host)
        if options.scifact:
            _scifact(playwright, host, options.scifact)
