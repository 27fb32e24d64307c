"""An author's Markdown, HTML and math."""

import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drillpad.course.course import load_alone, load_course
from drillpad.course.folder import Folder
from drillpad.course.problems import Problems
from drillpad.prose import mathml
from drillpad.prose.plain import count_words
from drillpad.prose.writer import Fence, Writer
from drillpad.site.pages import direction_of
from support.command import drillpad
from support.paths import write_files


def render(root, text, **options):
    """The document, and its problems."""
    folder = Folder(root / "add", Problems(root))
    document = Writer(folder, ["add"]).document(text, "statement.md", **options)
    return document, [f"{problem.line}: {problem.message}" for problem in folder.problems.all()]


def nested(depth):
    return "".join(f"{'  ' * level}- x\n" for level in range(depth)) + "\nThe end"


FAULTS = {
    "Text\n[x](../tpyo/)": "4: ../tpyo/ does not exist",
    "[x](#b)": "3: #b is no heading",
    "![x](gone.png)": "3: gone.png does not exist",
    "![x](https://example.com/a.png)": "3: https://example.com/a.png is on another site",
    "<div>\n<IMG\nalt=x SRC=gone.png></div>": "4: gone.png does not exist",
    "<img alt=x src='//example.com/a.png'>": "3: //example.com/a.png is on another site",
    "<img src=a.png>": "3: an image has no description",
    "a\nb <a href='../../x'>c</a>": "4: ../../x is outside the course",
    "<!-- the answer": "3: a comment is never closed",
    r"$\frac{1}{2$": "3: the math",
    r"$$\frak{1} \nosuch$$": r"3: the math '\\frak{1} \\nosuch' is broken: Unsupported function",
    r"$\frac{1}$": "3: the math",
    r"$$\begin{invented}a\end{invented}$$": "3: the math",
    r"$\href{javascript:a}{b}$": "3: the math",
    r"$\def\a{\a}\a$": "3: the math",
    nested(60): "52: lists or quotations are nested too deeply",
}


@pytest.mark.parametrize("text", FAULTS, ids=lambda text: text[:30])
def test_a_fault_is_reported_at_its_line(tmp_path, text):
    [problem] = render(tmp_path, f"# A\n\n{text}\n")[1]
    assert problem.startswith(FAULTS[text])


def test_a_text_needs_a_heading(tmp_path):
    assert render(tmp_path, "Text")[1][0].startswith("1: has no heading")


SHOWN = {
    "It costs US$5. Write `$x`": "It costs US$5. Write <code>$x</code>",
    "Pay $5 {and $6.": "Pay $5 {and $6.",
    "Pay $5, or `a$`.": "Pay $5, or <code>a$</code>.",
    "a<!-- 42 -->b\n\n<!--\n\n<i>42\n-->": "<p>ab</p>",
    "<details><summary>S</summary>\n\n*a*\n\n</details>": "<p><em>a</em></p>\n</details>",
    "<kbd>C</kbd> H<sub>2</sub> ~~a~~": "<kbd>C</kbd> H<sub>2</sub> <s>a</s>",
    "A List<int> of <a> <b>": "A List&lt;int&gt; of &lt;a&gt; &lt;b&gt;",
    "Input: <a> <b>, not `</b>`\n\n<b>c</b>": "Input: &lt;a&gt; &lt;b&gt;, not",
    "<n>\n*a*": "&lt;n&gt;\n<em>a</em>",
    '<p class="cell" id="data" style="top:0" onclick="a">b</p>': '<p id="section-data">b</p>',
    "> [!TIP]\n> a": '<p class="markdown-alert-title">Tip</p>',
    "- [x] a": '<input type="checkbox" disabled checked aria-label="Done"> a',
    "- [ ] a": '<input type="checkbox" disabled aria-label="To do"> a',
    "a[^1]\n\n[^1]: note": '<li id="section-fn-note-1"><p>note <a href="#section-fnref-note-1"',
    "## É b\n[x](#é-b)": '<h2 id="section-é-b">',
    "<a name=b></a>[x](#b)": '<a href="#section-b">',
    "See www.example.com.": '<a href="http://www.example.com">',
    "[a](thonny://b)": '<a href="thonny://b">',
    "|a|\n|-:|\n|b|": '<td style="text-align:right">b</td>',
    nested(12): "<p>The end</p>",
    r"$\mathbb R$": "ℝ",
    r"$`\mathbf x`$": "𝐱",
    r"$\arg\max$ $\mbox{a_b}\strut\mspace{3mu}\DeclareMathOperator{\f}{f}\f$": "<mi>max</mi>",
    r"$n \log n$": "<mspace",
    "```math\n\\begin{aligned}a&=b\\\\&=d\\end{aligned}\n```": "</mtr><mtr>",
}


@pytest.mark.parametrize("text", SHOWN, ids=lambda text: text[:30])
def test_a_statement_reads_as_on_github(tmp_path, text):
    document, problems = render(tmp_path, f"# A\n\n{text}\n")
    assert problems == []
    assert SHOWN[text] in document.parts[0] and "42" not in document.parts[0]


def test_a_title_has_math_on_the_page_and_plain_text_elsewhere(tmp_path):
    document, _ = render(tmp_path, r"# [`a<b`](https://example.com) in $O(n^2 \log x_{i+1})$")
    assert document.title == "a<b in O(n^2 log x_(i+1))"
    assert document.heading.startswith("<code>a&lt;b</code> in <math")


def test_a_cell_can_stand_inside_html(tmp_path):
    text = "# A\n<details>\n\n```python run\n1\n```\n</details>"
    before, cell, after = render(tmp_path, text, live=True)[0].parts
    assert (before.strip(), cell, after) == ("<details>", Fence("cell", "1\n", 4), "</details>")


def test_formulas_that_were_set_before_start_no_process(tmp_path, monkeypatch):
    first = render(tmp_path, "# $a$\n$b$")
    monkeypatch.delattr(mathml, "_process")
    assert render(tmp_path, "# $a$\n$b$") == first


PIECES = [
    *("<script>", "</script>", "<style>", "<svg>", "<math>", "<iframe>", "<input>", "<div ", "<a "),
    *("</div>", "</a>", "<img alt=a ", "onerror=a ", 'title="', '"', ">", "\n\n", "<!--", "-->"),
    *("href=javascript:a ", "[a](javascript:a)", r"$\text{<script>}$", "\n```\n<script>\n```\n"),
    *('<span data-piece="0"></span>', "&#0;", "\0", "<table>", "</table>", "\n- [x] ", "<pre>"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_no_text_can_run_a_script(tmp_path_factory, pieces):
    class Inspector(HTMLParser):
        def handle_starttag(self, tag, attrs):
            assert tag not in ("script", "style", "svg", "iframe")
            assert not [name for name, _ in attrs if name.startswith("on")]
            assert not (dict(attrs).get("href") or "").startswith("javascript")

    [markup] = render(tmp_path_factory.getbasetemp(), "# A\n" + "".join(pieces))[0].parts
    Inspector().feed(markup)


def test_a_samples_markup_stays_text(exercise, tmp_path):
    course = exercise({"cases/sample.in": "1 2\n</script><i>"}).parent
    drillpad("build", course, "-o", tmp_path / "site", status=0)
    assert not re.search("<i>", (tmp_path / "site/add/index.html").read_text())


def test_scripts_without_spaces_take_time_to_read():
    assert count_words("倒排索引。" * 1500 + " two words") == 3600 + 3


def test_direction_follows_the_script_then_the_language():
    tags = ["ar", "he-IL", "FA_ir", "az-Arab", "en", "arn", "ks-Deva"]
    assert [tag for tag in tags if direction_of(tag) == "rtl"] == tags[:4]


GRADED = {
    "exercise.toml": "site = {reference = false, hidden = ['sécret*', 'generated-*']}\n"
    "mistake = [{replace = 'sum', with = 'max', message = 'No.'}]",
    **dict.fromkeys(("cases/sécret.in", "cases/sécret.out", "cases/sécret.args"), "1"),
    **dict.fromkeys(("cases/sécret.files/a/b.csv", "generate.py", "right/a.py", "wrong/a.py"), ""),
}


@pytest.mark.parametrize("load", [lambda other: load_course(other.parent), load_alone])
def test_nothing_that_is_withheld_can_be_linked_to(exercise, load):
    graded = exercise(GRADED | {"starter.py": ""}, "graded")
    other = write_files(exercise({"exercise.toml": ""}), {"../pool/kept.in": "2"})
    (other / "alias.txt").symlink_to("../graded/solution.py")
    (other / "hard.txt").hardlink_to(graded / "solution.py")
    (other / "door").symlink_to("../graded/cases")
    (graded / "cases/sécret-2.in").symlink_to("../../pool/kept.in")
    secret = [f"../graded/{name}" for name in (*GRADED, "solution.py", "./%73olution.py?a#b")]
    secret += ["alias.txt", "hard.txt", "door/se%CC%81cret.in", "door/../solution.py"]
    secret += ["../pool/kept.in"]
    public = ["solution.py", "exercise.toml", "door/sample.in", "../graded/starter.py"]

    def is_refused(text):
        course = load(other)
        writer = Writer(course.folder / "add", course.paths)
        writer.snippet(text, "exercise.toml")
        said = any("would give away" in p.message for p in course.folder.problems.all())
        assert said != bool(writer.assets)
        return said

    for form in ("[a]({})", '<img alt="a" src="{}">'):
        assert [name for name in secret + public if is_refused(form.format(name))] == secret


def test_check_refuses_a_statement_that_gives_the_solution_away(exercise):
    files = {"statement.md": "# A\n[a](solution.py)", "exercise.toml": "site.reference = false"}
    said = drillpad("check", exercise(files), status=1).stdout
    assert "add/statement.md:2: solution.py would give away the solution" in said
