"""Reads what is typed at a prompt: real dice, or a choice with a description."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from houserule.columns import columns
from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid
from houserule.literals import read_number
from houserule.names import closest, fold, listed
from houserule.repl.words import unquoted
from houserule.runtime.outputs import Prompt
from houserule.runtime.reading import quoted
from houserule.session.controls import as_text
from houserule.session.rolls import Roll, read_dice
from houserule.session.seats import Seat
from houserule.transcript.transcript import Line

TOTAL = re.compile(r"total\s+", re.IGNORECASE)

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


def give(seat: Seat, text: str) -> Iterator[Line | Diagnostic]:
    """Answer what waits with a typed line."""
    prompt, slip = seat.asked(), None
    if prompt.kind != "roll":
        reply = read_reply(prompt, text)
    else:
        roll, total = Roll.of(seat.session, prompt, players=not seat.is_master), TOTAL.match(text)
        reply = Reply(roll.from_total(text[total.end() :])) if total else read_reply(prompt, text)
        slip = None if total else roll.slip(text)
    yield from seat.answer(reply.choice, reply.note)
    if slip:
        yield Diagnostic(slip, severity="warning")


def offer(prompt: Prompt | None) -> list[Line]:
    """The options of a prompt. Its question is already in the transcript."""
    if prompt is None or not prompt.options:
        return []
    default, rows = as_text(prompt.default), []
    for place, option in enumerate(prompt.options, start=1):
        number = f"{place:>{len(str(len(prompt.options)))}} " * is_numbered(prompt)
        text = "" if fold(option.text) == fold(option.name) else option.text
        text += " (default)" * (option.name == default)
        rows.append((number + option.name, text.strip()))
    return [Line(f"    {line}", "prompt") for line in columns(rows)]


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
