"""A quiz cannot be passed by the look of its options."""

import re
import tomllib

import pytest

from support.paths import COURSE

QUIZZES = {
    path.parent.name: tomllib.loads(path.read_text())["question"]
    for path in sorted(COURSE.glob("lessons/*/quiz.toml"))
}
QUESTIONS = [question for quiz in QUIZZES.values() for question in quiz]
TELLS = {
    "a hedge": r"\b(may|might|can|could|often|usually|probably|sometimes|about|very|little)\b",
    "an absolute": r"\b(always|never|only|all|every|none|nothing|must|whatever)\b",
    "a reason": r"\b(because|since|so that)\b|:",
    "an alternative": r"\bor\b",
    "code": r"`",
    "a digit": r"\d",
}


def lengths(question):
    return [len(option["text"]) for option in question["option"]]


def right(question):
    return [option.get("correct") for option in question["option"]].index(True)


def by_length(place):
    """Picks the options with the `place`th length, from the shortest."""
    return lambda sizes: [at for at, size in enumerate(sizes) if size == sorted(sizes)[place]]


def by_position(place):
    return lambda sizes: [place]


GUESSES = {
    f"{way.__name__}-{place}": way(place) for way in (by_length, by_position) for place in range(4)
}


def expected_score(guess, questions):
    picks = [(right(question), guess(lengths(question))) for question in questions]
    return sum((answer in picked) / len(picked) for answer, picked in picks) / len(questions)


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question["id"])
def test_the_right_option_does_not_stand_out(question):
    sizes = lengths(question)
    assert len(sizes) == 4
    assert max(sizes) - min(sizes) <= max(5, max(sizes) / 4)
    for tell, pattern in TELLS.items():
        shows = [bool(re.search(pattern, option["text"], re.I)) for option in question["option"]]
        assert shows.count(shows[right(question)]) > 1, f"{tell} sets the right option apart"


@pytest.mark.parametrize("guess", GUESSES.values(), ids=GUESSES)
def test_guessing_by_length_or_position_does_little_better_than_chance(guess):
    # A guess that is nearly always wrong would help too, by ruling an option out.
    assert 1 / 6 <= expected_score(guess, QUESTIONS) <= 1 / 3
    for lesson, quiz in QUIZZES.items():
        assert expected_score(guess, quiz) <= 0.6, lesson
