from hypothesis import given
from hypothesis import strategies as st

from drillpad.judge.text.shrink import shrink
from drillpad.sandbox.host.pool import drive

LINES = st.lists(
    st.lists(st.sampled_from("abcde"), min_size=1, max_size=6), min_size=1, max_size=12
)
INPUTS = LINES.map(lambda lines: "".join(" ".join(line) + "\n" for line in lines))


def shrunk(text, fails, budget=10_000):
    tried = []

    def test(candidate):
        yield from ()
        tried.append(candidate)
        return fails(candidate) if len(tried) <= budget else None

    return drive(shrink(text, test), None), tried


def one_step_smaller(text):
    lines = [line.split(" ") for line in text.splitlines()]
    for at, words in enumerate(lines):
        shorter = [[words[:k] + words[k + 1 :]] for k in range(len(words)) if len(words) > 1]
        for replacement in [[], *shorter]:
            if rest := lines[:at] + replacement + lines[at + 1 :]:
                yield "".join(" ".join(line) + "\n" for line in rest)


@given(INPUTS, st.data())
def test_the_result_fails_and_nothing_one_step_smaller_does(text, data):
    needed = data.draw(st.sets(st.sampled_from(text.split()), min_size=1))

    def fails(candidate):
        return needed <= set(candidate.split()) and candidate[0] == text[0]

    result, _ = shrunk(text, fails)
    assert fails(result)
    assert not any(map(fails, one_step_smaller(result)))


@given(INPUTS, st.integers(0, 9), st.randoms())
def test_the_budget_is_kept_and_the_result_was_approved(text, budget, random):
    approved = {text}

    def fails(candidate):
        return random.random() < 0.4 and not approved.add(candidate)

    result, tried = shrunk(text, fails, budget)
    assert len(tried) <= budget + 1
    assert result in approved


def test_a_leading_count_falls_with_the_items():
    def fails(text):
        count, *items = text.split()
        return count == str(len(items)) and "x" in items

    assert shrunk("4\na\nb\nx\nc\n", fails)[0] == "1\nx\n"
    assert shrunk("4\na b x c\n", fails)[0] == "1\nx\n"


def test_a_word_of_the_text_does_not_become_an_id():
    def fails(text):
        return any("on" in line.split()[1:] for line in text.splitlines())

    assert shrunk("d1 go on and on\n", fails)[0] == "d1 on\n"


def test_joined_words_are_split_and_numbers_are_not():
    def fails(text):
        return text.count("of") == 2 and "5" in text

    assert shrunk("Mp3-Usings-of -1.5\nd1 Mp3-Usings-of\n", fails)[0] == "of -1.5\nof\n"
