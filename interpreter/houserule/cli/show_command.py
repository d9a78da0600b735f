"""`houserule show`: what is in force once every variant has had its say, and where it came from."""

import argparse
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from houserule.cli import options
from houserule.cli.terminal import styled
from houserule.diagnostics import Span, padded, printable, width
from houserule.errors import Unreadable
from houserule.game.ruleset import Ruleset
from houserule.ir.dump import dump
from houserule.ir.lower import Lowering
from houserule.ir.program import Event
from houserule.ir.types import TEXT, present, written
from houserule.linker.linker import Entry, Key, Linked, kind_of
from houserule.lsp import quoting
from houserule.names import closest, fold, listed
from houserule.runtime.showing import shown
from houserule.syntax import nodes

# What is declared, and where it came from. A blank line is two empty texts.
Line = tuple[str, str]

_OTHERS: dict[str, tuple[type[nodes.Named], ...]] = {
    "Tables": (nodes.Table,),
    "Prompts": (nodes.Prompt,),
    "Types": (nodes.Entity, nodes.Record, nodes.Enum),
    "Tracks": (nodes.Track,),
    "Defines": (nodes.Define,),
    "Questions": (nodes.Question,),
}
# A longer line sticks out, rather than push every other origin off the screen.
_WIDEST = 48


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_rules(parser)
    parser.add_argument(
        "name",
        metavar="NAME",
        nargs="?",
        help="print this rule, table, prompt or other declaration, ready to copy into a variant",
    )
    parser.add_argument(
        "--ir",
        action="store_true",
        help="for debugging: the lowered events and prompts",
    )


def run(arguments: argparse.Namespace) -> int:
    view = _View(*options.link_rules(arguments))
    if arguments.ir:
        lowering = Lowering(view.rules.program)
        owners = (each for each in view.rules.program.owners if arguments.name in (None, each.name))
        print(printable("\n\n".join(dump(lowering.function(each)) for each in owners)))
        return 0
    if arguments.name is not None:
        print(printable("\n".join(view.named(arguments.name))), end="")
        return 0
    print(styled(printable(view.heading()), "bold", sys.stdout))
    for line in _aligned(list(view.overview())):
        text = printable(line)
        print(text if line[:1] in ("", " ") else styled(text, "bold", sys.stdout))
    return 0


@dataclass(frozen=True)
class _View:
    linked: Linked
    rules: Ruleset

    def heading(self) -> str:
        about = self.linked.top.about
        bases = [each.about for each in self.linked.others]
        title = f": {about.title}" if about.title else ""
        built_on = f"\nBuilt on {listed((base.name for base in bases), 'and')}." if bases else ""
        return about.name + title + built_on

    def overview(self) -> Iterator[Line]:
        settings = [
            (f"  {entry.node.name.text} = {self._value(entry)}", self._origin(entry))
            for entry in self.linked.each(nodes.Setting)
        ]
        yield from _section("Settings", settings)
        for event in self.rules.program.events.values():
            if not (entry := self.linked.entries.get(("event", event.name))) and not event.rules:
                continue
            kind = {"input": "event", "internal": "internal event", "built in": "event"}
            origin = self._origin(entry) if entry else "built in"
            yield from [("", ""), (f"{kind.get(event.kind, event.kind)} {event.name}", origin)]
            yield from self._running_order(event)
        for heading, kinds in _OTHERS.items():
            entries = [entry for kind in kinds for entry in self.linked.each(kind)]
            yield from _section(heading, [line for entry in entries for line in self._other(entry)])
        keys = ", ".join(key.replace("_", "-") for key in self.rules.presets)
        wrapped = textwrap.wrap(keys, 96, break_on_hyphens=False)
        yield from _section("Presets", [(f"  {line}", "") for line in wrapped])
        yield from _section("Removed", [(f"  {what}", at) for _, what, at in self._removals()])

    def named(self, name: str) -> list[str]:
        """A name may stand for several things, such as an event and an enum."""
        entries = [each for key, each in self.linked.entries.items() if fold(key[1]) == fold(name)]
        texts = [self._quoted(entry) for entry in entries] + [
            f"# {what} was removed at {at}\n"
            for removed, what, at in self._removals()
            if fold(removed) == fold(name)
        ]
        if not texts:
            raise Unreadable(f"`{self.rules.name}` declares no `{name}`", cure=self._cure(name))
        return texts

    def _cure(self, name: str) -> str:
        for (_, owner), entry in self.linked.entries.items():
            for part_name, part in entry.parts.items():
                if fold(part_name) == fold(name):
                    return f"the {kind_of(part.node)} `{part_name}` is part of `{owner}`; show that"
        near = closest(name, (key[1] for key in self.linked.entries))
        return f"did you mean `{near}`?" if near else "leave NAME out to see all that it declares"

    def _quoted(self, entry: Entry[Any]) -> str:
        node, program = entry.node, self.rules.program
        kind, name = kind_of(node), node.name.text
        notes = [f"From {self._origin(entry)}"]
        if isinstance(node, nodes.Setting):
            text = self._setting(entry)
        elif isinstance(node, nodes.Entity | nodes.Record | nodes.Event | nodes.Enum):
            notes.append(f"A variant adds to it with `amend {kind} {name}:`.")
            text = quoting.declaration(entry, program)
        else:
            text = quoting.declaration(entry, program, "" if kind == "track" else "replace ")
        order = []
        if isinstance(node, nodes.Event | nodes.Threshold):
            order = _aligned(list(self._running_order(program.events[name])))
        after = ["", "# It runs:", *(f"# {line}" for line in order)] if order else []
        return "\n".join([*quoting.comment("\n".join(notes)), text.rstrip("\n"), *after, ""])

    def _setting(self, entry: Entry[nodes.Setting]) -> str:
        name = entry.node.name.text
        type = written(self.rules.program.settings[name].type)
        given = f"\nWith --set it is {self._value(entry)}." * (name in self.rules.chosen)
        notes = quoting.comment(f"setting {name}: {type}{given}")
        return "\n".join([*notes, quoting.setting(entry)])

    def _value(self, entry: Entry[nodes.Setting]) -> str:
        setting = self.rules.program.settings[entry.node.name.text]
        value = self.rules.machine.values[setting]
        text = shown(setting.type, value, self.rules.limits.text)
        return f'"{text}"' if present(setting.type) == TEXT and value is not None else text or "[]"

    def _running_order(self, event: Event) -> Iterator[Line]:
        def phase(name: str) -> list[tuple[str, Key]]:
            return [(name, ("rule", rule.name)) for rule in event.rules if rule.phase == name]

        for step, key in (
            *(("blow", (f"blow on {event.name}", name)) for name in event.blows),
            *phase("before"),
            *phase("on"),
            *(("threshold", ("event", each.name)) for each in event.thresholds),
            *phase("after"),
        ):
            entry = self.linked.entries[key]
            default = " (default)" * getattr(entry.node, "default", False)
            yield f"  {step:10}{key[1]}{default}", self._origin(entry)

    def _other(self, entry: Entry[Any]) -> Iterator[Line]:
        kind, name = kind_of(entry.node), entry.node.name.text
        yield f"  {kind} {name}", self._origin(entry)
        for option, part in entry.parts.items() if kind == "prompt" else ():
            yield f"    option {option}{' (default)' * part.node.default}", self._origin(part)

    def _removals(self) -> Iterator[tuple[str, str, str]]:
        """The name of each thing that is gone, what it was, and the place that removed it."""
        gone = {change.span for change in self.linked.removed.values()}
        for layer in self.linked.layers:
            for node in layer.declarations:
                if isinstance(node, nodes.Remove) and node.name.span in gone:
                    yield node.name.text, f"{node.kind} {node.name.text}", self._place(node.span)
                elif isinstance(node, nodes.AmendPrompt):
                    prompt = self.linked.entries.get(("prompt", node.name.text))
                    for name in node.removed:
                        if prompt and name.text not in prompt.parts:
                            what = f"option {name.text} of {node.name.text}"
                            yield name.text, what, self._place(name.span)

    def _origin(self, entry: Entry[Any]) -> str:
        words = [self._place(entry.span)]
        if replaced := [self._place(old.name.span) for old in entry.replaced]:
            words.append(f"replaces {listed(replaced[::-1], 'and')}")
        is_setting = isinstance(entry.node, nodes.Setting)
        if changes := [self._place(span) for span in self._amendments(entry)]:
            words.append(f"{'set' if is_setting else 'amended'} at {listed(changes, 'and')}")
        if is_setting and entry.node.name.text in self.rules.chosen:
            words.append("changed by --set")
        return ", ".join(words)

    def _amendments(self, entry: Entry[Any]) -> list[Span]:
        """Where it was amended. Of several fields or options from one file, the first."""
        whole, by_file = entry.node.span, {}
        for span in reversed([part.span for part in entry.parts.values()]):
            if span.source is not whole.source or not whole.start <= span.start < whole.end:
                by_file[span.source] = span
        return [*(change.span for change in entry.amendments), *reversed(by_file.values())]

    def _place(self, span: Span) -> str:
        """File and line, and the ruleset too where the file's name does not tell it."""
        owner = next(
            layer.about.name
            for layer in self.linked.layers
            if any(file.span.source is span.source for file in layer.files)
        )
        return span.place if owner in span.source.name else f"{span.place} ({owner})"


def _section(heading: str, lines: list[Line]) -> list[Line]:
    return [("", ""), (heading, ""), *lines] if lines else []


def _aligned(lines: list[Line]) -> list[str]:
    margin = min(_WIDEST, max((width(what) for what, _ in lines), default=0))
    return [f"{padded(what, margin)}  {at}".rstrip() for what, at in lines]
