from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drillpad.judge.text.compare import agrees, canonical
from drillpad.judge.text.numbers import rounded
from drillpad.model.task import Rules

SCORES = Rules(decimals=3, ties="any-order")


@pytest.mark.parametrize(
    ("expected", "actual", "rules", "same"),
    [
        ("a b\nc\n", "a  b \r\nc\r\n\r\n", Rules(), True),
        ("a\nb\n", "a\n\nb\n", Rules(), False),
        ("a\nb\n", "\na\nb\n", Rules(), False),
        ("a b\n", "a\u00a0b\n", Rules(), False),
        ("", " \n\n", Rules(), True),
        ("d 0.000\n", "d -0.000\n", SCORES, True),
        ("d-0.000\n", "d0.000\n", SCORES, False),
        ("d 0.001\n", "d -0.001\n", SCORES, False),
        ("d 1.020\n", "d 1.02\n", SCORES, False),
        ("d 1.020\n", "d 1.0200\n", SCORES, False),
        ("d 1.020\n", "d 1.021\n", SCORES, False),
        ("7 1.000\n", "7.0 1.000\n", SCORES, False),
        ("0.66666\n", "0.667\n", SCORES, True),
        ("0.3\n", "0.30000000000000004\n", SCORES, True),
        ("0.9999999999999999\n", "1.0\n", SCORES, True),
        ("0.66666\n", "0.666\n", SCORES, False),
        ("a 1.000\nb 1.000\n", "b 1.000\na 1.000\n", SCORES, True),
        ("a 1.000\nb 1.000\n", "b 1.000\na 1.000\n", Rules(decimals=3), False),
        ("a 1.000\nb 1.000\n", "a 1.000\na 1.000\n", SCORES, False),
        ("a 1.000\nq\nb 1.000\n", "b 1.000\nq\na 1.000\n", SCORES, False),
        ("100\n", "100.9\n", Rules(relative=0.01), True),
        ("100\n", "101.1\n", Rules(relative=0.01), False),
        ("1\n", "nan\n", Rules(absolute=9), False),
        ("a b\n", "a\nb\n", Rules(layout="words"), True),
        ("a b\n", "a b \n", Rules(layout="exact"), False),
        ("Yes\n", "YES\n", Rules(ignore_case=True), True),
        ("1.0000\n", "9" * 5000 + ".0000\n", SCORES, False),
        ("  *\n ***\n", "*\n***\n", Rules(), False),
        ("  *\n ***\n", "  *  \n *** \n", Rules(), True),
        ("  *\n ***\n", "*\n***\n", Rules(layout="lines"), True),
        ("tea     2\ncoffee 10\n", "tea 2\ncoffee 10\n", Rules(), False),
        ("1  2\n9 10\n", "1 2\n9 10\n", Rules(), False),
        ("Total:  3\n", "Total: 3\n", Rules(), True),
        ("a b \n", " a   b\n", Rules(), True),
        ("a b\n", "a  b\n", Rules(layout="spacing"), False),
        ("0.0001\n", "9.999999999999999e-05\n", SCORES, True),
        ("1e-05\n", "0.0\n", SCORES, True),
        ("1e+20\n", "1.0001e+20\n", SCORES, False),
        ("0.125\n", "0.12500000000000003\n", SCORES, True),
        ("[0.66666, 0.5]\n", "[0.667, 0.50]\n", SCORES, True),
        (f"{10**25}\n", f"{10**25 + 1}\n", Rules(absolute=1e-6), False),
        ("1.00\n", "1.01\n", Rules(absolute=0.01), True),
        ("2.00\n", "2.011\n", Rules(absolute=0.01), False),
        ("d1\n", "d2\n", Rules(absolute=5), False),
        ("(1.0)\n", "(1.00)\n", Rules(absolute=1, layout="words"), False),
        ("a (0.500)\nb (0.500)\n", "b (0.500)\na (0.500)\n", SCORES, True),
        ("0.500, a\n0.500, b\n", "0.500, b\n0.500, a\n", SCORES, True),
        ("1. a 0.500\n2. b 0.500\n", "1. b 0.500\n2. a 0.500\n", SCORES, True),
        ("1. a 0.500\n2. b 0.500\n", "1. a 0.500\n2. a 0.500\n", SCORES, False),
        ("1 Q0 a 1 0.5\n1 Q0 b 2 0.5\n", "1 Q0 b 1 0.5\n1 Q0 a 2 0.5\n", SCORES, True),
        ("1 0.500\n2 0.500\n", "2 0.500\n1 0.500\n", SCORES, True),
        ("7 a 0.500\n8 b 0.500\n", "7 b 0.500\n8 a 0.500\n", SCORES, False),
    ],
)
def test_the_rules(expected, actual, rules, same):
    assert agrees(expected, actual, rules) is same


@st.composite
def rankings(draw):
    scores = sorted(draw(st.lists(st.integers(1, 6), min_size=1, max_size=12)), reverse=True)
    return [(f"d{number}", score) for number, score in enumerate(scores)]


def printed(ranking, form="{name} {score:.3f}\n"):
    rows = enumerate(ranking, 1)
    return "".join(form.format(rank=n, name=name, score=score / 1000) for n, (name, score) in rows)


@given(
    rankings(),
    st.randoms(),
    st.sampled_from(["{rank:2}. {name:4} ({score:.3f})\n", "q {name} {rank} {score:.3f} x\n"]),
)
def test_ranks_stay_in_place_while_ties_move(ranking, random, form):
    resorted = sorted(random.sample(ranking, len(ranking)), key=lambda row: -row[1])
    assert agrees(printed(ranking, form), printed(resorted, form), SCORES)
    assert canonical(printed(ranking, form), SCORES) == canonical(printed(resorted, form), SCORES)


@given(rankings(), st.randoms())
def test_a_shuffle_passes_just_when_the_scores_stay_in_order(ranking, random):
    shuffled = random.sample(ranking, len(ranking))
    in_order = [score for _, score in shuffled] == [score for _, score in ranking]
    assert agrees(printed(ranking), printed(shuffled), SCORES) is in_order
    resorted = printed(sorted(shuffled, key=lambda row: -row[1]))
    assert agrees(printed(ranking), resorted, SCORES)
    assert canonical(printed(ranking), SCORES) == canonical(resorted, SCORES)


@given(rankings(), st.data())
def test_a_last_digit_that_is_off_by_one_fails(ranking, data):
    at = data.draw(st.integers(0, len(ranking) - 1))
    name, score = ranking[at]
    changed = [
        *ranking[:at],
        (name, score + data.draw(st.sampled_from([-1, 1]))),
        *ranking[at + 1 :],
    ]
    assert not agrees(printed(ranking), printed(changed), SCORES)


TEXTS = st.text("ab1.-0 \t\n\r", max_size=12)


@given(TEXTS, TEXTS)
def test_plain_rules_are_those_of_splitting_lines_and_words(one, other):
    def words(text):
        return [line.split() for line in text.rstrip().splitlines()]

    assert agrees(one, other, Rules(layout="lines")) is (words(one) == words(other))
    assert agrees(
        one, "\r\n".join(" ".join(line) + " " for line in words(one)), Rules(layout="lines")
    )


@given(st.decimals(-1000, 1000, places=6))
def test_rounding_is_decimal(number):
    wanted = number.quantize(Decimal("0.001"), ROUND_HALF_UP)
    assert rounded(f"{number:f}", 3) == wanted * 1000
