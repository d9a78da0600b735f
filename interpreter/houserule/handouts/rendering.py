"""Prints a handout. Whatever an author wrote stays text: it can add no markup, link or script."""

import marshal
import re
from functools import cache
from typing import Any, Literal

import jinja2
from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from houserule.cache import remember
from houserule.diagnostics import printable
from houserule.game.ruleset import Ruleset
from houserule.handouts.outline import Outline
from houserule.handouts.players import players_page
from houserule.handouts.reference import reference_page
from houserule.linker.linker import Linked
from houserule.runtime.bytecode import PYTHON

# The one piece of Markdown that `##` text may use: a name between backticks.
_NAME = re.compile(r"`([\w .,:+()\[\]-]+)`")
_MARKUP = re.compile(r"[\\`*\[\]|~{}$#]|(?<![^\W_])_|_(?![^\W_])|^[-+=:](?!\d)|(?<=:):")
_LIST_NUMBER = re.compile(r"^(\d+)(?=[.)](?: |$))")


def handout(
    linked: Linked,
    rules: Ruleset,
    format: Literal["markdown", "html"],
    *,
    changes: bool = False,
    reference: bool = False,
) -> str:
    """`rules` is what `linked` was built into, with the settings that are to be shown."""
    template = environment_for(format).get_template(f"handout.{format}.jinja")
    page = (reference_page if reference else players_page)(Outline(linked, rules, changes))
    return printable(template.render(page=page))


class _Templates(PackageLoader):
    """Compiles each through the cache."""

    def load(self, environment: Environment, name: str, globals: Any = None) -> Template:
        source, file, _ = self.get_source(environment, name)
        key = "template", jinja2.__version__, PYTHON, environment.autoescape, name, source
        code = remember(key, lambda: marshal.dumps(environment.compile(source, name, file)))
        return Template.from_code(environment, marshal.loads(code), globals or {})


@cache
def environment_for(format: str) -> Environment:
    environment = Environment(
        loader=_Templates("houserule.handouts"),
        autoescape=format == "html",
        finalize=None if format == "html" else _as_markdown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["prose"] = _as_html
    return environment


def _as_html(text: str) -> Markup:
    return Markup(_NAME.sub(r"<code>\1</code>", str(escape(text))))


def _as_markdown(value: object) -> str:
    pieces = _NAME.split(" ".join(str(value).split()))
    for index, piece in enumerate(pieces):
        if index % 2:
            pieces[index] = f"`{piece}`"
        else:
            plain = piece.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
            pieces[index] = _MARKUP.sub(r"\\\g<0>", plain)
    return _LIST_NUMBER.sub(r"\1\\", "".join(pieces))
