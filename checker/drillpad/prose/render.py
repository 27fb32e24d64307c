"""Markdown's tokens as safe HTML."""

import html
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from markdown_it.token import Token
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from drillpad.course.problems import excerpt
from drillpad.prose.markup import ADDRESSES, PHRASE_TAGS, clean
from drillpad.prose.mathml import Formula, Typeset, typeset
from drillpad.prose.syntax import MOST_LEVELS, formula_in, parser, unknown_tags_as_text, with_lines

_PIECE = re.compile(r'<span data-piece="(\d+)"></span>')
_NAMING_TAG = re.compile(rf"<(?:{'|'.join(ADDRESSES)})(?=\s)", re.IGNORECASE)
_BARE_IMAGE = {"image", "link_open", "link_close", "softbreak"}
_FRAMES = {
    "<table": '<div class="scroll" tabindex="0"><table',
    "</table": "</table></div",
    "<pre": '<pre class="code" tabindex="0"',
    "<h1": "<h2",
    "</h1": "</h2",
}


def highlighted(code: str, language: str) -> str:
    try:
        lexer = get_lexer_by_name(language, stripnl=False) if language else None
    except ClassNotFound:
        lexer = None
    return highlight(code, lexer, HtmlFormatter(nowrap=True)) if lexer else html.escape(code)


def _numbered(markup: str, first: int) -> str:
    """Links and images carry their line through the sanitiser."""

    def numbered(tag: re.Match[str]) -> str:
        line = first + markup.count("\n", 0, tag.start())
        return f'{tag[0]} data-line="{line}"'

    return _NAMING_TAG.sub(numbered, markup)


@dataclass
class Rendering:
    """Of one text. What Drillpad itself writes is set aside while the author's HTML is cleaned."""

    report: Callable[[str, int], None]
    messages: Callable[[], Mapping[str, str]]
    _pieces: dict[str, str] = field(default_factory=dict)
    _schemes: set[str] = field(default_factory=set)

    def set_aside(self, token: Token, markup: str) -> None:
        token.type, token.content = "html_inline", self._stand_in(markup)

    def _stand_in(self, markup: str) -> str:
        self._pieces[number := str(len(self._pieces))] = markup
        return f'<span data-piece="{number}"></span>'

    def prepare(self, tokens: Sequence[Token]) -> None:
        placed = list(with_lines(tokens))
        formulas = typeset([formula for token, _ in placed if (formula := formula_in(token))])
        for token, line in placed:
            if formula := formula_in(token):
                self._math(token, line, formula, formulas[formula])
            else:
                self._token(token, line)
        for token, following in pairwise(tokens):
            self._block(token, following)

    def _math(self, token: Token, line: int, formula: Formula, result: Typeset) -> None:
        if result.error:
            broken = f"the math {excerpt(formula.tex)} is broken: {result.error}"
            self.report(f"{broken}; correct the TeX", line)
        scrolling = f'<span class="scroll" tabindex="0">{result.markup}</span>'
        self.set_aside(token, scrolling if formula.display else result.markup)

    def _token(self, token: Token, line: int) -> None:
        if token.nesting == 1 and token.level >= MOST_LEVELS - 1:
            self.report("lists or quotations are nested too deeply; flatten them", line)
        if token.type in ("fence", "code_block"):
            code = highlighted(token.content, next(iter(token.info.split()), ""))
            self.set_aside(token, f'<pre class="code" tabindex="0"><code>{code}</code></pre>')
        elif token.type in ("html_block", "html_inline"):
            if "<!--" in token.content.rpartition("-->")[2]:
                self.report("a comment is never closed; end it with -->", line)
            token.content = _numbered(unknown_tags_as_text(token.content), line)
        elif token.type in ("link_open", "image"):
            token.attrs["data-line"] = line
            # The parser has refused the schemes that run code.
            self._schemes.update(re.findall(r"^([\w+.-]+):", str(token.attrGet("href")).lower()))

    def _block(self, token: Token, following: Token) -> None:
        kinds = {child.type for child in following.children or () if child.content or child.tag}
        if token.type == "paragraph_open" and "image" in kinds and kinds <= _BARE_IMAGE:
            token.attrs["align"] = "center"
        elif token.type == "alert_title_open":
            title = self.messages()[f"prose.{following.content.lower()}"]
            following.children = [Token("text", "", 0, content=title)]

    def _task_boxes(self, markup: str) -> str:
        def box(match: re.Match[str]) -> str:
            state, key = (" checked", "prose.done") if match[1] else ("", "prose.to_do")
            label = html.escape(self.messages()[key])
            return self._stand_in(f'<input type="checkbox" disabled{state} aria-label="{label}">')

        # An author's own <input> has become text by now.
        return re.sub(r"<input [^>]*?( checked)?(?:=\"\")? />", box, markup)

    def cleaned(self, tokens: Sequence[Token], name: str) -> str:
        """`name` tells this text's footnotes from the others on its page."""
        markup = parser().renderer.render(tokens, parser().options, {"docId": name})
        cleaned = clean(self._task_boxes(markup), schemes=self._schemes)
        return re.sub(r"</?\w+", lambda tag: _FRAMES.get(tag[0], tag[0]), cleaned)

    def phrase(self, tokens: Sequence[Token]) -> str:
        """HTML that can stand inside a link."""
        markup = parser().renderer.render(tokens, parser().options, {})
        return self.restored(clean(markup, tags=PHRASE_TAGS))

    def restored(self, cleaned: str) -> str:
        return _PIECE.sub(lambda piece: self._pieces.get(piece[1], ""), cleaned)
