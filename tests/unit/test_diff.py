import pytest
from hypothesis import given
from hypothesis import strategies as st

from drillpad.catalogue import say
from drillpad.diagnose.patterns import common_factor, recognise
from drillpad.judge.text.compare import agrees
from drillpad.judge.text.diff import diff
from drillpad.model.task import Rules

SCORES = Rules(decimals=3, ties="any-order")


def marked(side):
    return [text for text, is_marked in side.parts if is_marked]


def test_the_differing_digit_is_marked():
    [row] = diff("d1 0.575\n", "d1 0.576\n", SCORES)
    assert (marked(row.expected), marked(row.actual)) == (["5"], ["6"])


def test_invisible_characters_are_spelled_out():
    [row] = diff("ab cd\n", "a\u200bb c\0d\n", Rules())
    assert marked(row.actual) == ["⟨U+200B⟩", "␀"]


def test_a_missing_line_does_not_shift_the_rest():
    rows = diff("a\nb\nc\n", "a\nc\n", Rules())
    assert [row.kind for row in rows] == ["same", "missing", "same"]


def test_swapped_ties_are_not_marked():
    rows = diff("a 2.000\nb 2.000\nc 1.000\n", "b 2.000\na 2.000\nc 1.001\n", SCORES)
    assert [row.kind for row in rows] == ["same", "same", "changed"]


def test_long_output_is_folded_and_cut():
    lines = [f"d{number}" for number in range(100_000)]
    one_off = diff("\n".join(lines), "\n".join([*lines[:-1], "x"]), Rules())
    assert [row.count for row in one_off if row.kind == "fold"] == [99_995]
    all_off = diff("\n".join(lines), "\n".join(lines).upper(), Rules())
    assert (len(all_off), all_off[-1].count) == (61, 99_940)


def test_a_difference_far_along_a_line_is_shown():
    [row] = diff("word " * 9999 + "left", "word " * 9999 + "RIGHT", Rules())
    assert marked(row.actual) == ["RIGHT"]


OUTPUTS = st.lists(st.sampled_from(["a 1.000", "b 1.000", "c 2.000", "d", ""]), max_size=9).map(
    "\n".join
)


@given(
    OUTPUTS,
    OUTPUTS,
    st.sampled_from(
        [Rules(), SCORES, Rules(layout="words"), Rules(layout="exact"), Rules(layout="spacing")]
    ),
)
def test_the_diff_shows_a_difference_just_when_the_verdict_does(expected, actual, rules):
    kinds = {row.kind for row in diff(expected, actual, rules)}
    assert (kinds <= {"same", "fold"}) is agrees(expected, actual, rules)


RIGHT = "d1 1.020\nd2 0.500\n"


@pytest.mark.parametrize(
    ("actual", "sentence"),
    [
        ("", "printed nothing"),
        (RIGHT.upper(), "letter case"),
        ("d1 1.02\nd2 0.5\n", "print 1.020, not 1.02"),
        ("d1 1.0204\nd2 0.49991\n", "print 1.020, not 1.0204"),
        ("d2 0.500\nd1 1.020\n", "wrong order"),
        (RIGHT + "d3 0.000\n", "so are others, such as “d3 0.000”"),
        ("{'a': 1} here\n" + RIGHT, "debugging"),
        ("d1 1.020\n", "missing, such as “d2 0.500”"),
        ("d1 1.020\n\nd2 0.500\n", "empty line"),
    ],
)
def test_a_pattern_is_recognised(actual, sentence):
    assert sentence in say(recognise(RIGHT, actual, SCORES))


@pytest.mark.parametrize("actual", ["d1 1.021\nd2 0.500\n", "d1 1.03\nd2 0.5\n", "d9 9.000\n"])
def test_a_wrong_value_gets_no_pattern(actual):
    assert recognise(RIGHT, actual, SCORES) is None


def test_a_rounded_integer_is_not_called_right():
    assert recognise("2432902008176640001", "2432902008176640000", Rules()) is None


def scaled(change):
    return [(f"d {n * 0.37:.3f}\n", f"d {change(n * 0.37):.3f}\n") for n in range(1, 9)]


def test_one_factor_is_noticed_only_when_it_explains_every_score():
    assert common_factor(scaled(lambda score: score * 2), SCORES).values == {"factor": "2"}
    assert common_factor(scaled(lambda score: score + 1), SCORES) is None
    assert common_factor(scaled(lambda score: score), SCORES) is None
    assert common_factor(scaled(lambda score: score * 2)[:2], SCORES) is None


def test_spacing_that_counts_is_shown_and_named():
    expected, actual = " *\n***\n", "*\n***\n"
    assert marked(diff(expected, actual, Rules())[0].expected) == ["·"]
    assert "Only the spacing" in say(recognise(expected, actual, Rules()))


def test_accents_that_are_stored_apart_are_shown_and_named():
    [row] = diff("caf\u00e9", "cafe\u0301", Rules())
    assert marked(row.actual) == ["e⟨U+0301⟩"]
    assert "accents" in say(recognise("caf\u00e9", "cafe\u0301", Rules()))


@pytest.mark.parametrize("rules", [Rules(), SCORES, Rules(absolute=1)])
@pytest.mark.parametrize("number", ["1e999999999", "1e999", "-1e-999", "9" * 399 + ".", "nan"])
def test_no_number_is_too_large_to_describe(number, rules):
    assert diff("5.500", number, rules)[0].kind == "changed"
    assert recognise("5.500", number, rules) is None
