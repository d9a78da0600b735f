"""What the word at a place means, and where that was declared."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from houserule.diagnostics import Span
from houserule.ir.code import Variable
from houserule.ir.program import Plans, Program, Row, Table, Timer
from houserule.ir.types import Declared, Shape
from houserule.linker.layers import Layer
from houserule.linker.linker import kind_of
from houserule.lsp.analysis import View, base_named
from houserule.names import fold
from houserule.syntax import nodes


@dataclass(frozen=True)
class Rows:
    """A row as it is written. A later amendment can have cut it into several."""

    table: Table
    rows: tuple[Row, ...]


class Written(Declared):
    """A step or a modifier, of which the checked program keeps no trace by name."""


Meaning = Declared | Variable | Rows | Layer
_Change = (
    nodes.SetDefault | nodes.AmendFields | nodes.AmendEnum | nodes.AmendPrompt | nodes.AmendTable
)


class Meanings:
    """The named places of one file. Where several hold an offset, the first found is meant."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._declared: dict[tuple[Span, str], Declared | Variable] = {}
        for each in _declarations(view.checked.program):
            self._declared.setdefault((each.span, each.name), each)

    def at(self, offset: int) -> tuple[Span, Meaning] | None:
        return next((pair for pair in self.each() if _holds(pair[0], offset)), None)

    def each(self) -> Iterator[tuple[Span, Meaning]]:
        view, source = self._view, self._view.source
        for span, thing in view.checked.mentions:
            if span.source is source:
                yield span, self.of(thing, span.text.strip('"'))
        for (span, name), thing in self._declared.items():
            if span.source is source and fold(span.text.partition(":")[0]) == fold(name):
                yield span, thing
        for node in view.file.declarations:
            if isinstance(node, nodes.Extends) and (base := base_named(view, node)):
                yield node.span, base
            elif isinstance(node, _Change) and (changed := self._changed_by(node)):
                yield node.name.span, changed
        for node in _nested(view.file.declarations):
            if isinstance(node, nodes.Member | nodes.Remove):
                yield from self._member_line(node)
            elif isinstance(node, nodes.Step | nodes.Modifier):
                yield node.name.span, Written(node.name.text, node.name.span, doc=node.doc)
            elif isinstance(node, nodes.Rule) and (hooked := node.step):
                key = f"step on {node.event.text}", hooked.text
                if step := view.checked.linked.entries.get(key):
                    yield hooked.span, Written(hooked.text, step.span, doc=step.node.doc)
        for table in view.checked.program.tables.values():
            written: dict[Span, list[Row]] = {}
            for row in table.rows:
                written.setdefault(row.span, []).append(row)
            for span, rows in written.items():
                if span.source is source:
                    yield span, Rows(table, tuple(rows))

    def _member_line(self, node: nodes.Member | nodes.Remove) -> Iterator[tuple[Span, Meaning]]:
        word, kinds = node.kind if isinstance(node, nodes.Remove) else node.kind.text, []
        for kind, entry in self._view.checked.kind_entries.items():
            said = (entry.node, *(each.node for each in entry.amendments))
            lines = (each for each in said if isinstance(each, nodes.Kind))
            kinds += [kind for e in lines if word in (name.text for name in (e.name, *e.also))]
        for kind in kinds:
            if isinstance(node, nodes.Member):
                yield node.kind.span, kind
            if member := kind.members.get(node.name.text):
                yield node.name.span, member

    def of(self, thing: Declared | Variable, word: str) -> Meaning:
        """The field, blow or option behind a variable, and the row behind a table's key."""
        if isinstance(thing, Table) and word != thing.name:
            members = thing.row.kind.members.values() if thing.row.kind else ()
            if member := next((e for e in members if fold(word) in (e.name, fold(e.key))), None):
                return member
            rows = tuple(row for row in thing.rows if fold(row.key) == fold(word))
            return Rows(thing, rows) if rows else thing
        if isinstance(thing, Variable):
            return self._declared.get((thing.span, thing.name), thing)
        return thing

    def definition(self, offset: int) -> Span | None:
        """On the name in a `replace` or a `remove`, it is the declaration that gave way."""
        found = self._given_way(offset) or self.at(offset)
        match found:
            case Span():
                return found
            case (_, Layer() as layer):
                return Span(layer.files[0].span.source, 0, 0) if layer.files else None
            case (_, Rows() as row):
                return row.rows[0].span
            case (_, Declared() | Variable() as thing):
                return thing.span
        for node in self._view.file.declarations:
            if isinstance(node, nodes.Table | nodes.AmendTable) and _holds(node.span, offset):
                return None if node.grid.span.source is self._view.source else node.grid.span
        return None

    def _changed_by(self, node: _Change) -> Declared | Variable | None:
        kind = getattr(node, "kind", kind_of(node).removeprefix("amend"))
        kind = "setting" if isinstance(node, nodes.SetDefault) else kind
        for entry in self._view.checked.linked.entries.values():
            if (kind_of(entry.node), entry.node.name) == (kind, node.name):
                return self._declared.get((entry.span, node.name.text))
        return None

    def _given_way(self, offset: int) -> Span | None:
        view = self._view
        for node in view.file.declarations:
            if isinstance(node, nodes.Remove) and _holds(node.name.span, offset):
                kind: str = node.kind
            elif isinstance(node, nodes.Named) and node.replaces and _holds(node.name.span, offset):
                kind = kind_of(node)
            else:
                continue
            bases = (each for each in view.checked.linked.layers[::-1] if each is not view.layer)
            for old in (old for base in bases for old in base.declarations):
                if isinstance(old, nodes.Named) and (kind_of(old), old.name) == (kind, node.name):
                    return old.name.span
        return None


def _nested(declarations: Iterable[nodes.Declaration]) -> Iterator[nodes.Declaration]:
    for node in declarations:
        yield node
        yield from _nested(getattr(node, "declarations", ()))


def _holds(span: Span, offset: int) -> bool:
    return span.start <= offset <= span.end


def _declarations(program: Program) -> Iterator[Declared | Variable]:
    for kind in program.kinds.values():
        yield kind.holder
        yield from (kind, *kind.members.values(), *kind.computed.values())
    shapes: list[Shape] = [*program.records.values(), *program.entities.values()]
    yield from shapes
    for book in program.settings, program.tracks, program.enums, program.tables, program.defines:
        yield from (each for each in book.values() if not isinstance(each, Timer | Plans))
    yield from (*program.questions.values(), *program.situations.values())
    for event in program.events.values():
        yield from (*event.blows.values(), *event.rules)
        # A built-in event is written nowhere, and has the place of its kind of entity.
        if event.kind != "built in":
            yield event
            shapes.append(event.view)
    for prompt in program.prompts.values():
        yield from (prompt, *prompt.options)
        shapes.append(prompt.parameters)
    for enum in program.enums.values():
        yield from (Variable(name, enum, span) for name, span in enum.values.items())
    shapes += [
        each.parameters for each in (*program.defines.values(), *program.situations.values())
    ]
    shapes += [table.row for table in program.tables.values()]
    yield from (field for shape in shapes for field in shape.fields.values())
