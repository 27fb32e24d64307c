"""The HTML that an author may write. Once cleaned it is regular enough for a pattern to edit."""

import html
import re
from collections.abc import Callable, Set
from dataclasses import dataclass

import nh3

PHRASE_TAGS = {
    *("abbr", "b", "bdi", "bdo", "cite", "code", "del", "dfn", "em", "i", "ins", "kbd", "mark"),
    *("q", "rp", "rt", "ruby", "s", "samp", "small", "span", "strike", "strong", "sub", "sup"),
    *("tt", "u", "var"),
}
EMPTY_TAGS = {"br", "col", "hr", "img", "source", "wbr"}
TAGS = {
    *PHRASE_TAGS,
    *EMPTY_TAGS,
    *("a", "blockquote", "center", "details", "div", "figcaption", "figure", "p", "picture"),
    *("pre", "section", "summary", "h1", "h2", "h3", "h4", "h5", "h6"),
    *("dd", "dl", "dt", "li", "ol", "ul"),
    *("caption", "colgroup", "table", "tbody", "td", "tfoot", "th", "thead", "tr"),
}
_CELL = {"colspan", "rowspan", "scope", "style"}
_ATTRIBUTES = {
    "*": {"align", "dir", "id", "lang", "title"},
    "a": {"href", "name", "data-line"},
    "img": {"src", "alt", "width", "height", "data-line"},
    "source": {"srcset", "media", "data-line"},
    "span": {"data-piece"},
    "details": {"open"},
    "ol": {"start", "reversed", "type"},
    "td": _CELL,
    "th": _CELL,
}
ALERTS = ("note", "tip", "important", "warning", "caution")
# Only what Markdown itself writes: any other class could pass for a part of the page.
_CLASSES = {
    "a": {"footnote-backref"},
    "div": {"markdown-alert", *(f"markdown-alert-{kind}" for kind in ALERTS)},
    "li": {"task-list-item"},
    "p": {"markdown-alert-title"},
    "section": {"footnotes"},
}
_ATTRIBUTE = r' ([\w-]+)="([^"]*)"'
_START_TAG = re.compile(rf"<(\w+)((?:{_ATTRIBUTE})*)>")
ADDRESSES = {"a": "href", "img": "src", "source": "srcset"}
"""The attribute by which each tag names a file."""


@dataclass
class Tag:
    name: str
    attributes: dict[str, str]

    def __str__(self) -> str:
        pairs = (f' {name}="{html.escape(value)}"' for name, value in self.attributes.items())
        return f"<{self.name}{''.join(pairs)}>"


def clean(markup: str, *, tags: Set[str] = TAGS, schemes: Set[str] = frozenset()) -> str:
    return nh3.clean(
        markup,
        tags=set(tags),
        attributes=_ATTRIBUTES,
        allowed_classes=_CLASSES,
        filter_style_properties={"text-align"},
        url_schemes={*nh3.ALLOWED_URL_SCHEMES, "data", *schemes},
        link_rel=None,
    )


def edit_tags(cleaned: str, edit: Callable[[Tag], None]) -> str:
    def edited(match: re.Match[str]) -> str:
        pairs = re.findall(_ATTRIBUTE, match[2])
        tag = Tag(match[1], {name: html.unescape(value) for name, value in pairs})
        if tag.attributes.get("class") == "":
            del tag.attributes["class"]
        edit(tag)
        return str(tag)

    return _START_TAG.sub(edited, cleaned)


def at_site_root(cleaned: str) -> str:
    """A step's HTML, for a page at the top of the site."""

    def lift(tag: Tag) -> None:
        if (name := ADDRESSES.get(tag.name, "")) in tag.attributes:
            tag.attributes[name] = re.sub(r"^(\.\./)+", "./", tag.attributes[name])

    return edit_tags(cleaned, lift)
