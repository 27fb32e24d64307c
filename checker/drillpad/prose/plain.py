"""Text without its markup: for a browser's tab, and for the time that it takes to read."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

# Scripts without spaces, and how much of an English word's reading time a character takes.
_UNSPACED = {
    re.compile("[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"): 0.6,
    re.compile("[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff]"): 0.2,
}
_SIGNS = {"msup": "^", "msub": "_", "msubsup": "_^", "mfrac": "/", "munder": "_"}


def count_words(text: str) -> int:
    words = 0.0
    for script, share in _UNSPACED.items():
        text, characters = script.subn("", text)
        words += share * characters
    return round(words) + len(text.split())


@dataclass
class _Element:
    tag: str
    parts: list[str] = field(default_factory=list)

    def text(self) -> str:
        if self.tag == "mspace":
            return " "
        if self.tag not in (*_SIGNS, "msqrt"):
            return "".join(self.parts)
        parts = (part.strip() for part in self.parts)
        terms = [part if part.isalnum() or len(part) < 2 else f"({part})" for part in parts]
        signs = ["√"] if self.tag == "msqrt" else ["", *_SIGNS[self.tag]]
        return "".join((signs.pop(0) if signs else "") + term for term in terms)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Element("")]

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.open.append(_Element(tag))

    def handle_data(self, data: str) -> None:
        self.open[-1].parts.append(data)

    def handle_endtag(self, tag: str) -> None:
        self.handle_data(self.open.pop().text())


def plain_text(cleaned: str) -> str:
    """Of HTML in which every tag is closed. A formula is written on one line: `n^2`."""
    reader = _Reader()
    reader.feed(cleaned)
    reader.close()
    text = re.sub("[\u2061-\u2064]", "", reader.open[0].text())
    return " ".join(text.split())
