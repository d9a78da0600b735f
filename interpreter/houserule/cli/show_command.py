"""`houserule show`: what is in force once every variant has had its say, and where it came from."""

import argparse
import sys
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from houserule.cli import options, show_members
from houserule.cli.terminal import styled
from houserule.diagnostics import Source, Span, padded, printable, width
from houserule.errors import Unreadable
from houserule.game.ruleset import Ruleset
from houserule.ir.dump import dump
from houserule.ir.lower import Lowering
from houserule.ir.program import Event, Kind, Rule, Step
from houserule.ir.types import TEXT, present, written
from houserule.linker.linked import Entry, Key, Linked, as_written, kind_of
from houserule.lsp import quoting
from houserule.names import closest, fold, listed, slug
from houserule.runtime.showing import shown
from houserule.syntax import nodes
from houserule.syntax.tokens import classify

# What is declared, and where it came from. A blank line is two empty texts.
Line = tuple[str, str]

_OTHERS: dict[str, tuple[type[nodes.Named], ...]] = {
    "Tables": (nodes.Table,),
    "Prompts": (nodes.Prompt,),
    "Types": (nodes.Entity, nodes.Kind, nodes.Record, nodes.Enum),
    "Modifiers": (nodes.Modifier,),
    "Tracks": (nodes.Track,),
    "Defines": (nodes.Define,),
    "Questions": (nodes.Question,),
    "Situations": (nodes.Situation,),
}
# A longer line sticks out, rather than push every other origin off the screen.
_WIDEST = 48


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_rules(parser)
    parser.add_argument(
        "name",
        metavar="NAME",
        nargs="?",
        help="print this rule, table, member or other declaration, ready to copy into a variant",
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
            for entry in filter(self._is_listed, self.linked.each(nodes.Setting))
        ]
        yield from _section("Settings", settings)
        for event in self.rules.program.events.values():
            entry = self.linked.entries.get(("event", event.name))
            lines = list(self._running_order(event, brief=True))
            if not (self._is_listed(entry) if entry else lines):
                continue
            kind = {"input": "event", "internal": "internal event", "built in": "event"}
            origin = self._origin(entry) if entry else "built in"
            yield from [("", ""), (f"{kind.get(event.kind, event.kind)} {event.name}", origin)]
            yield from lines
        for each in self.rules.program.kinds.values():
            yield from _section(f"Members of {as_written(each.name)}", list(self._members(each)))
        for heading, kinds in _OTHERS.items():
            entries = [e for kind in kinds for e in self.linked.each(kind) if self._is_listed(e)]
            yield from _section(heading, [line for entry in entries for line in self._other(entry)])
        yield from _section("Presets", _wrapped(k.replace("_", "-") for k in self.rules.presets))
        yield from _section("Removed", [(f"  {what}", at) for _, what, at in self._removals()])

    def named(self, name: str) -> list[str]:
        """A name may stand for several things, such as an event and an enum."""
        entries = [each for key, each in self.linked.entries.items() if slug(key[1]) == slug(name)]
        texts = [self._quoted(entry) for entry in entries]
        for kind in self.rules.program.kinds.values():
            keys = (key for key in show_members.plain_members(kind) if slug(key) == slug(name))
            texts += (show_members.plain_text(kind, key, self.rules) for key in keys)
        texts += [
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
        listed_names = (key[1] for key, e in self.linked.entries.items() if self._is_listed(e))
        near = closest(name, (each for each in listed_names if " " not in each))
        return f"did you mean `{near}`?" if near else "leave NAME out to see all that it declares"

    def _quoted(self, entry: Entry[Any]) -> str:
        node, program = entry.node, self.rules.program
        kind, name = kind_of(node), node.name.text
        notes = [f"From {self._origin(entry)}"]
        if entry.private:
            notes.append("It is private, so a variant can neither use nor replace it.")
            text = quoting.declaration(entry, program)
        elif isinstance(node, nodes.Setting):
            text = self._setting(entry)
        elif isinstance(node, nodes.Member) and entry.owner:
            notes.append(f"To change only a part of it, write `amend {kind} {name}:`.")
            text = show_members.member_text(
                entry, program.kinds[entry.owner.node.name.text], self.rules
            )
        elif self._is_kind(entry):
            notes.append(
                f"Add a member with `{name} NAME:`, and an entry with `amend kind {name}:`."
            )
            text = show_members.kind_text(entry)
        elif isinstance(node, nodes.Event) and not _is_written(node):
            notes.append(f"A variant adds to it with `amend event {name}:`.")
            text = _made_event(program.events[name])
        elif isinstance(node, nodes.Entity | nodes.Record | nodes.Event | nodes.Enum):
            notes.append(f"A variant adds to it with `amend {kind} {name}:`.")
            parts = {k: v for k, v in entry.parts.items() if self._is_named(k, v)}
            text = quoting.declaration(replace(entry, parts=parts), program)
        else:
            text = quoting.declaration(entry, program, "" if kind == "track" else "replace ")
        if hidden := self._private_names(entry):
            names = listed((f"`{each}`" for each in hidden), "and")
            notes.append(f"A copy needs its own {names}, which the original has in private.")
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

    def _is_listed(self, entry: Entry[Any]) -> bool:
        """A variant cannot name what is private, or a base's whose name another has taken."""
        is_own = entry.layer in self.linked.own and not entry.layer.bundled
        return "@" not in entry.node.name.text and (is_own or not entry.private)

    def _is_named(self, name: str, part: Entry[Any]) -> bool:
        """Whether a variant can name this field or value. Generated fields have spaces."""
        return not ({" ", "@"} & {*name} or part.private)

    def _is_kind(self, entry: Entry[Any]) -> bool:
        is_type = isinstance(entry.node, nodes.Kind | nodes.Record | nodes.Enum)
        return is_type and entry.node.name.text in self.rules.program.kinds

    def _private_names(self, entry: Entry[Any]) -> list[str]:
        """Those that its text seems to use, and that are declared outside it."""
        if entry.private or not isinstance(entry.node, nodes.Member | nodes.Rule | nodes.Define):
            return []
        words = {(span.text, kind) for span, kind in classify(Source("", entry.node.span.text))}
        return sorted(
            {
                each.span.text
                for one in self.linked.entries.values()
                for each in (one, *one.parts.values())
                if each.private and each.layer.ruleset is entry.layer.ruleset
                if (each.span.text, "name" if each is one else "field") in words
                if not _is_within(each, entry)
            }
        )

    def _running_order(self, event: Event, brief: bool = False) -> Iterator[Line]:
        """In `brief`, without the rules of bundled members, of which there are hundreds."""

        def line(label: str, key: Key, name: str = "") -> Iterator[Line]:
            entry = self.linked.entries[key]
            is_left_out = brief and entry.owner and entry.layer.bundled
            if (self._is_listed(entry) or not entry.private) and not is_left_out:
                default = " (default)" * getattr(entry.node, "default", False)
                yield f"  {label:10}{name or as_written(key[1])}{default}", self._origin(entry)

        def lines(label: str, rule: Rule, margin: str = "") -> Iterator[Line]:
            if isinstance(rule, Step):
                key, name = (f"step on {as_written(event.name)}", rule.name), as_written(rule.name)
                yield from line(label, key, f"step {as_written(event.name)}.{name}")
                yield from (each for inner in rule.rules for each in lines("", inner, "  "))
            elif not rule.implied:
                words = as_written(rule.name).split()
                yield from line(label, ("rule", rule.name), margin + " ".join(words[:2]))

        def phase(name: str) -> Iterator[Line]:
            return (e for rule in event.outline if rule.phase == name for e in lines(name, rule))

        for name in event.blows:
            yield from line("blow", (f"blow on {as_written(event.name)}", name))
        yield from (*phase("before"), *phase("on"))
        for each in event.thresholds:
            yield from line("threshold", ("event", each.name))
        yield from phase("after")

    def _members(self, kind: Kind) -> Iterator[Line]:
        """A line for each that has a block, and then the plain rows or values."""
        for entry in self.linked.each(nodes.Member):
            if entry.owner and entry.owner.node.name.text == kind.name and self._is_listed(entry):
                yield f"  {entry.node.name.text}", self._origin(entry)
        yield from _wrapped(map(slug, show_members.plain_members(kind)))

    def _other(self, entry: Entry[Any]) -> Iterator[Line]:
        kind, name = "kind" if self._is_kind(entry) else kind_of(entry.node), entry.node.name.text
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
        if not entry.parts or isinstance(entry.node, nodes.Member):
            return [change.span for change in entry.amendments]
        by_file: dict[Source, Span] = {}
        for name, part in entry.parts.items():
            # Each block of a member adds a value to its enum, which is no news.
            is_member = isinstance(part.node, nodes.Name) and self._is_kind(entry)
            if self._is_named(name, part) and not (is_member or _is_within(part, entry)):
                by_file.setdefault(part.span.source, part.span)
        return list(by_file.values())

    def _place(self, span: Span) -> str:
        """File and line, and the ruleset too where the file's name does not tell it."""
        owner = self._owners[span.source]
        return span.place if owner in span.source.name else f"{span.place} ({owner})"

    @cached_property
    def _owners(self) -> dict[Source, str]:
        return {each: layer.about.name for layer in self.linked.layers for each in layer.sources}


def _is_within(part: Entry[Any], entry: Entry[Any]) -> bool:
    whole: Span = entry.node.span
    return part.span.source is whole.source and whole.start <= part.span.start < whole.end


def _wrapped(names: Iterable[str]) -> list[Line]:
    lines = textwrap.wrap(", ".join(names), 96, break_on_hyphens=False)
    return [(f"  {line}", "") for line in lines]


def _is_written(event: nodes.Event) -> bool:
    return event.span != event.name.span and all(" " not in e.name.text for e in event.fields)


def _made_event(event: Event) -> str:
    """One that a kind or a member declares, which has no text of its own."""
    fields = (each for each in event.fields.values() if not each.internal)
    lines = [f"{quoting.INDENT}{each.name}: {written(each.type)}" for each in fields]
    head = f"{'internal ' * (event.kind == 'internal')}event {event.name}{':' * bool(lines)}"
    return "\n".join([*quoting.comment(event.doc, "##"), head, *lines])


def _section(heading: str, lines: list[Line]) -> list[Line]:
    return [("", ""), (heading, ""), *lines] if lines else []


def _aligned(lines: list[Line]) -> list[str]:
    margin = min(_WIDEST, max((width(what) for what, _ in lines), default=0))
    return [f"{padded(what, margin)}  {at}".rstrip() for what, at in lines]
