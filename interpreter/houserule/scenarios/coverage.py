"""Which parts of a ruleset its scenarios reached, read from the reasons in their traces."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from houserule.diagnostics import Source, Span
from houserule.ir import code
from houserule.ir.program import Blow, Program, Rule
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.linker.layers import Layers
from houserule.linker.linked import as_written
from houserule.loader.checking import with_partners
from houserule.loader.compiling import compiled
from houserule.runtime.outputs import Reason

# Each load has sources of its own, so a part is known by its kind, its file and its offset.
File = tuple[str, str]
Key = tuple[str, File, int]


@dataclass(frozen=True)
class Part:
    what: str
    words: str
    span: Span


def own_parts(rules: Path, addons: Iterable[str] = ()) -> tuple[str, list[Part]]:
    """The rules' name, and what they and their glue declare themselves, by file and line."""
    from houserule.linker.parsing import parse_layers

    files = Files(DEFAULT_LIMITS)
    alone = Layers(files, files.find(rules), files.find_all(addons))
    parts: dict[Key, Part] = {}
    for read in alone, *with_partners(alone, []):
        program = compiled(read).program
        parse_layers(read)
        layers = (each for each in read.layers if each.ruleset is read.top)
        own = {_file(source) for layer in layers for source in layer.sources}
        parts |= {key(part): part for part in parts_of(program) if _file(part.span.source) in own}
    return alone.top.about.name, sorted(parts.values(), key=lambda part: key(part)[1:])


def key(part: Part | Reason) -> Key:
    return part.what, _file(part.span.source), part.span.start


def _file(source: Source) -> File:
    """A table's source has no path, and may be one of a workbook's sheets, so its text tells."""
    return (source.path, "") if source.path else (os.path.basename(source.name), source.text)


def parts_of(program: Program) -> Iterator[Part]:
    for event in program.events.values():
        for what, owners in ("blow", event.blows.values()), ("rule", event.rules):
            for owner in (each for each in owners if not getattr(each, "implied", False)):
                name = _called(owner)
                yield Part(what, f"{what} {name}", owner.span)
                yield from _branches(owner.body, name)
        for threshold in event.thresholds:
            yield Part("threshold", f"threshold {threshold.name}", threshold.span)
    for prompt in program.prompts.values():
        for option in prompt.options:
            yield Part("option", f"option {option.name} of {prompt.name}", option.span)
            yield from _branches(option.body, prompt.name)
        if prompt.answer:
            yield from _branches(prompt.answer.body, prompt.name)
    for table in program.tables.values():
        # A table by name is a catalogue: nobody wants a scenario for every weapon in it.
        if table.key != "name":
            for row in table.rows:
                yield Part("row", f"row {row.key} of {table.name}", row.span)


def _called(owner: Rule | Blow) -> str:
    """A member's rule has no name that its author knows."""
    if not (isinstance(owner, Rule) and owner.member):
        return as_written(owner.name)
    return f"`{' '.join(owner.span.text.split())}` of {as_written(owner.member.name)}"


def _branches(block: code.Block, owner: str) -> Iterator[Part]:
    for statement in block:
        match statement:
            case code.If():
                for branch in statement.branches:
                    opening = branch.span.source.line(branch.span.line).text.strip().rstrip(":")
                    if not statement.implied:
                        yield Part("branch", f"branch `{opening}` of {owner}", branch.span)
                    yield from _branches(branch.body, owner)
            case code.For() | code.Repeat() | code.Scope():
                yield from _branches(statement.body, owner)
