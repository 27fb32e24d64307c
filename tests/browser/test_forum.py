"""Questions about a lesson or an exercise."""

from urllib.parse import parse_qs, urlsplit

from support.paths import write_files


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
