"""A statement's Markdown, fitted to what a page can show."""

import posixpath
import re
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from drillpad.course.problems import excerpt
from drillpad.importers.kattis.package import Package
from drillpad.prose.mathml import Formula, typeset

_PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp")
_IN_LINE = r"(?:[^\n]|\n(?![ \t]*\n))"
_PARTS = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})(?s:.*?)(?:^[ \t>]*(?P=fence)[`~]*[ \t]*$|\Z)"
    r"|(?<=\n\n)(?: {4}|\t)(?![ \t]*(?:!\[|[-$]|\d+\.))[^$\n]*$"
    rf"|(?P<ticks>`+){_IN_LINE}+?(?P=ticks)|\\."
    r"|\$\$(?P<display>(?s:.+?))\$\$"
    r"|(?P<before>\d*)\$(?P<inline>(?:\\.|[^$\\\n]|\n(?![ \t]*\n))+)\$(?P<after>\d*)"
    r"|(?P<bang>!?)\[(?P<label>(?:\\.|[^\[\]\\]|\[[^\[\]]*\])*)\]"
    r"\(\s*(?P<address><[^>]*>|[^\s)]+)(?:\s+[\"'][^\n]*?[\"'])?\s*\)"
    r"|^\[(?P<key>[^\]^]+)\]:[ \t]*(?P<definition>\S+)"
    r"|(?P<comment><!--(?s:.*?)-->)"
    r"|(?P<tag></?(?P<element>[a-z][a-z0-9]*)(?:\s+[\w-]+=[^<>]*)?\s*/?>)"
    r"|(?P<footnote>\[\^[^\]\s]+\])",
    re.MULTILINE,
)


def escape(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<$#]|&(?=\w+;)", r"\\\g<0>", text)


def code_span(text: str) -> str:
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"


def _is_remote(address: str) -> bool:
    return re.match(r"[\w+.-]+:|//", address) is not None


@dataclass
class Fitter:
    package: Package
    file: str
    images: dict[str, bytes] = field(default_factory=dict)

    def fit(self, text: str) -> str:
        return _PARTS.sub(self._part, text)

    def _part(self, part: re.Match[str]) -> str:
        if part["display"]:
            return part[0] if self._renders(part["display"]) else code_span(part["display"].strip())
        if part["inline"]:
            return self._inline_math(part)
        if part["address"]:
            address = part["address"].strip("<>")
            return (self._image if part["bang"] else self._link)(part["label"], address)
        if part["definition"] and not _is_remote(part["definition"]):
            return f"[{part['key']}]: {self._copy(part['definition']) or part['definition']}"
        if part["element"] == "img":
            attributes = dict(re.findall(r"""(\w+)=["']([^"']*)["']""", part["tag"]))
            return self._image(escape(attributes.get("alt", "")), attributes.get("src", ""))
        if part["tag"]:
            self.package.note(self.file, f"the HTML <{part['element']}> is shown as text")
        if part["footnote"]:
            self.package.note(self.file, "footnotes are shown where they stand, as plain text")
            return f"\\[{part['footnote'][2:-1]}\\]"
        return "" if part["comment"] else part[0]

    def _inline_math(self, part: re.Match[str]) -> str:
        if part["after"] and part["inline"][0].isdigit() and part["inline"][-1].isspace():
            return part[0]  # Two prices.
        # The page sees no math in dollars that have a space inside them or a digit outside.
        tex = " ".join(f"{part['before']} {part['inline']} {part['after']}".split())
        tex = tex.removesuffix("\\") if not tex.endswith("\\\\") else tex
        return f"${tex}$" if self._renders(tex) else code_span(tex)

    def _renders(self, tex: str) -> bool:
        formula = Formula(tex.strip(), display=True)
        if error := typeset([formula])[formula].error:
            self.package.note(self.file, f"the math {excerpt(tex)} is shown as code: {error}")
            return False
        return True

    def _copy(self, address: str) -> str | None:
        """The picture's address in the exercise."""
        folder = posixpath.dirname(self.file)
        path = posixpath.normpath(posixpath.join(folder, unquote(address)))
        # LaTeX lets the suffix be left out.
        for name in (path + suffix for suffix in ("", *_PICTURES)):
            if name.lower().endswith(_PICTURES) and (content := self.package.binary(name)):
                copy = "images/" + re.sub(r"[^\w./-]", "-", name.removeprefix(f"{folder}/"))
                self.images[copy] = content
                return quote(copy)
        return None

    def _image(self, label: str, address: str) -> str:
        copy = address if address.startswith("data:") else self._copy(address)
        if not copy:
            remark = "was left out, as the package has no PNG, JPEG or SVG of it"
            self.package.note(self.file, f"the image {unquote(address)} {remark}")
            return ""
        if not label.strip():
            self.package.note(self.file, f"{excerpt(copy)} has no description; write one")
        return f"![{label.strip() or 'Illustration'}]({copy})"

    def _link(self, label: str, address: str) -> str:
        label = self.fit(label)
        if _is_remote(address):
            return f"[{label}](<{address}>)" if " " in address else f"[{label}]({address})"
        if copy := self._copy(address):
            return f"[{label}]({copy})"
        self.package.note(self.file, f"the link to {address} became plain text")
        return label
