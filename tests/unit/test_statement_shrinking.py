import ast

from hypothesis import given
from hypothesis import strategies as st

from drillpad.judge.statements.shrink import shrink
from drillpad.sandbox.host.pool import drive


def shrunk(text, fails, examples=None):
    def test(candidate):
        yield from ()
        return fails(candidate)

    return drive(shrink(text, test, examples), None)


def arguments(text):
    return [ast.literal_eval(node) for node in ast.parse(text).body[-1].value.args]


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=9), st.data())
def test_a_list_shrinks_to_the_item_that_matters(numbers, data):
    needed = data.draw(st.sampled_from(numbers))
    text = f"g()\nf({numbers})\n"
    result = shrunk(text, lambda t: "f(" in t and needed in arguments(t)[0], [text])
    assert result == f"f([{needed}])\n"


@given(st.lists(st.tuples(st.lists(st.integers(0, 9), min_size=1), st.integers(1, 5)), min_size=1))
def test_what_holds_in_every_example_still_holds(calls):
    examples = [f"top({items}, {min(count, len(items))})\n" for items, count in calls]
    items, count = arguments(shrunk(examples[0], lambda _: True, examples))
    assert 1 <= count <= len(items)


def test_records_and_grids_keep_their_shape():
    records, rows = "f([('a', 1), ('b', 2)])\n", "f([[1, 2], [3, 4]])\n"
    assert arguments(shrunk(records, lambda t: "'b'" in t, [records])) == [[("b", 2)]]
    [grid] = arguments(shrunk(rows, lambda t: "4" in t, [rows]))
    assert {len(row) for row in grid} == {len(grid)}


def test_with_a_validator_words_and_numbers_shrink_too():
    text = "f('one two three', 40, {'a': 1, 'b': 2})\n"
    assert shrunk(text, lambda t: "two" in t and "'b'" in t) == "f('two', 0, {'b': 0})\n"
