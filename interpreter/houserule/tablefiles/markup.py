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

# Obsidian's dice roller names a table by its note, and then its heading or its block's id.
TABLE_LINK = re.compile(
    r"`dice(?:[-+]|-mod)?: ?(?P<times>[\dd+-]*) ?"
    r"\[\[(?:[^\[\]|]*[#^])?(?P<table>[^\[\]|#^]+)(?:\|[^\[\]]*)?\]\][^`]*`"
)
_NOT_COMMONMARK = [
    (re.compile(pattern), spelling)
    for pattern, spelling in [
        # Obsidian's links and dice roller, and Homebrewery's styled spans.
        (r"\[\[[^\[\]|#^]*[#^]+([^\[\]|]+)\]\]", r"\1"),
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
        # How many sections are open, from the one that Foundry shows only to the game master.
        self.secret = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.hidden = tag in _HIDDEN
        if tag == "section":
            classes = (dict(attrs).get("class") or "").split()
            self.secret += bool(self.secret or ("secret" in classes and "revealed" not in classes))
        if _BREAKING.fullmatch(tag):
            self.pieces.append(" ")
        elif not (self.hidden or self.secret or attrs or _INLINE.fullmatch(tag)):
            # Not a tag at all, but a blank to fill in: "You owe <name> a favour".
            self.pieces.append(self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        self.hidden = False
        self.secret -= bool(self.secret and tag == "section")
        if _BREAKING.fullmatch(tag):
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        if not (self.hidden or self.secret):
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
    text = TABLE_LINK.sub(_rolling_on, text)
    for pattern, spelling in _NOT_COMMONMARK:
        text = pattern.sub(spelling, text)
    return words_of_html(_inline().renderInline(text))


def _rolling_on(link: re.Match[str]) -> str:
    times = f"{link['times']} times " if link["times"] not in ("", "1", "1d") else ""
    return f"Roll {times}on {link['table']}"


@cache
def _inline() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark")
