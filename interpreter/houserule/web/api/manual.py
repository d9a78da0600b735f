"""The manual's pages as HTML, to be read beside the editor."""

import base64
import posixpath
import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from houserule import bundled
from houserule.errors import Unreadable
from houserule.web.dispatcher import Workbench, route


@route
def page(bench: Workbench, name: str) -> str:
    """A link to another page becomes `#page#heading`, which the workbench follows itself."""
    docs = bundled.folder("docs")
    pages = {file.relative_to(docs).as_posix(): file for file in docs.rglob("*.md")}
    if name not in pages:
        raise Unreadable(f"the manual has no page `{name}`")
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(pages[name].read_text("utf-8"))
    for opening, inline in pairwise(tokens):
        if opening.type == "heading_open":
            opening.attrSet("data-heading", _slug(inline))
        for child in inline.children or ():
            if child.type == "image":
                picture = (pages[name].parent / str(child.attrs["src"])).read_bytes()
                child.attrSet("src", f"data:image/png;base64,{base64.b64encode(picture).decode()}")
            elif child.type == "link_open":
                _redirect(child, name, set(pages))
    return str(markdown.renderer.render(tokens, markdown.options, {}))


def _slug(heading: Token) -> str:
    words = "".join(child.content for child in heading.children or ()).lower()
    return re.sub(r"[^\w\- ]", "", words).replace(" ", "-")


def _redirect(link: Token, here: str, pages: set[str]) -> None:
    address = str(link.attrs.pop("href"))
    path, _, heading = address.partition("#")
    target = posixpath.normpath(posixpath.join(posixpath.dirname(here), path)) if path else here
    if address.startswith("https://"):
        link.attrs |= {"href": address, "target": "_blank", "rel": "noreferrer"}
    elif target in pages:
        link.attrSet("href", f"#{target}#{heading}")
