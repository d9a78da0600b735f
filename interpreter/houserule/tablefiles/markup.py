"""The words that a reader sees in a piece of HTML or Markdown."""

import re
from functools import cache
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from houserule.tablefiles.sheets import tidy

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_BREAKING = re.compile(r"p|br|hr|div|li|[uod]l|d[td]|h[1-6]|t[rdh]|table|blockquote|section|pre")
_INLINE = re.compile(
    r"a|abbr|b|big|center|cite|code|del|em|font|i|img|ins|kbd|mark|s|small|span|strike|strong"
    r"|su[bp]|t(?:head|body|foot)|u|wbr"
)
_HIDDEN = ("script", "style")

_NOT_COMMONMARK = [
    (re.compile(pattern), spelling)
    for pattern, spelling in [
        # Obsidian's links and dice roller, and Homebrewery's styled spans.
        (r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]|]+)\]\]", r"\1"),
        (r"`dice: ?([^`|]+)(?:\|[^`]*)?`", r"\1"),
        (r"\{\{[^\s{}]* ([^{}]*)\}\}", r"\1"),
        # Two products in one cell are not emphasis.
        (r"(?<=[\d)])\*(?=[\d(])", r"\\*"),
    ]
]


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.hidden = tag in _HIDDEN
        if _BREAKING.fullmatch(tag):
            self.pieces.append(" ")
        elif not (self.hidden or attrs or _INLINE.fullmatch(tag)):
            # Not a tag at all, but a blank to fill in: "You owe <name> a favour".
            self.pieces.append(self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        self.hidden = False
        if _BREAKING.fullmatch(tag):
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        if not self.hidden:
            self.pieces.append(data)


def words_of_html(html: str) -> str:
    words = _Words()
    # HTMLParser fails an assertion on a marked section that it does not know.
    words.feed(html.replace("<![", "&lt;!["))
    words.close()
    return tidy("".join(words.pieces))


def words_of_markdown(text: str) -> str:
    if not re.search(r"[*_`\[<&\\{]", text):
        return tidy(text)
    for pattern, spelling in _NOT_COMMONMARK:
        text = pattern.sub(spelling, text)
    return words_of_html(_inline().renderInline(text))


@cache
def _inline() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark")
