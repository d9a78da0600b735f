"""Reads what is typed at a prompt: real dice, or a choice with a description."""

import re
from dataclasses import dataclass
from typing import Any

from houserule.errors import Invalid
from houserule.literals import read_number
from houserule.names import closest, fold, listed
from houserule.repl.words import unquoted
from houserule.runtime.outputs import Prompt
from houserule.runtime.reading import quoted
from houserule.session.rolls import read_dice

_BREAK = re.compile(r"[\s:,.;]+|$")
_LONGEST_OPTION = 30


@dataclass(frozen=True)
class Reply:
    """As `Game.answer` takes it."""

    choice: Any = None
    note: str | None = None


def read_reply(prompt: Prompt, line: str) -> Reply:
    """An empty line takes the default. Raises `Invalid`."""
    text = line.strip()
    if not text:
        return Reply()
    if prompt.kind == "roll":
        return Reply(read_dice(text))
    if takes_text(prompt):
        return Reply(unquoted(text))
    if found := leading_option(prompt, text):
        return Reply(found[0], unquoted(found[1]) or None)
    if unquoted(text) != text or text.startswith(":"):
        return Reply(None, unquoted(text.removeprefix(":")) or None)
    first, *rest = text.split(maxsplit=1)
    first = first.rstrip(":,.;")
    note = unquoted("".join(rest)) or None
    if not prompt.options:
        return Reply(first, note)
    place = read_number(first)
    if place is not None and is_numbered(prompt) and 1 <= place <= len(prompt.options):
        return Reply(prompt.options[place - 1].name, note)
    names = [each.name for each in prompt.options]
    near = closest(first, names) if place is None else None
    offer = f"choose from {listed(f'`{name}`' for name in names)}"
    if is_numbered(prompt):
        offer += f", or 1 to {len(names)}"
    raise Invalid(
        f"{quoted(first)} is not on offer for `{prompt.name}`",
        cure=f"did you mean `{near}`?" if near else offer,
    )


def leading_option(prompt: Prompt, text: str) -> tuple[str, str] | None:
    """The option that a text begins with, by name or in its own words, and the rest of the text."""
    names = {fold(each.text): each.name for each in prompt.options if not _is_number(each.text)}
    names |= {fold(each.name): each.name for each in prompt.options}
    if whole := names.get(fold(unquoted(text))):
        return whole, ""
    breaks = [
        found for found, _ in zip(_BREAK.finditer(text), range(_LONGEST_OPTION), strict=False)
    ]
    for found in reversed(breaks):
        if found.start() and (name := names.get(fold(text[: found.start()]))):
            return name, text[found.end() :]
    return None


def is_numbered(prompt: Prompt) -> bool:
    """Options that are themselves numbers get no second number."""
    return not any(_is_number(each.name) for each in prompt.options)


def takes_text(prompt: Prompt) -> bool:
    return prompt.kind == "value" and not prompt.options and isinstance(prompt.default, str)


def _is_number(text: str) -> bool:
    return read_number(text) is not None
