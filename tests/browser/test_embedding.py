"""Exercises in frames of another site, embedded as the docs say."""

from playwright.sync_api import expect

from support.embedding import documented_page
from support.host import Host
from support.paths import write_files
from support.workbench import Workbench

SUM = "print(sum(map(int, input().split())))"


def test_two_embedded_exercises_report_to_another_origin_without_storage(
    page, exercise, deploy, host, tmp_path
):
    forum = f"[forum]\nthreads = '{host.url}/threads'\nask = '{host.url}/ask'"
    exercise({"statement.md": "# Long\n\n" + "Words.\n\n" * 20}, "long")
    course = exercise({"statement.md": f"# Add\n\nSee [the manual]({host.url}/manual)."}).parent
    address = deploy(write_files(course, {"course.toml": forum}))
    html = documented_page([f"{address}add/", f"{address}long/"])
    heard = []
    page.on("console", lambda message: heard.append(message.text))
    page.add_init_script(
        "if (top !== window) for (const name of ['localStorage', 'caches', 'indexedDB'])"
        "  Object.defineProperty(window, name, {get() { throw new DOMException('denied') }})"
    )
    with Host({"/": write_files(tmp_path / "blog", {"index.html": html})}) as blog:
        page.goto(blog.url.replace("127.0.0.1", "localhost"))
        frames = [page.locator("iframe").nth(at).content_frame for at in range(2)]
        assert Workbench(frames[0]).check(SUM) == "accepted"
        with page.expect_console_message(lambda message: message.text == "long wrong-answer"):
            Workbench(frames[1]).check("print(0)")
        assert "add accepted" in heard
        for at, frame in enumerate(frames):
            height = frame.locator("body").bounding_box()["height"]
            page.wait_for_function(
                f"Math.abs(document.querySelectorAll('iframe')[{at}].clientHeight - {height}) < 2"
            )
            expect(frame.get_by_role("banner")).to_be_hidden()

        for name, path in {"the manual": "/manual", "Ask a question": "/ask"}.items():
            with page.context.expect_page() as opened:
                frames[0].get_by_role("link", name=name).click()
            expect(opened.value).to_have_url(host.url + path)
            assert opened.value.evaluate("origin") == host.url
            opened.value.close()
        expect(Workbench(frames[0]).editor).to_have_text(SUM)
