"""Spares a variant the checking of those parts of its bases that it cannot have broken.

A rule, a row or a define's value is passed over if it was sound in the bases alone, the interface
has only grown since, and its text has none of the new names. All else is checked each time. What is
left in its place serves only the rest of the check, so such a program is never played.
"""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from houserule.checker.context import Context
from houserule.checker.interface import Interface, Path, interface_of, new_words, signatures_of
from houserule.checker.outlines import Directory, Outline
from houserule.diagnostics import Span
from houserule.ir import code, effects, walk
from houserule.ir.program import Kind, Member, Prompt, Row, Rule, Table, Timer, Track
from houserule.ir.timers import timer_called
from houserule.ir.types import Declared, Entity, Record, innermost
from houserule.linker.layers import Layer
from houserule.linker.linked import Entry
from houserule.names import fold, slug
from houserule.syntax import nodes

# A kind and its member.
Name = tuple[str, str]
# The digest of a text, and a place in it.
Place = tuple[bytes, int]


class SoundRule(NamedTuple):
    """What checking a sound rule did to the rest of the check."""

    start: int
    words: str
    steps: int
    used: list[Path]
    started: list[Path]
    timers: list[str]


class SoundRow(NamedTuple):
    """A member whose row is written out, but for the rows that it names in these `tables`."""

    words: str
    tables: list[str]


class SoundValue(NamedTuple):
    words: str
    steps: int
    used: list[Path]
    needed: list[Path]
    outline: Outline


@dataclass(frozen=True)
class Soundness:
    """What a check without mistakes has shown. It is plain data."""

    interface: Interface
    signatures: Interface
    rules: dict[str, SoundRule]
    rows: dict[Name, SoundRow]
    values: dict[Place, SoundValue]

    def of_rules_alone(self) -> "Soundness":
        """For a check whose program is to have all its values."""
        return replace(self, rows={}, values={})


class Reuse:
    """Of what is `known` of some `layers`, in one check. It is made once all is declared."""

    def __init__(
        self, context: Context, known: Soundness | None = None, layers: Collection[Layer] = ()
    ) -> None:
        self._context, self._layers = context, set(layers)
        self._interface, self._signatures = interface_of(context), Interface()
        words = known and new_words(known.interface, self._interface)
        self._known = known if words is not None else None
        # A slug has `_` for each space.
        choices = "|".join(map(re.escape, sorted(words or ())))
        self._new = re.compile(rf"(?<![^\W_])(?:{choices})(?![^\W_])") if words else None
        self.rows_passed_over: dict[Name, SoundRow] = {}
        self._fixed: dict[Record, bool] = {}
        self._carried: dict[str, SoundRule] = {}
        self._checked: list[tuple[nodes.Rule, Rule, int, set[Any]]] = []
        self._directory = Directory(context.program)
        self._values: dict[Place, SoundValue] = {}
        self._inferred: list[tuple[Span, code.Expression, int, set[Any], list[Declared]]] = []

    @property
    def lacks_values(self) -> bool:
        return bool(self._values or self.rows_passed_over)

    @property
    def was_mistaken(self) -> bool:
        """Whether values were passed over that must be checked after all."""
        return self.lacks_values and (self._known is None or self._context.has_cycle)

    def is_untouched(self, layer: Layer, words: str) -> bool:
        """Whether a text of that layer, as a slug, means what it did in the base alone."""
        is_known = self._known is not None and layer in self._layers
        return is_known and not (self._new and self._new.search(words))

    def passes_over_row(self, kind: Kind, member: Member) -> bool:
        """If so, the tables that it names have been asked for, as they would have been."""
        context, block = self._context, self._context.member_entries[member]
        row = self._known and self._known.rows.get((kind.name, member.name))
        if not (row and self.is_untouched(block.layer, row.words)):
            return False
        if not self._layers.issuperset(each.layer for each in block.amendments):
            return False
        if not self._has_fixed_defaults(kind.type, member.span):
            return False
        for name in row.tables:
            context.need(context.program.tables[name], member.span)
        self.rows_passed_over[kind.name, member.name] = row
        return True

    def _has_fixed_defaults(self, type: object, span: Span) -> bool:
        """All that a row could leave unsaid. That can close a cycle which the row would not."""
        if not isinstance(type, Record):
            return True
        if type not in self._fixed:
            context, fields = self._context, type.fields.values()
            defaults = [e.default for e in fields if context.need(e, span) and e.default]
            causes = (cause for each in defaults for cause in context.reads(each))
            self._fixed[type] = not any(
                isinstance(each, Track | Entity) for each in causes
            ) and all(self._has_fixed_defaults(innermost(each.type), span) for each in fields)
        return self._fixed[type]

    def value(
        self, layer: Layer, node: nodes.Expression, check: Callable[[], code.Expression]
    ) -> code.Expression:
        """What `check` gives, or a stand-in. Nothing may look into it, but to see what it reads."""
        context, span, things = self._context, node.span, self._directory.things
        place = span.source.digest, span.start
        known = self._known and self._known.values.get(place)
        if known and self.is_untouched(layer, known.words):
            for each in known.needed:
                context.need(things[each], span)
            context.spend(known.steps, span)
            context.used.update(things[each] for each in known.used)
            self._values[place] = known
            return self._directory.stand_in(known.outline, span)
        outer, (context.used, context.needed) = (context.used, context.needed), (set(), [])
        before, mistakes = context.steps - context.steps_for_others, len(context.diagnostics)
        value = check()
        if len(context.diagnostics) == mistakes and not isinstance(value, code.FieldOf):
            steps = context.steps - context.steps_for_others - before
            self._inferred.append((span, value, steps, context.used, context.needed))
        outer[0].update(context.used)
        context.used, context.needed = outer
        return value

    def note_defines(self) -> None:
        """Call it once the values have been checked, and before any rule."""
        self._signatures = signatures_of(self._context)
        if self._known and not self._known.signatures.items() <= self._signatures.items():
            self._known = None

    def fill(
        self,
        rule: Rule,
        entry: Entry[nodes.Rule],
        step: Entry[Any] | None,
        check: Callable[[], None],
    ) -> None:
        """`check` gives the rule its body."""
        context = self._context
        if (step is None or step.layer in self._layers) and self._pass_over(rule, entry):
            return
        used, context.used = context.used, set()
        steps, before = context.steps, (len(context.diagnostics), len(context.naturals_read))
        context.is_delicate = rule.implied
        context.fragile.clear()
        check()
        # `natural` looks into the values of defines.
        is_plain = before == (len(context.diagnostics), len(context.naturals_read))
        if is_plain and not context.is_delicate:
            self._checked.append((entry.node, rule, context.steps - steps, context.used))
        used |= context.used
        context.used = used

    def soundness(self) -> Soundness:
        rules, directory = dict(self._carried), self._directory
        for node, rule, steps, used in self._checked:
            statements = list(walk.statements(rule.body))
            started = (effects.started(e) for e in statements if isinstance(e, code.Do | code.Ask))
            places = (effects.written(each) for each in statements if isinstance(each, code.Set))
            timers = [each.name for each in places if isinstance(each, Timer)]
            uses, starts = directory.paths(used), directory.paths(started)
            if uses is not None and starts is not None:
                words = slug(node.span.text)
                rules[rule.name] = SoundRule(node.span.start, words, steps, uses, starts, timers)
        values = dict(self._values)
        for span, value, steps, used, needed in self._inferred:
            uses, needs = directory.paths(used), directory.paths(needed)
            if uses is not None and needs is not None and (outline := directory.outline(value)):
                place = span.source.digest, span.start
                values[place] = SoundValue(slug(span.text), steps, uses, needs, outline)
        rows = dict(self._plain_rows()) | self.rows_passed_over
        return Soundness(self._interface, self._signatures, rules, rows, values)

    def _plain_rows(self) -> Iterator[tuple[Name, SoundRow]]:
        context = self._context
        warned = [each.span for each in context.diagnostics if each.span]
        for kind in context.program.kinds.values():
            rows = {fold(each.key): each for each in kind.table.rows} if kind.table else {}
            for member in kind.members.values():
                block, row = context.member_entries[member], rows.get(fold(member.key))
                spans = [each.node.span for each in block.parts.values()]
                is_warned = any(
                    at.source is span.source and span.start <= at.start < span.end
                    for at in warned
                    for span in spans
                )
                if row and not is_warned and (tables := _tables_named(row)) is not None:
                    words = slug(" ".join(each.text for each in spans))
                    yield (kind.name, member.name), SoundRow(words, tables)

    def _pass_over(self, rule: Rule, entry: Entry[nodes.Rule]) -> bool:
        context, span = self._context, entry.node.span
        summary = self._known and self._known.rules.get(rule.name)
        if not (summary and summary.start == span.start):
            return False
        if not (
            self.is_untouched(entry.layer, summary.words)
            and all(timer_called(context.program, each) for each in summary.timers)
        ):
            return False
        context.spend(summary.steps, rule.span)
        context.used.update(self._directory.things[each] for each in summary.used)
        rule.body = tuple(self._starts(summary, rule))
        self._carried[rule.name] = summary
        return True

    def _starts(self, summary: SoundRule, rule: Rule) -> Iterator[code.Statement]:
        for owner in map(self._directory.things.__getitem__, summary.started):
            if isinstance(owner, Prompt):
                yield code.Ask(owner, (), None, False, span=rule.span)
            else:
                yield code.Do(owner, (), span=rule.span)


def _tables_named(row: Row) -> list[str] | None:
    """None if it has more in it than constants, lists, records, and rows that it names outright."""
    tables = []
    for part in walk.parts(row.value):
        match part:
            case code.Apply("row", (code.Read(Table(key="name") as table), code.Constant(key))):
                if fold(key) not in table.keys:
                    return None
                tables.append(table.name)
            case code.Constant() | code.Build() | code.Apply("list") | code.Read(Table()):
                pass
            case _:
                return None
    return list(dict.fromkeys(tables[::-1]))
