"""What an author sets up, seen in the page."""

import re

from playwright.sync_api import expect

from drillpad.catalogue import built_in
from support.paths import write_files
from support.workbench import Workbench

SUM = "print(sum(map(int, input().split())))"


def test_a_withheld_reference_still_judges(page, exercise, deploy):
    page.goto(deploy(exercise({"exercise.toml": "site.reference = false"}).parent) + "add/")
    bench = Workbench(page)
    assert [bench.check("print(0)"), bench.check(SUM)] == ["wrong-answer", "accepted"]
    assert bench.run(text="4 5") == "9\n"
    expect(page.get_by_text("for its own cases only")).to_be_visible()
    expect(bench.button("Show the reference solution")).to_have_count(0)


def test_every_word_of_the_interface_can_be_replaced(page, exercise, deploy):
    messages = "".join(f'{key} = "§{number}"\n' for number, key in enumerate(built_in()))
    course = exercise({"statement.md": "# §", "exercise.toml": "hints = ['§']"}).parent
    address = deploy(
        write_files(
            course, {"messages.toml": messages, "course.toml": "title = '§'\nlanguage = 'de'"}
        )
    )
    page.goto(f"{address}add/")
    page.locator(".cm-content").fill("1")
    page.keyboard.press("Control+Shift+Enter")
    expect(page.locator("[data-verdict]")).to_be_visible()
    assert set(re.findall(r"[A-Za-z.]{2,}", page.locator("body").inner_text())) == {"main.py"}
    page.goto(address)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert not re.findall(r"[A-Za-z]{2,}", page.locator("body").inner_text())
