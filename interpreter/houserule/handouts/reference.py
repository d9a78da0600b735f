"""The handout for authors: all that is in force, by kind and by name."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from houserule.handouts.members import heading_of, is_told_with_member, kind_of_member, member_item
from houserule.handouts.outline import Outline, opening_of
from houserule.handouts.page import Grid, Item, Mark, Page, Point, Row, Section
from houserule.handouts.tables import columns_of, grid_of
from houserule.handouts.wording import (
    condition,
    crossing,
    joined,
    paragraphs,
    title,
    title_of,
    value,
    worded,
)
from houserule.ir.program import Kind
from houserule.linker.layers import Layer
from houserule.linker.linker import Entry
from houserule.names import fold, listed, spoken, with_article
from houserule.runtime.showing import shown
from houserule.syntax import nodes

_TERMS = (
    nodes.Entity, nodes.Kind, nodes.Event, nodes.Step, nodes.Record, nodes.Enum, nodes.Track,
    nodes.Define, nodes.Situation,
)  # fmt: skip


def reference_page(outline: Outline) -> Page:
    contents = _Contents(outline)
    tables = outline.each(nodes.Table)
    sections = {
        "Sections": map(contents.section, outline.each(nodes.Section)),
        "Settings": contents.settings(),
        "Blows": map(contents.blow, outline.each(nodes.Blow)),
        "Thresholds": map(contents.threshold, outline.each(nodes.Threshold)),
        "Choices": map(contents.prompt, outline.each(nodes.Prompt)),
        "Tables": (contents.table(each) for each in tables if each.node.key != "name"),
        "Rules": contents.rulings(),
        **{
            heading_of(kind): contents.members(kind)
            for kind in outline.rules.program.kinds.values()
        },
        "No longer in play": contents.removals(),
        "Terms": contents.terms(),
        "Lists": (contents.table(each) for each in tables if each.node.key == "name"),
    }
    return outline.page(
        contents.introduction(outline.linked.top),
        (Section(name, items) for name, each in sections.items() if (items := tuple(each))),
    )


class _Contents:
    def __init__(self, outline: Outline) -> None:
        self.outline, self.each = outline, outline.each
        self.linked, self.rules, self.variant = outline.linked, outline.rules, outline.variant

    def introduction(self, layer: Layer) -> tuple[str, ...]:
        return self._paragraphs(*opening_of(layer))

    def section(self, entry: Entry[nodes.Section]) -> Item:
        return Item(worded(entry.node.title), self._status(entry), self._paragraphs(entry.node.doc))

    def settings(self) -> Iterator[Item]:
        changed = self.each(nodes.Setting)
        chosen = [
            entry
            for entry in self.linked.each(nodes.Setting)
            if entry.node.name.text in self.rules.chosen and entry not in changed
        ]
        rows = []
        for entry in changed + chosen:
            setting = self.rules.program.settings[entry.node.name.text]
            now = shown(setting.type, self.rules.machine.values[setting], self.rules.limits.text)
            meaning = self._prose(
                entry.node.doc, *(each.node.doc for each in entry.amendments if each.node)
            )
            rows.append(Row((title(setting.name), now, meaning)))
        if rows:
            yield Item(grid=Grid(("Setting", "In force", "Meaning"), tuple(rows)))

    def blow(self, entry: Entry[nodes.Blow]) -> Item:
        blow = entry.node
        aside = joined(f"on {spoken(blow.event.text)}", "the default" * blow.default)
        limits = (
            Point("", worded(each.text)) for each in blow.body if isinstance(each, nodes.Require)
        )
        return self._item(entry, aside, points=tuple(limits))

    def threshold(self, entry: Entry[nodes.Threshold]) -> Item:
        """Its `##` text, or else as much of its line as can be said plainly."""
        return self._item(entry, "", "" if entry.node.doc else crossing(entry.node))

    def prompt(self, entry: Entry[nodes.Prompt]) -> Item:
        prompt = entry.node
        points = []
        for part in entry.parts.values():
            mark = self.outline.mark(entry, part)
            points.append(_option(part.node, self._prose(part.node.doc), mark))
        if prompt.answer and ((answer := self._answer(prompt.answer)).text or answer.aside):
            points.append(answer)
        asked = "" if prompt.to else "for the game master"
        return self._item(entry, asked, f"“{worded(prompt.text)}”", points=tuple(points))

    def table(self, entry: Entry[nodes.Table]) -> Item:
        """What the columns of a table that is rolled on mean is told beside it."""
        columns = columns_of(entry, self.rules) if entry.node.key != "name" else []
        points = tuple(
            Point(title(each.name), self._prose(each.doc)) for each in columns if each.doc
        )
        grid = grid_of(entry, self.rules, self.variant, columns_of(entry, self.rules))
        return self._item(entry, "", points=points, grid=grid)

    def rulings(self) -> Iterator[Item]:
        """A rule is told by its `##` text. Among changes, one without any is still named."""
        for layer in reversed(self.linked.layers):
            rules: list[Entry[Any]] = [*self.each(nodes.Rule), *self.each(nodes.Modifier)]
            entries = [e for e in rules if e.layer is layer and not is_told_with_member(e)]
            points = [
                Point(title(entry.node.name.text), self._prose(entry.node.doc), self._status(entry))
                for entry in entries
                if entry.node.doc
            ]
            untold = [entry for entry in entries if self.variant and not entry.node.doc]
            for status in "replaced", "new":
                names = [title(e.node.name.text) for e in untold if self._status(e) == status]
                if names:
                    points.append(Point("Not described here", ", ".join(names) + ".", status))
            named = len(self.linked.layers) > 1 and not self.variant
            opening = self.introduction(layer) if named and layer is not self.linked.top else ()
            if points or opening:
                yield Item(title_of(layer.about) if named else "", "", opening, tuple(points))

    def members(self, kind: Kind) -> Iterator[Item]:
        news = self.variant or self.linked.layers
        for entry in self.each(nodes.Member):
            if kind_of_member(self.outline, entry) is kind:
                yield member_item(self.outline, entry, news, self._paragraphs)

    def terms(self) -> Iterator[Item]:
        """Whatever else has `##` text, or changes something that a base declared."""
        alone = []
        for kind in _TERMS:
            entries: list[Entry[Any]] = self.each(kind)
            for entry in (each for each in entries if not each.private):
                point = Point(
                    title(entry.node.name.text),
                    self._prose(*self.outline.docs(entry)),
                    self._status(entry),
                )
                if parts := tuple(self._parts(entry)):
                    yield self._item(entry, "", points=parts)
                elif point.text or point.aside in ("amended", "replaced"):
                    alone.append(point)
        if alone:
            yield Item("Other terms", points=tuple(sorted(alone, key=lambda point: point.name)))

    def removals(self) -> Iterator[Item]:
        points = []
        for node in (each for layer in self.variant for each in layer.declarations):
            if isinstance(node, nodes.Remove) and node.kind != "section":
                points.append(
                    Point(
                        title(node.name.text),
                        self._prose(node.doc),
                        with_article("choice" if node.kind == "prompt" else node.kind),
                    )
                )
            elif isinstance(node, nodes.AmendPrompt):
                aside = f"an option of {spoken(node.name.text)}"
                points += [Point(title(each.text), aside=aside) for each in node.removed]
        if points:
            yield Item(points=tuple(points))

    def _item(
        self,
        entry: Entry[Any],
        aside: str,
        *sentences: str,
        points: tuple[Point, ...] = (),
        grid: Grid | None = None,
    ) -> Item:
        text = self._paragraphs(*self.outline.docs(entry), *sentences)
        return Item(
            title(entry.node.name.text), joined(self._status(entry), aside), text, points, grid
        )

    def _paragraphs(self, *docs: str) -> tuple[str, ...]:
        return paragraphs(*map(self.outline.describer.filled, docs))

    def _prose(self, *docs: str) -> str:
        return " ".join(self._paragraphs(*docs))

    def _status(self, entry: Entry[Any]) -> str:
        if not self.variant:
            return ""
        if entry.layer not in self.variant:
            return "amended"
        return "replaced" if entry.replaced else "new"

    def _answer(self, answer: nodes.Answer) -> Point:
        """Bounds and a default are told only where they are the same every time."""
        enum = self.rules.program.enums.get(answer.type.span.text)
        values = listed(map(spoken, enum.values)) if enum and not answer.choices else ""
        low, high = (each and value(each) for each in (answer.low, answer.high))
        bounds = f"from {low} to {high}" if low and high else ""
        default = ""
        match answer.default:
            case nodes.Constant():
                default = f"{value(answer.default)} by default"
            case nodes.Name(text=name) if enum and name in enum.values:
                default = f"{spoken(name)} by default"
        return Point(
            title(answer.name.text), self._prose(answer.doc), joined(bounds or values, default)
        )

    def _parts(self, entry: Entry[Any]) -> Iterator[Point]:
        """Fields with `##` text that no table told. Of an amended type, what the variant added."""
        amended = self.variant and entry.layer not in self.variant
        for name, part in entry.parts.items():
            doc = self._prose(getattr(part.node, "doc", ""))
            if isinstance(entry.node, nodes.Record) and (entry.node.name.text, name) in self._told:
                continue
            hidden = getattr(part.node, "internal", False)
            if (part.layer in self.variant and (doc or not hidden)) if amended else doc:
                yield Point(title(name), doc)

    @cached_property
    def _told(self) -> set[tuple[str, str]]:
        """The record and the field of each column that is explained beside its table."""
        return {
            (self.rules.program.tables[entry.node.name.text].row.name, column.name)
            for entry in self.each(nodes.Table)
            if entry.node.key != "name"
            for column in columns_of(entry, self.rules)
        }


def _option(option: nodes.Option, doc: str, mark: Mark) -> Point:
    """Its name is what is typed in `play`. Its `##` text is trusted to say when it is offered."""
    label, name = worded(option.text), option.name.text
    limit = ""
    if option.when and not option.doc:
        limit = f"only if {said}" if (said := condition(option.when)) else "not always offered"
    aside = joined(f"`{name}`" * (fold(name) != fold(label)), "the default" * option.default, limit)
    return Point(label, doc, aside, mark)
