"""What an author writes, as a learner sees it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.command import drillpad
from support.host import Host
from support.paths import ROOT, write_files
from support.workbench import Workbench

INK = """<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">
<circle cx="45" cy="15" r="9"/></svg>"""
STATEMENT = r"""# Sort in $O(n^2 \log n)$

It costs US$5. Press <kbd>Ctrl</kbd>, ~~not~~ H<sub>2</sub>O.[^1] Get [the data](<my données.csv>).

<p align="center"><img alt="A dot" src="ink.svg"></p>

$$\begin{aligned} a &= \overline{x+y+z} \\ &= \boxed{\mathbf v \in \mathbb R^n} \end{aligned}$$

$$\arg\max_x \left(\frac{\sum_{i=1}^n \hat x_i}{\sqrt{n+1}}\right) = \mathcal O(f'(n))$$

> [!WARNING]
> Mind the gap.

- [x] Read
- [ ] Write

<details><summary>More</summary>

```python
print(1)
```
</details>

[^1]: Water.
"""
CHARTS = """
def compute():
    def points(n):
        return [[y, float("nan") if y == 2015 else n * (y - 2009) * 4e4] for y in range(2010, 2025)]
    lines = [{"label": f"Town {n}", "points": points(n)} for n in range(1, 6)]
    parts = [{"label": "internationalisation", "value": 3}, {"label": "a", "value": 1, "text": "1"}]
    return [
        {"type": "curve", "title": "People", "x_label": "x", "y_label": "y", "lines": lines},
        {"type": "bars", "title": "Words", "rows": [{"label": "d", "parts": parts}]},
    ]
"""
QUIZ = """[[question]]
id = "q"
text = "![A dot](ink.svg)"
option = [{text = "yes", why = "a", correct = true}, {text = "no", why = "b"}]
"""
COURSE = {
    "course.toml": "language = 'ar'\norder = ['lessons/a', 'add']",
    "messages.toml": "lint.undefined_name = 'مجهول {name}'\nprose.warning = 'تحذير'",
    "lessons/a/lesson.md": "# A\n```widget\nw\n```",
    "lessons/a/w.toml": "title = 'W'",
    "lessons/a/w.py": CHARTS,
    "lessons/a/quiz.toml": QUIZ,
    "lessons/a/ink.svg": INK,
}


@pytest.fixture
def address(exercise, tmp_path):
    files = {"statement.md": STATEMENT, "ink.svg": INK, "my données.csv": "a,b\n"}
    course = write_files(exercise(files).parent, COURSE)
    drillpad("build", course, "-o", tmp_path / "site", status=0)
    with Host({"/sub/path/": tmp_path / "site"}) as host:
        yield f"{host.url}/sub/path/"


def test_a_course_appears_as_it_was_written(new_page, address):
    page = new_page(color_scheme="dark")
    picture = page.get_by_role("img", name="A dot")

    page.goto(f"{address}add/")
    assert page.title().startswith("Sort in O(n^2 log n)")
    expect(page.get_by_role("heading", level=1).locator("msup")).to_be_visible()
    expect(page.get_by_text("تحذير")).to_have_css("direction", "rtl")
    expect(picture).to_have_css("background-color", "rgb(255, 255, 255)")
    with page.expect_download() as download:
        page.get_by_role("link", name="the data").click()
    assert download.value.suggested_filename == "my données.csv"
    assert Path(download.value.path()).read_text() == "a,b\n"
    editor = Workbench(page).editor
    editor.fill("totl")
    expect(editor).to_have_css("direction", "ltr")
    page.locator(".cm-lintRange").hover()
    expect(page.get_by_text("مجهول totl")).to_be_visible()
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    assert page.evaluate("axe.run('article').then(result => result.violations)") == []

    page.goto(f"{address}lessons/a/")
    expect(page.get_by_role("link", name="Sort in").locator("msup")).to_be_visible()
    chart = page.get_by_role("img", name="People")
    expect(chart).to_be_visible()
    ticks = chart.locator("text").all_text_contents()
    assert {"500K", "3M", "2010", "2024"} <= set(ticks)
    lines = chart.locator("path").evaluate_all(
        "all => all.map(line => [getComputedStyle(line).stroke, line.getAttribute('d')])"
    )
    assert len({colour for colour, _ in lines}) == 5
    assert [path.count("M") for _, path in lines] == [2] * 5
    assert page.get_by_text("internationalisation").bounding_box()["height"] < 30

    page.get_by_role("radio", name="no").check()
    page.locator("#quiz").get_by_role("button").click()
    page.clock.set_fixed_time("2100-01-01")
    page.goto(f"{address}review.html")
    expect(picture).to_have_js_property("naturalWidth", 90)
