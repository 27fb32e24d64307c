"""The BM25 explorer: a ranking taken apart by term, and the curve that its weights lie on."""

import math
import re
from collections import Counter

View = dict[str, object]

CURVE_STEPS = 40
CURVE_MIN_WIDTH = 8  # Wide enough to show the bend, and steady while a slider moves.
EXCERPT_CHARACTERS = 40
USUAL_ID = re.compile(r"[dD][0-9]+")


class Document:
    def __init__(self, line: str) -> None:
        self.id, *fields = line.split()
        self.text = " ".join(fields)
        self.counts = Counter(words(self.text))
        self.length = self.counts.total()


class Match:
    """One query term in one document."""

    def __init__(self, term: str, tf: int, idf: float, norm: float, k1: float) -> None:
        self.term = term
        self.tf = tf
        self.idf = idf
        # Dividing tf by the norm puts documents of every length on the same curve.
        self.adjusted_tf = tf / norm
        self.weight = saturate(self.adjusted_tf, k1)
        self.part = idf * self.weight


class Result:
    """A document that holds at least one query term."""

    def __init__(self, document: Document, matches: list[Match]) -> None:
        self.document = document
        self.matches = matches
        self.score = sum(match.part for match in matches)


def compute(query: str, documents: str, k1: float, b: float) -> list[View]:
    terms = list(dict.fromkeys(words(query)))
    collection = [Document(line) for line in documents.split("\n") if line.strip()]
    results = rank(terms, collection, k1, b)
    remarks = [
        about_ids(collection),
        about_letters(query, collection),
        about_terms(query, terms, collection),
    ]
    # Remarks come first, next to what was typed: below a long ranking they would go unseen.
    views: list[View] = [{"type": "text", "text": text} for text in remarks if text]
    return [*views, ranking_view(results), curve_view(results, k1)]


def words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def idf(term: str, collection: list[Document]) -> float:
    n = sum(term in document.counts for document in collection)
    return math.log(1 + (len(collection) - n + 0.5) / (n + 0.5))


def saturate(tf: float, k1: float) -> float:
    return tf * (k1 + 1) / (tf + k1) if tf else 0.0


def rank(terms: list[str], collection: list[Document], k1: float, b: float) -> list[Result]:
    """Return the matching documents, best first. Equal scores keep the collection's order."""
    total_length = sum(document.length for document in collection)
    if total_length == 0:
        return []
    average_length = total_length / len(collection)
    rarity = {term: idf(term, collection) for term in terms}
    results = []
    for document in collection:
        norm = 1 - b + b * document.length / average_length
        matches = [
            Match(term, document.counts[term], rarity[term], norm, k1)
            for term in terms
            if term in document.counts
        ]
        if matches:
            results.append(Result(document, matches))
    return sorted(results, key=lambda result: -result.score)


def ranking_view(results: list[Result]) -> View:
    rows = [
        {
            "label": result.document.id,
            "text": f"{result.score:.3f}",
            "note": describe(result.document),
            "parts": [bar(match) for match in result.matches],
        }
        for result in results
    ]
    return {"type": "bars", "title": "Ranking", "rows": rows}


def describe(document: Document) -> str:
    excerpt = document.text
    if len(excerpt) > EXCERPT_CHARACTERS:
        excerpt = excerpt[:EXCERPT_CHARACTERS].rsplit(" ", 1)[0] + "…"
    return f"length {document.length}: {excerpt}"


def bar(match: Match) -> View:
    text = f"tf {match.tf}, idf {match.idf:.3f}, part {match.part:.3f}"
    return {"label": match.term, "value": match.part, "text": text}


def curve_view(results: list[Result], k1: float) -> View:
    marks = []
    width = CURVE_MIN_WIDTH
    for result in results:
        best = max(result.matches, key=lambda match: match.part)
        marks.append({"label": result.document.id, "x": best.adjusted_tf, "y": best.weight})
        width = max(width, math.ceil(best.adjusted_tf))
    # Squaring crowds the points near 0, where the curve bends most.
    xs = [width * (step / CURVE_STEPS) ** 2 for step in range(CURVE_STEPS + 1)]
    return {
        "type": "curve",
        "title": "Saturation: each document at its best term",
        "x_label": "tf ÷ norm",
        "y_label": "weight",
        "lines": [
            {"label": f"k1 = {k1:g}", "points": [[x, saturate(x, k1)] for x in xs]},
            {"label": f"ceiling {k1 + 1:g}", "points": [[0, k1 + 1], [width, k1 + 1]]},
        ],
        "marks": marks,
    }


def about_ids(collection: list[Document]) -> str | None:
    """A line typed without an id gives up its first word for one."""
    unusual = [f"“{each.id}”" for each in collection if not USUAL_ID.fullmatch(each.id)]
    if not unusual:
        return None
    return (
        f"The first word of a line is its id and is not searched: {', '.join(unusual)}. "
        f"To make it part of the text, put an id such as d{len(collection) + 1} before it."
    )


def about_letters(query: str, collection: list[Document]) -> str | None:
    """Name the first word that the tokenizer cuts up or drops, the query's before any other."""
    for text in [query, *(document.text for document in collection)]:
        for word in re.findall(r"[^\W_]+", text):
            if not word.isascii():
                kept = " ".join(words(word))
                fate = f"is read as “{kept}”" if kept else "is left out"
                return f"This course's tokenizer keeps only a to z and 0 to 9, so “{word}” {fate}."
    return None


def about_terms(query: str, terms: list[str], collection: list[Document]) -> str | None:
    """Say why the ranking is empty, or why a query word has no bar."""
    if not collection:
        return "Add a document: an id, a space, then its text."
    if not any(character.isalnum() for character in query):
        return "Type a query with at least one word."
    missing = [term for term in terms if all(term not in each.counts for each in collection)]
    if missing:
        return f"In no document, so adding nothing to any score: {', '.join(missing)}."
    return None
