"""An author's Markdown as HTML, with its links, images and math checked."""

import hashlib
import html
import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from unicodedata import normalize
from urllib.parse import quote, unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.anchors.index import slugify
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from drillpad.course.course import path_of
from drillpad.course.folder import Folder
from drillpad.course.problems import excerpt, suggestion
from drillpad.prose.mathml import MathError, to_mathml

ASSETS = "drillpad-assets"
_PAGE_FILES = ("statement.md", "lesson.md", "index.html")
_BREAK = "\0"
# Keeps a heading such as "Input" from taking an id that the page itself uses.
_SECTION = "section-"


@dataclass(frozen=True)
class Fence:
    """A code cell or a widget."""

    kind: str
    content: str
    line: int


@dataclass(frozen=True)
class Document:
    title: str
    parts: list[str | Fence]
    """HTML, broken where a cell or a widget stands."""
    words: int


def asset_path(name: str, content: bytes) -> str:
    """Named for its content, so that no cache can mix two versions of a site."""
    stem, suffix = posixpath.splitext(re.sub(r"[^A-Za-z0-9.]+", "-", posixpath.basename(name)))
    return f"{ASSETS}/{stem}-{hashlib.sha256(content).hexdigest()[:12]}{suffix}"


def highlighted(code: str, language: str) -> str:
    try:
        lexer = get_lexer_by_name(language, stripnl=False) if language else None
    except ClassNotFound:
        lexer = None
    return highlight(code, lexer, HtmlFormatter(nowrap=True)) if lexer else html.escape(code)


@cache
def _parser() -> MarkdownIt:
    def highlighter(code: str, language: str, _attributes: str) -> str:
        return f'<pre class="code" tabindex="0"><code>{highlighted(code, language)}</code></pre>'

    parser = MarkdownIt("commonmark", {"html": False, "highlight": highlighter}).enable("table")
    # With these on, "$5 and $6" would be math.
    parser.use(
        dollarmath_plugin,
        allow_space=False,
        allow_digits=False,
        allow_labels=False,
        double_inline=True,
    )
    parser.use(
        anchors_plugin, min_level=2, max_level=4, slug_func=lambda title: _SECTION + slugify(title)
    )
    parser.add_render_rule("table_open", lambda *_: '<div class="scroll" tabindex="0"><table>')
    parser.add_render_rule("table_close", lambda *_: "</table></div>")
    return parser


def _with_lines(tokens: Sequence[Token]) -> Iterator[tuple[Token, int]]:
    for block in tokens:
        line = block.map[0] + 1 if block.map else 0
        yield block, line
        for child in block.children or ():
            yield child, line
            line += child.type in ("softbreak", "hardbreak")


def _make_html(token: Token, content: str) -> None:
    token.type, token.content = "html_inline", content


@dataclass
class Writer:
    """Renders the Markdown of one step, and gathers the files that it links to."""

    folder: Folder
    paths: Sequence[str]
    assets: dict[str, bytes] = field(default_factory=dict)

    @property
    def root(self) -> str:
        return "../" * (path_of(self.folder).count("/") + 1)

    def snippet(self, text: str, file: str, *, inline: bool = False) -> str:
        """Markdown from a TOML file."""
        tokens = _parser().parseInline(text) if inline else _parser().parse(text)
        return self._render(tokens, file, text)

    def document(self, text: str, file: str, *, live: bool = False) -> Document:
        """With `live`, cells and widgets are taken out for the caller to run."""
        tokens = _parser().parse(text)
        at = next((at for at, token in enumerate(tokens) if token.type == "heading_open"), None)
        if at is None:
            self.folder.report(file, "has no heading; start it with `# The title`", 1)
            title = self.folder.name
        else:
            title = "".join(child.content for child in tokens[at + 1].children or ())
            del tokens[at : at + 3]
        fences = []
        for token, line in _with_lines(tokens):
            kind = {"python run": "cell", "widget": "widget"}.get(" ".join(token.info.split()))
            if token.type == "fence" and kind and not live:
                self.folder.report(file, f"only a lesson can hold a {kind}; use ```python", line)
            elif token.type == "fence" and kind:
                fences.append(Fence(kind, token.content, line))
                _make_html(token, _BREAK)
            elif token.tag == "h1":
                token.tag = "h2"
        first, *pieces = self._render(tokens, file).split(_BREAK)
        parts: list[str | Fence] = [first]
        for fence, piece in zip(fences, pieces, strict=True):
            parts += [fence, piece]
        return Document(title, parts, len(text.split()))

    def _render(self, tokens: list[Token], file: str, source: str | None = None) -> str:
        anchors = {token.attrGet("id") for token in tokens}
        for token, line in _with_lines(tokens):
            if problem := self._resolve(token, anchors):
                if source is not None:
                    whole = self.folder.text(file) or ""
                    line = whole[: whole.find(source[:20]) + 1].count("\n") + 1
                self.folder.report(file, problem, line)
        rendered: str = _parser().renderer.render(tokens, _parser().options, {})
        return rendered

    def _resolve(self, token: Token, anchors: set[Any]) -> str | None:
        """Rewrite one token for the site, or say what is wrong with it."""
        if token.type.startswith("math_"):
            tex, display = token.content.strip(), token.type != "math_inline"
            try:
                markup = to_mathml(tex, display=display)
            except MathError as error:
                return f"the math {excerpt(tex)} is broken: {error}; correct the TeX"
            _make_html(
                token, f'<span class="scroll" tabindex="0">{markup}</span>' if display else markup
            )
        elif token.type == "image":
            address = str(token.attrs["src"])
            if not token.content.strip():
                return "an image has no description; write one in ![here](...)"
            if urlsplit(address).netloc:
                return f"{address} is on another site; copy the image into this folder"
            if not address.startswith("data:"):
                return self._link(token, "src", anchors)
        elif token.type == "link_open" and not re.match(r"[\w+.-]+:|//", str(token.attrs["href"])):
            return self._link(token, "href", anchors)
        return None

    def _link(self, token: Token, attribute: str, anchors: set[Any]) -> str | None:
        address = urlsplit(str(token.attrs[attribute]))
        relative, fragment = unquote(address.path), address.fragment
        if not relative:
            token.attrs[attribute] = f"#{_SECTION}{fragment}"
            known = _SECTION + unquote(fragment) in anchors
            return None if known else f"#{unquote(fragment)} is no heading here; correct the link"
        target = posixpath.normpath(
            posixpath.join(path_of(self.folder), normalize("NFC", relative))
        )
        page = posixpath.dirname(target) if posixpath.basename(target) in _PAGE_FILES else target
        if attribute == "href" and (page in self.paths or page in ("", ".")):
            place = f"{quote(page)}/" if page in self.paths else ""
            token.attrs[attribute] = (
                self.root + place + (f"#{_SECTION}{fragment}" if fragment else "")
            )
            return None
        if target.startswith(("..", "/")):
            return f"{relative} is outside the course; copy the file in, or give a full address"
        spellings = [normalize(form, relative) for form in ("NFC", "NFD")]
        name = next(filter(self.folder.has, spellings), None)
        if name is None:
            nearby = self.folder.names("*") + [f"{self.root}{path}/" for path in self.paths]
            return f"{relative} does not exist" + (suggestion(relative, nearby) or "; add it")
        if (content := self.folder.binary(name)) is not None:
            path = asset_path(spellings[0], content)
            self.assets[path] = content
            token.attrs[attribute] = self.root + path
        return None
