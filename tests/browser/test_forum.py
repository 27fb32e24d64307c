"""Questions about a lesson or an exercise."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from support.giscus import Giscus
from support.paths import write_files
from support.workbench import Workbench

SETTINGS = """language = "pt-BR"
[forum.giscus]
repo = "a/b"
repo_id = "R_1"
category = "Q & A"
category_id = "DIC_1"
"""


@pytest.fixture
def giscus():
    with Giscus() as serving:
        yield serving


def test_a_forum_is_linked_with_the_question_filled_in(page, exercise, deploy):
    files = {
        "course.toml": "forum = 'https://github.com/a/b/discussions'",
        "lessons/a/lesson.md": "# Q & A?",
    }
    page.goto(deploy(write_files(exercise().parent, files)) + "lessons/a/")
    links = [
        page.get_by_role("link", name=name)
        for name in ("Questions about this lesson", "Ask a question")
    ]
    threads, ask = (parse_qs(urlsplit(link.get_attribute("href")).query) for link in links)
    assert threads["discussions_q"] == ask["title"] == ["Q & A?"]
    assert page.url in ask["body"][0]
    assert "category" not in ask


def test_learners_read_ask_and_answer_in_the_page(page, exercise, deploy, giscus):
    files = {
        "course.toml": f"{SETTINGS}host = '{giscus.url}/'",
        "lessons/a/lesson.md": "# Loops",
    }
    address = deploy(write_files(exercise().parent, files))
    giscus.posts["a/b", "Q & A", "add"] += [f"Question {n}" for n in range(9)]
    bench = Workbench(page)
    opener = page.get_by_role("button", name="Questions about this")
    frame = page.get_by_title("Questions about this")
    widget = frame.content_frame

    page.goto(f"{address}add/#private")
    bench.write("mine = 1")
    expect(opener).to_have_attribute("aria-expanded", "false")
    assert giscus.requests == []
    opener.press("Enter")
    expect(widget.get_by_role("listitem")).to_have_count(9)
    height = widget.locator("body").evaluate("body => Math.ceil(body.offsetHeight)")
    expect(frame).to_have_attribute("height", str(height))
    expect(widget.locator("html")).to_have_attribute("lang", "pt")
    sent = giscus.widgets[0]
    assert [sent[key] for key in ("repoId", "categoryId", "strict")] == ["R_1", "DIC_1", "1"]
    assert "private" not in str(giscus.requests)

    widget.get_by_role("link", name="Sign in").click()
    widget.get_by_label("Comment").fill("An answer")
    expect(page).to_have_url(f"{address}add/#questions")
    expect(bench.editor).to_have_text("mine = 1")
    opener.click()
    expect(frame).to_be_hidden()
    opener.click()
    widget.get_by_role("button", name="Post").click()
    expect(widget.get_by_role("listitem").last).to_have_text("An answer")

    # The session lasts from page to page, until the learner ends it or it expires.
    page.goto(f"{address}lessons/a/")
    opener.click()
    expect(widget.get_by_label("Comment")).to_be_visible()
    expect(widget.get_by_role("listitem")).to_have_count(0)
    widget.get_by_role("button", name="Sign out").click()
    widget.get_by_role("link", name="Sign in").click()
    expect(widget.get_by_label("Comment")).to_be_visible()
    giscus.session = "second"
    page.reload()
    opener.click()
    expect(widget.get_by_role("link", name="Sign in")).to_be_visible()

    page.reload()
    page.context.set_offline(True)
    link = page.get_by_role("link", name="Questions about this lesson")
    expect(link).to_have_attribute("href", "https://github.com/a/b/discussions?discussions_q=Loops")
    page.context.set_offline(False)
    giscus.is_down = True
    opener.click()
    expect(page.get_by_role("alert")).to_contain_text("The questions could not be loaded")
    expect(page.get_by_role("link", name="Open in the forum")).to_be_visible()
    giscus.is_down = False
    bench.press("Try again")
    expect(widget.get_by_role("link", name="Sign in")).to_be_visible()
    assert "session" not in giscus.widgets[-1]
