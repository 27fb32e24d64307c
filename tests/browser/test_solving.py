"""A learner on an exercise page."""

import pytest
from playwright.sync_api import expect

from support.paths import COURSE, MAIN_EXERCISES, submission, submissions
from support.programs import label_of
from support.workbench import Workbench

RIGHT = submission("bm25-score/right/ties_by_id.py")
REPEATS = submission("bm25-score/wrong/repeated_query_terms.py")
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize("name", MAIN_EXERCISES)
def test_every_submission_gets_its_label(page, host, name):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{host.course}{name}/")
    bench = Workbench(page)
    for path in submissions(name, "right") + submissions(name, "wrong"):
        assert bench.check(path.read_text()) == label_of(path), path.name
        assert page.get_by_text("Likely cause").count() == (path.parent.name == "wrong")
    assert [url for url in asked if not url.startswith((host.course, "blob:"))] == []


def test_the_editor_and_the_buttons_work_before_python_has_loaded(page, host):
    host.held = ".wasm"
    page.goto(f"{host.course}bm25-score/", wait_until="commit")
    bench = Workbench(page)
    bench.write(RIGHT)
    bench.press("Check")
    expect(page.get_by_text("Loading Python…")).to_be_visible()
    host.release.set()
    expect(bench.report).to_have_attribute("data-verdict", "accepted")


def test_an_endless_loop_streams_stops_and_then_a_check_passes(bench):
    bench.write("print('first')\nwhile True: pass")
    bench.editor.press("Control+Enter")
    expect(bench.output).to_have_text("first")
    bench.editor.press("Control+.")
    expect(bench.status).to_have_text("Stopped.")
    expect(bench.output).to_have_text("first")
    bench.write(RIGHT)
    bench.editor.press("Control+Shift+Enter")
    expect(bench.report).to_have_attribute("data-verdict", "accepted")
    bench.write("while True: pass")
    bench.press("Check")
    assert bench.report.count() == 0


def test_a_draft_survives_a_reload_and_a_reset_can_be_undone(bench, page):
    bench.write("")
    page.keyboard.type("x = 'mine'")
    page.reload()
    expect(bench.editor).to_have_text("x = 'mine'")
    bench.press("Reset")
    assert bench.downloaded() == (COURSE / "bm25-score/starter.py").read_text()
    bench.press("Undo")
    expect(bench.editor).to_have_text("x = 'mine'")
    bench.write("")
    page.reload()
    assert bench.downloaded() == ""


def test_a_run_stands_beside_the_reference(bench, page):
    assert bench.run(REPEATS, "a a\nd1 a\n") == "d1 0.575\n"
    expect(page.get_by_label("Expected")).to_have_text("d1 0.288")
    expect(bench.status).to_contain_text("differs from the reference")
    bench.run(text="only a query\n")
    expect(page.get_by_text("This input is outside the task")).to_be_visible()


def test_input_comes_from_a_file_of_any_size(bench, page):
    def load(content):
        file = {"name": "é.txt", "mimeType": "text/plain", "buffer": content}
        page.get_by_label("Load a file").set_input_files(file)

    load("\ufeffa\r\nd1 a é\r\n".encode())
    expect(bench.input).to_have_value("a\nd1 a é\n")
    load(b"\xe9")
    expect(page.get_by_text("é.txt is not UTF-8")).to_be_visible()
    load(b"a\n" + b"".join(b"d%d a%s\n" % (n, b" b" * (n % 300)) for n in range(3000)))
    expect(page.get_by_text("A large input: 3001 lines")).to_be_visible()
    bench.run(RIGHT)
    expect(bench.status).to_contain_text("matches the reference")


def test_input_can_be_typed_line_by_line(bench, page):
    page.get_by_label("Type it as the program asks").check()
    bench.write("import sys\nprint('Hi', input('Name? '))\nprint(len(sys.stdin.readlines()))")
    bench.press("Run")
    expect(bench.output).to_have_text("Name?")
    for line in ("Zoë", "more"):
        expect(bench.status).to_have_text("Waiting for you to type…")
        page.get_by_label("Type a line").fill(line)
        page.keyboard.press("Enter")
    bench.press("End the input")
    bench.until_idle()
    assert bench.output.text_content() == "Name? Zoë\nHi Zoë\nmore\n1\n"


def test_an_error_is_explained_and_links_to_its_line(bench, page):
    bench.run("seen = {'a': 1}\n\nprint(seen['b'])\n# end")
    expect(page.get_by_text("seen has no key 'b'")).to_be_visible()
    expect(page.get_by_text("seen = {'a': 1}").last).to_be_visible()
    bench.press("line 3")
    page.keyboard.type("#")
    assert "\n#print(seen" in bench.downloaded()


def test_a_failure_is_named_shrunk_marked_and_usable(bench, page):
    assert bench.check(REPEATS) == "wrong-answer"
    expect(bench.report).to_contain_text("appears twice is being counted twice")
    smallest = page.get_by_label("The smallest failing input found").text_content()
    assert smallest.count("\n") == 2
    assert bench.report.locator("mark").count() == 2
    bench.press("Use this input")
    expect(bench.input).to_have_value(smallest)


def test_a_failing_sample_stays_in_view(bench, page):
    bench.check(RIGHT.replace("score:.3f", "score:.2f"))
    expect(page.get_by_label("The smallest failing input found")).to_be_visible()
    expect(page.get_by_label("On the sample")).to_contain_text("reset password")
    expect(bench.report).to_contain_text("The value is right, but not its form")


def test_the_verdict_comes_first_and_the_search_can_be_cancelled(bench, page):
    bench.write("import time\ntime.sleep(0.5)")
    bench.press("Check")
    expect(page.get_by_text("Looking for the cause")).to_be_visible()
    bench.press("Cancel")
    expect(page.get_by_text("Looking for the cause")).to_be_hidden()
    expect(bench.report).to_have_attribute("data-verdict", "wrong-answer")


def test_stepping_goes_both_ways(bench, page):
    bench.write("d = {}\nd['a'] = {1}\nprint('out')")
    bench.press("Step through")
    bench.press("Forward")
    bench.press("Forward")
    expect(page.get_by_text("Step 3 of 4. Line 3 is next.")).to_be_visible()
    expect(page.locator("dd mark")).to_have_text("{'a': {1}}")
    bench.press("Forward")
    expect(page.get_by_label("Printed so far")).to_have_text("out")
    bench.press("Back")
    expect(page.get_by_label("Printed so far")).to_be_empty()
    bench.write("while True: pass")
    bench.press("Step through")
    expect(page.get_by_text("The recording was cut after 2000 steps")).to_be_visible()


def test_the_editor_marks_problems_and_completes_names(bench, page):
    bench.write("import math\nprint(totl, math)\n")
    expect(page.locator(".cm-lintRange-error")).to_have_text("totl")
    page.keyboard.type("math.log1")
    expect(page.get_by_role("option", name="log1p")).to_be_visible()
    page.get_by_role("option", name="log1p").click()
    assert bench.downloaded().endswith("\nmath.log1p")


def test_hints_come_one_at_a_time_and_the_solution_after_asking(bench, page):
    page.get_by_role("button", name="Show hint 1").click()
    expect(page.get_by_role("heading", name="Hint")).to_have_count(1)
    solution = page.get_by_role("heading", name="Reference solution")
    bench.press("Show the reference solution")
    expect(solution).to_be_hidden()
    bench.press("Yes, show it")
    expect(solution).to_be_visible()
    bench.check(RIGHT)
    page.reload()
    bench.press("Show the reference solution")
    expect(solution).to_be_visible()


def test_output_input_and_values_are_only_ever_text(bench, page):
    program = f"text = {MARKUP!r}\nprint(text)\n{{}}[text]"
    assert MARKUP in bench.run(program, MARKUP)
    bench.check(f"print({MARKUP!r})")
    expect(bench.report).to_contain_text(MARKUP)
    bench.write(program)
    bench.press("Step through")
    page.get_by_role("slider").press("End")
    expect(page.get_by_label("Printed so far")).to_have_text(MARKUP)
    assert page.locator("img[src=x]").count() == 0
