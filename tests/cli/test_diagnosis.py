"""What `judge` says of a wrong program, beyond its verdict."""

import pytest

from support.command import judge
from support.paths import write_files

RIGHT = "print(eval('+'.join(input().split())))"
ABSOLUTE = "print(sum(abs(int(word)) for word in input().split()))"
SIGNS = {
    "cases/negative.in": "5 8 -3 9 4\n",
    "wrong/signs.py": f'"""Signs are lost."""\n{ABSOLUTE}',
    "validate.py": "def validate(text):\n    assert len(text.split()) >= 2",
}


@pytest.fixture
def files(tmp_path):
    def write(**programs):
        write_files(tmp_path, {f"{name}.py": source for name, source in programs.items()})
        return [tmp_path / f"{name}.py" for name in programs]

    return write


def test_json_gives_the_shrunk_input_and_the_mistake(exercise, files):
    right, wrong = judge(exercise(SIGNS), *files(right=RIGHT, wrong=ABSOLUTE))
    assert right["verdict"] == "accepted"
    shown = [wrong[key] for key in ("verdict", "input", "expected", "actual", "mistake")]
    assert shown == ["wrong-answer", "8 -3\n", "5\n", "11\n", "Signs are lost."]


def test_without_a_validator_only_real_cases_are_shown(exercise, files):
    [wrong] = judge(exercise({"cases/negative.in": "5 8 -3 9 4\n"}), *files(wrong=ABSOLUTE))
    assert (wrong["input"], wrong["mistake"]) == ("5 8 -3 9 4\n", None)


def test_one_endless_loop_is_not_taken_for_another(exercise, files):
    loop = "words = input().split()\nwhile len(words) > 2: pass\nprint({})"
    known = {"cases/b.in": "1 2 3\n", "wrong/a.py": '"""Loops."""\n' + loop.format(3)}
    [result] = judge(exercise(known), *files(other=loop.format("1 + 2")))
    assert (result["verdict"], result["mistake"]) == ("time-limit", None)
