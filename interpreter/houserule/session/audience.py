"""Keeps the numbers of the game master's entities out of what players are shown."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from houserule.runtime.outputs import (
    ChangeOutput,
    DurationOutput,
    EventOutput,
    Output,
    PromptOutput,
    RollOutput,
    SayOutput,
    ThresholdOutput,
)
from houserule.session.scene import Scene

_CLAUSE_END = re.compile(r"(?<=[:;,.!?])\s+")


def for_players(outputs: Iterable[Output], scene: Scene) -> Iterator[Output]:
    """`outputs` have no secrets. Where the plan names no players, they are all shown."""
    for output in outputs:
        match output:
            case _ if scene.plan.player is None:
                yield output
            case RollOutput(by=id) if scene.is_game_masters(id):
                pass
            case ChangeOutput(entity=str(id)) | DurationOutput(entity=str(id)) if (
                scene.is_game_masters(id)
            ):
                pass
            case SayOutput() | PromptOutput():
                if text := without_numbers(output.text, scene):
                    yield replace(output, text=text)
            case EventOutput(depth=0, name=name) if name not in ("enter", "leave", "override"):
                fields = {key: each for key, each in output.fields.items() if _is_word(each)}
                yield replace(output, fields=fields)
            case ThresholdOutput():
                pass
            case _:
                yield output


def without_numbers(text: str, scene: Scene) -> str:
    """`19 against AC 12: a hit.` is `A hit.` Rules can say any number, so no clause keeps one.

    The digits in a name are not a number.
    """
    names = sorted({*scene.entities, *(e["name"] for e in scene.entities.values())}, key=len)
    named = re.compile("|".join(rf"(?<!\w){re.escape(each)}(?!\w)" for each in names[::-1] if each))
    clauses = _CLAUSE_END.split(text)
    kept = [each for each in clauses if not re.search(r"\d", named.sub("", each))]
    if kept == clauses:
        return text
    told = " ".join(kept).rstrip(":;,")
    return told[:1].upper() + told[1:] + "." * (told[-1:] not in ".!?")


def _is_word(value: Any) -> bool:
    return isinstance(value, str | bool) and not re.match(r"\d", str(value))
