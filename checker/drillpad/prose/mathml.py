"""TeX to MathML. latex2mathml accepts broken TeX and passes markup through, so both are checked."""

import html
import re
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element

_ARITY = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3, "munderover": 3}
_UNSAFE_ATTRIBUTES = ("href", "style", "class", "id", "on")


class MathError(ValueError):
    pass


def _check_braces(tex: str) -> None:
    depth = 0
    for token in re.findall(r"\\.|[{}]", tex):
        depth += {"{": 1, "}": -1}.get(token, 0)
        if depth < 0:
            raise MathError("a } closes nothing")
    if depth:
        raise MathError("a { is never closed")


def _clean(element: Element) -> None:
    text = element.text or ""
    if element.tag != "mtext" and re.match(r"\\[A-Za-z]", text):
        raise MathError(f"{text} is not a known command")
    if len(element) < _ARITY.get(element.tag, 0):
        raise MathError("an argument is missing")
    element.text = html.unescape(text)
    attributes = element.attrib.items()
    element.attrib = {
        k: html.unescape(v) for k, v in attributes if not k.startswith(_UNSAFE_ATTRIBUTES)
    }
    for child in element:
        _clean(child)


def to_mathml(tex: str, *, display: bool) -> str:
    _check_braces(tex)
    try:
        element = convert_to_element(tex, display="block" if display else "inline")
    except Exception as error:
        words = re.sub(r"(?<=.)([A-Z])", r" \1", type(error).__name__.removesuffix("Error"))
        known = type(error).__module__.startswith("latex2mathml")
        raise MathError(words.lower() if known else "it is incomplete") from error
    _clean(element)
    return tostring(element, encoding="unicode", short_empty_elements=False)
