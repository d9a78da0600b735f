"""Keeps the numbers of the game master's entities out of what players are shown.

Their rolls and changes are left out. In the rules' own sentences, a `?` stands for each number
that could have been worked out from a private field, and every word stays.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from houserule.ir import code, effects, walk
from houserule.ir.program import Field, Program
from houserule.ir.secrecy import Derived
from houserule.ir.types import DICE, NUMBER, TEXT, innermost
from houserule.runtime.outputs import (
    ChangeOutput,
    DurationOutput,
    EventOutput,
    Output,
    Prompt,
    PromptOutput,
    RollOutput,
    SayOutput,
    ThresholdOutput,
)
from houserule.session.scene import Scene

# A sentence as its author wrote it: fixed words, and for each value whether it is private.
Template = list[str | bool]
Asked = TypeVar("Asked", Prompt, PromptOutput)


def for_players(outputs: Iterable[Output], scene: Scene) -> Iterator[Output]:
    """`outputs` have no secrets. Where the plan names no players, they are all shown."""
    events = scene.game.rules.program.inputs
    for output in outputs:
        match output:
            case _ if scene.plan.player is None:
                yield output
            case RollOutput(by=id) | ChangeOutput(entity=str(id)) | DurationOutput(entity=str(id)):
                if not scene.is_game_masters(id):
                    yield output
            case SayOutput():
                yield replace(output, text=_veiled(output.text, output.rule, scene))
            case PromptOutput():
                yield veiled_prompt(output, scene)
            case EventOutput(depth=0, name=name, fields=fields) if name in events:
                declared = events[name].fields
                told = (
                    key for key in fields if innermost(declared[key].type) not in (NUMBER, DICE)
                )
                words = {key: fields[key] for key in told if isinstance(fields[key], str | bool)}
                yield replace(output, fields=words)
            case ThresholdOutput():
                pass
            case _:
                yield output


def veiled_prompt(prompt: Asked, scene: Scene) -> Asked:
    options = (replace(e, text=_veiled(e.text, prompt.name, scene)) for e in prompt.options)
    return replace(prompt, text=_veiled(prompt.text, prompt.name, scene), options=tuple(options))


def _veiled(text: str, rule: str | None, scene: Scene) -> str:
    templates = _templates(scene.game.rules.program, scene.plan.private_fields).get(rule or "", [])
    spans = [span for each in templates if (span := _private_span(text, each))]
    if not spans:
        return text
    start, end = min(span[0] for span in spans), max(span[1] for span in spans)
    # The digits in a name are not a number.
    names = sorted((each["name"] for each in scene.entities.values()), key=len, reverse=True)
    pattern = "|".join([*(rf"\b{re.escape(each)}\b" for each in names if each), r"([0-9]+)"])
    return re.sub(
        pattern, lambda n: "?" if n[1] and start < n.end() and n.start() < end else n[0], text
    )


def _private_span(text: str, template: Template) -> tuple[int, int] | None:
    """All of the text that a private value could fill, if the template could have made it."""
    start, end = 0, len(text)
    for part in template[: template.index(True)]:
        if isinstance(part, str):
            if (found := text.find(part, start)) < 0:
                return None
            start = found + len(part)
    for part in template[::-1][: template[::-1].index(True)]:
        if isinstance(part, str) and (end := text.rfind(part, start, end)) < 0:
            return None
    return start, end


@lru_cache(maxsize=4)
def _templates(program: Program, private: frozenset[Field]) -> dict[str, list[Template]]:
    """The sentences with a private value in them, by the rule, blow or prompt that has them."""
    derived = Derived(program, private)

    def parts(text: code.Expression) -> Template:
        match text:
            case code.Constant(str(words)) if text.type == TEXT:
                return [words]
            case code.Apply("text", operands):
                return [part for each in operands for part in parts(each)]
        return [derived.taints(text)]

    def said(*blocks: code.Block) -> list[code.Expression]:
        found = (each for block in blocks for each in walk.statements(block))
        return [each.text for each in found if isinstance(each, code.Say)]

    events = program.events.values()
    texts = [(rule.name, said(rule.body)) for each in events for rule in each.rules]
    texts += [(blow.name, said(blow.body)) for each in events for blow in each.blows.values()]
    for name, prompt in program.prompts.items():
        asked = [prompt.text, *(each.text for each in prompt.options)]
        texts.append((name, asked + said(*effects.bodies(prompt))))
    found: dict[str, list[Template]] = {}
    for name, each in texts:
        found.setdefault(name, []).extend(t for t in map(parts, each) if True in t)
    return found
