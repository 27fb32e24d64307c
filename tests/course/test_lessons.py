"""Cells and widgets stand up to what a curious learner tries."""

import re
import runpy
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.paths import COURSE

LESSONS = COURSE / "lessons"
QUERIES = ["reset", "your invoice", "a b c d a", "zebra", "can't sign-in!", "пароль", ""]
# For each lesson, pieces of its code, and what a learner might put in their place.
EDITS = {
    "inverted-index": {
        '"reset my password"': map(repr, QUERIES),
        '"preset", "reset"]': ['"zebra"]'],
        '"w1000"]': ['"w5000"]'],
        "range(1000)": ["range(3)"],
        '    "d3": "Choose a preset theme",\n': ["", '    "faq": "",\n'],
    },
    "bm25": {
        '"reset your password"': map(repr, QUERIES),
        '"reset password"': map(repr, QUERIES),
        '"d1": "Reset your password: we email a password reset link"': ['"mine": ""'],
        "K1, B = 1.2, 0.75": ["K1, B = 0, 1"],
        "[990, 40, 2]": ["[0, 1000]"],
    },
    "analyzers": {
        'words("dock a laptop"), raw': [f"words({query!r}), raw" for query in QUERIES],
        'analyze("battery")': [f"analyze({query!r})" for query in QUERIES],
        "[1, 1.5, 3]": ["[0, 0.5, 2.5]"],
        '["tablet", "to", "phone"]': ['["zebra"]'],
        '"copy tablet phone"': map(repr, QUERIES),
        '"cook"]': ['"", "internationalization"]'],
        '    "d7": ("Export photos", "Copy from tablet to phone"),\n': [""],
    },
    "evaluation": {
        'query = "order refund"': [f"query = {query!r}" for query in QUERIES],
        '"the card or your order"': map(repr, QUERIES),
        '"refund refund"': map(repr, QUERIES),
        'declined = {"d1", "d2"}': ["declined = set()"],
        '["d7", "d4", "d3"]': ["[]"],
        '    "d3": "Request a refund for your order",\n': [""],
    },
    "inside-an-engine": {
        "[2, 4, 9, 15, 31, 40]": ["[]", "[0]"],
        "[the, reset, password]": ["[]", "[the]"],
        "[70000, 70003, 70004, 70304]": ["[]", "[9, 0, 5]"],
        'index.remove("d3")': ['index.remove("d1")', 'index.add("d1", "")'],
        '"w1 w2 w100", 3': ['"zebra", 3', '"", 1', '"w1", 0', '"w900", 50'],
        '"--top", "2"': ['"--top", "0"', ""],
    },
}
# Learners' edits are stored under these.
RELEASED_CELLS = {
    "analyzers": "de19daa5 4b4161f2 cbb67778 2d71b0d0 f24e24ea ec84493e e4acfcd9 60b06bc8",
    "bm25": "c9703f92 8f78c702 ded43825 c1c3ebe4 ce1001d7 30805dcb",
    "evaluation": "600843c5 8326aa00 b4af8435 e9873b1b b8f5a9c3 fa33c6ab 3606090c",
    "inverted-index": "8f4e831c 0fc495f5 084c0789 d293347e 6ccf959e f7cc199d",
}
# The real package is not installed here. `drillpad check` runs the cell with it.
RANK_BM25 = "from rank_bm25 import BM25Okapi"
STAND_IN = """
class BM25Okapi:
    def __init__(self, corpus, k1, b): self.size = len(corpus)
    def get_scores(self, query): return [0.0] * self.size
"""


def code_of(lesson):
    text = (LESSONS / lesson / "lesson.md").read_text()
    return "\n".join(re.findall(r"(?s)```python run.*?\n(.*?)```", text))


def run(code):
    names = {}
    exec(code.replace(RANK_BM25, STAND_IN), names)
    return names


def widget(lesson, name):
    """Its `compute`, with each control at its first value unless another is given."""
    controls = tomllib.loads((LESSONS / lesson / f"{name}.toml").read_text())["control"]
    first = {control["name"]: control["value"] for control in controls}
    compute = runpy.run_path(str(LESSONS / lesson / f"{name}.py"))["compute"]
    return lambda **changes: compute(**first | changes)


def remarks(views):
    return " ".join(view["text"] for view in views if view["type"] == "text")


explorer = widget("bm25", "explorer")
merge = widget("inside-an-engine", "merge")


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    """What the cells of the last lesson define."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("cells"))
        return run(code_of("inside-an-engine"))


@pytest.mark.parametrize("lesson", sorted(path.name for path in LESSONS.iterdir()))
def test_no_natural_edit_breaks_its_cell_or_a_later_one(lesson, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    code = code_of(lesson)
    for piece, replacements in EDITS[lesson].items():
        assert code.count(piece) == 1, piece
        for replacement in replacements:
            # Smaller invented collections keep the many runs quick.
            run(code.replace(piece, replacement).replace("range(1000)", "range(50)"))
            assert capsys.readouterr().out


@pytest.mark.parametrize(("lesson", "ids"), RELEASED_CELLS.items())
def test_released_cells_keep_their_ids_and_order(lesson, ids):
    found = re.findall(r"```python run id=(\w+)", (LESSONS / lesson / "lesson.md").read_text())
    assert [name for name in found if name in ids.split()] == ids.split()


def test_every_table_column_has_a_heading():
    for path in COURSE.rglob("*.md"):
        for header in re.findall(r"(?m)^\|(.*)\|\n\|[-| :]+\|$", path.read_text()):
            assert all(heading.strip() for heading in header.split("|")), path


def test_the_explorer_says_what_it_does_not_search():
    assert remarks(explorer()) == ""
    assert "is not searched: “Reset”" in remarks(explorer(documents="Reset your password"))
    assert remarks(explorer(query="пароль")).endswith("so “пароль” is left out.")
    assert "“café” is read as “caf”" in remarks(explorer(documents="d1 your café"))
    assert remarks(explorer(query=" ?")) == "Type a query with at least one word."


POSTINGS = st.sets(st.integers(0, 20), max_size=8)


@given(POSTINGS, POSTINGS)
def test_merges_in_the_cells_and_the_widget_agree_with_sets(engine, a, b):
    for operator, function, expected in [
        ("AND", "intersect", a & b),
        ("or", "union", a | b),
        ("AND  NOT", "difference", a - b),
    ]:
        assert engine[function](sorted(a), sorted(b)) == sorted(expected)
        views = merge(first=str(sorted(a)), second=str(sorted(b)), operator=operator, step=16)
        assert views[0]["rows"][-1]["text"] == (" ".join(map(str, sorted(expected))) or "empty")
        assert "Comparisons in all" in remarks(views)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"first": "5 3"}, "3 follows 5"),
        ({"second": "2 2"}, "In list B"),
        ({"first": "d1"}, "“d1”"),
        ({"first": "1 2 3 4 5 6 7 8 9"}, "room for 8"),
        ({"operator": "XOR"}, "AND, OR or AND NOT"),
    ],
)
def test_the_merge_widget_explains_what_it_refuses(change, reason):
    assert reason in remarks(merge(**change))


@given(st.sets(st.integers(0, 2**40)))
def test_compressed_postings_come_back_whole(engine, ids):
    assert engine["decode"](engine["encode"](sorted(ids))) == sorted(ids)


TEXTS = st.lists(st.sampled_from("abcde"), max_size=6).map(" ".join)


@given(st.lists(st.tuples(st.sampled_from("123456"), TEXTS | st.none())), TEXTS, st.integers(1, 3))
def test_a_changed_index_ranks_like_a_fresh_one_even_when_it_skips(engine, changes, query, k):
    changed, fresh, texts = engine["Index"](), engine["Index"](), {}
    for doc_id, text in changes:
        if text is not None:
            changed.add(doc_id, text)
            texts[doc_id] = text
        elif texts.pop(doc_id, None) is not None:
            changed.remove(doc_id)
    for doc_id, text in texts.items():
        fresh.add(doc_id, text)
    assert vars(changed) == vars(fresh)
    best, _ = engine["top"](changed, query, k)
    expected = [score for _, score in fresh.scores(query).most_common(k)]
    assert [score for score, _ in best] == pytest.approx(expected)
