from support.command import drillpad

FAULTS = {
    "link": ("# A\n\nText\n[x](../tpyo/)", "4: ../tpyo/ does not exist"),
    "anchor": ("# A\n[x](#b)", "2: #b is no heading"),
    "image": ("# A\n![x](gone.png)", "2: gone.png does not exist"),
    "remote": (
        "# A\n![x](https://example.com/a.png)",
        "2: https://example.com/a.png is on another",
    ),
    "braces": ("# A\n\n$\\frac{1}{2$", "3: the math"),
    "command": ("# A\n\n$$\\frak{1} \\nosuch$$", "3: the math"),
    "argument": ("# A\n\n$\\frac{1}$", "3: the math"),
    "untitled": ("Text", "1: has no heading"),
}


def test_every_fault_of_a_statement_is_reported_at_its_line(exercise):
    for name, (text, _) in FAULTS.items():
        course = exercise({"statement.md": text}, name).parent
    said = drillpad("check", course, status=1).stdout
    assert [n for n, (_, fault) in FAULTS.items() if f"{n}/statement.md:{fault}" not in said] == []


def test_prices_are_not_math_and_headings_can_be_linked(exercise):
    done = drillpad(
        "check", exercise({"statement.md": "# A\nPay $5 {and $6.\n## É b\n[x](#é-b)"}), status=0
    )
    assert done.stdout == "No problems in 1 exercise, 1 case.\n"


def test_markup_in_an_authors_text_stays_text(exercise, tmp_path):
    out = tmp_path / "site"
    statement = "# <i>A</i>\n<script>a</script> $\\text{<img src=x>}$ [x](javascript:a)"
    course = exercise({"statement.md": statement, "cases/sample.in": "1 2\n</script><i>"}).parent
    drillpad("build", course, "-o", out, status=0)
    html = (out / "add/index.html").read_text()
    assert not [tag for tag in ("<i>", "<script>a", "<img", 'href="javascript') if tag in html]
