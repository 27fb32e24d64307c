"""An exercise in a frame of another site."""

import re

from playwright.sync_api import expect

from support.host import Host
from support.paths import ROOT, write_files
from support.workbench import Workbench

SUM = "print(sum(map(int, input().split())))"


def test_an_embedded_exercise_reports_to_another_origin_without_storage(
    page, exercise, deploy, tmp_path
):
    address = deploy(exercise().parent) + "add/"
    snippet = re.search(r"```html\n(.*?)```", (ROOT / "docs/deploying.md").read_text(), re.S)[1]
    write_files(
        tmp_path / "blog", {"index.html": re.sub(r'src="[^"]+"', f'src="{address}"', snippet)}
    )
    page.add_init_script(
        "if (top === window) "
        "  addEventListener('message', ({data}) => (window.heard = {...window.heard, ...data}));"
        "else for (const name of ['localStorage', 'caches', 'indexedDB'])"
        "  Object.defineProperty(window, name, {get() { throw new DOMException('denied') }})"
    )
    with Host({"/": tmp_path / "blog"}) as blog:
        page.goto(blog.url.replace("127.0.0.1", "localhost"))
        frame = page.frame_locator("iframe")
        assert Workbench(frame).check(SUM) == "accepted"
        page.wait_for_function("heard.verdict === 'accepted' && heard.exercise === 'add'")
        height = frame.locator("body").bounding_box()["height"]
        page.wait_for_function(
            f"Math.abs(document.querySelector('iframe').clientHeight - {height}) < 2"
        )
        expect(frame.get_by_role("banner")).to_be_hidden()
