"""Chooses what goes into a handout: all that is in force, or only what a variant changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from houserule.game.ruleset import Ruleset
from houserule.handouts.page import Grid, Item, Mark, Page, Point, Row, Section
from houserule.handouts.tables import columns_of, grid_of
from houserule.handouts.wording import (
    condition,
    joined,
    paragraphs,
    prose,
    title,
    title_of,
    value,
    worded,
)
from houserule.linker.layers import Layer
from houserule.linker.linker import Entry, Linked, kind_of
from houserule.names import fold, listed, spoken
from houserule.runtime.showing import shown
from houserule.syntax import nodes

N = TypeVar("N")


def page_of(linked: Linked, rules: Ruleset, *, changes: bool) -> Page:
    """With no base, everything is a change."""
    top, bases = linked.top, linked.others
    # Under add-ons, rules that stand on nothing are what is changed.
    own = [layer for layer in linked.own if layer is not top or len(top.sees) > 1]
    contents = _Contents(linked, rules, own if changes and bases else [])
    bases = [layer for layer in bases if layer not in contents.variant] or bases
    tables = contents.each(nodes.Table)
    sections = {
        "Settings": contents.settings(),
        "Blows": map(contents.blow, contents.each(nodes.Blow)),
        "Thresholds": map(contents.threshold, contents.each(nodes.Threshold)),
        "Choices": map(contents.prompt, contents.each(nodes.Prompt)),
        "Tables": (contents.table(each) for each in tables if each.node.key != "name"),
        "Rules": contents.rulings(),
        "No longer in play": contents.removals(),
        "Terms": contents.terms(),
        "Lists": (contents.table(each) for each in tables if each.node.key == "name"),
    }
    standing = listed((title_of(each.about) for each in reversed(bases)), "and")
    relation = "What changes from" if contents.variant else "Builds on"
    version = top.about.version and f"Version {top.about.version}"
    return Page(
        title=title_of(top.about),
        subtitle=" · ".join(filter(None, [standing and f"{relation} {standing}", version])),
        paragraphs=_introduction(top),
        sections=tuple(
            Section(name, items) for name, each in sections.items() if (items := tuple(each))
        ),
        credits=tuple(
            layer.about
            for layer in linked.layers[::-1]
            if (layer.about.credit or layer.about.licence) and not layer.joins
        ),
    )


def _introduction(layer: Layer) -> tuple[str, ...]:
    """The files' opening `##` lines. A manifest's description says the same, more briefly."""
    return paragraphs(*(file.doc for file in layer.files)) or paragraphs(layer.about.description)


@dataclass(frozen=True)
class _Contents:
    linked: Linked
    rules: Ruleset
    # The layers whose changes are all that is wanted, if any.
    variant: list[Layer]

    def each(self, kind: type[N]) -> list[Entry[N]]:
        """A variant's own come before those of its bases: they are what players have to learn."""
        wanted = [
            entry
            for entry in self.linked.each(kind)
            if not self.variant
            or entry.layer in self.variant
            or any(layer in self.variant for layer, _ in self._amendments(entry))
        ]
        return sorted(wanted, key=lambda entry: -self.linked.layers.index(entry.layer))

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
            meaning = prose(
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
        node = entry.node
        watched, level = value(node.value), value(node.level)
        if node.doc or not watched:
            return self._item(entry, "")
        clauses = [f"When {watched} {node.direction} to {level or 'a certain level'}"]
        if node.when:
            clauses.append(f"if {said}" if (said := condition(node.when)) else "in some cases")
        if node.unless:
            others = listed(f"“{title(other.text)}”" for other in node.unless)
            clauses.append(f"unless {others} happens too")
        return self._item(entry, "", ", ".join(clauses) + ".")

    def prompt(self, entry: Entry[nodes.Prompt]) -> Item:
        prompt = entry.node
        points = []
        for part in entry.parts.values():
            mark: Mark = ""
            if part.layer in self.variant and part.layer is not entry.layer:
                mark = "changed" if part.node.replaces else "new"
            points.append(_option(part.node, mark))
        if prompt.answer and ((answer := self._answer(prompt.answer)).text or answer.aside):
            points.append(answer)
        asked = "" if prompt.to else "for the game master"
        return self._item(entry, asked, f"“{worded(prompt.text)}”", points=tuple(points))

    def table(self, entry: Entry[nodes.Table]) -> Item:
        """What the columns of a table that is rolled on mean is told beside it."""
        columns = columns_of(entry, self.rules) if entry.node.key != "name" else []
        points = tuple(Point(title(each.name), prose(each.doc)) for each in columns if each.doc)
        return self._item(entry, "", points=points, grid=grid_of(entry, self.rules, self.variant))

    def rulings(self) -> Iterator[Item]:
        """A rule is told by its `##` text. Among changes, one without any is still named."""
        for layer in reversed(self.linked.layers):
            entries = [entry for entry in self.each(nodes.Rule) if entry.layer is layer]
            points = [
                Point(title(entry.node.name.text), prose(entry.node.doc), self._status(entry))
                for entry in entries
                if entry.node.doc
            ]
            untold = [entry for entry in entries if self.variant and not entry.node.doc]
            for status in "replaced", "new":
                names = [title(e.node.name.text) for e in untold if self._status(e) == status]
                if names:
                    points.append(Point("Not described here", ", ".join(names) + ".", status))
            named = len(self.linked.layers) > 1 and not self.variant
            opening = _introduction(layer) if named and layer is not self.linked.top else ()
            if points or opening:
                yield Item(title_of(layer.about) if named else "", "", opening, tuple(points))

    def terms(self) -> Iterator[Item]:
        """Whatever else has `##` text, or changes something that a base declared."""
        alone = []
        for kind in nodes.Entity, nodes.Event, nodes.Record, nodes.Enum, nodes.Track, nodes.Define:
            entries: list[Entry[Any]] = self.each(kind)
            for entry in entries:
                point = Point(
                    title(entry.node.name.text), prose(*self._docs(entry)), self._status(entry)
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
            if isinstance(node, nodes.Remove):
                points.append(
                    Point(
                        title(node.name.text),
                        prose(node.doc),
                        f"a {'choice' if node.kind == 'prompt' else node.kind}",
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
        text = paragraphs(*self._docs(entry), *sentences)
        return Item(
            title(entry.node.name.text), joined(self._status(entry), aside), text, points, grid
        )

    def _docs(self, entry: Entry[Any]) -> list[str]:
        return [entry.node.doc, *(doc for _, doc in self._amendments(entry))]

    def _amendments(self, entry: Entry[Any]) -> list[tuple[Layer, str]]:
        """The layer and `##` text of each, but for those to a declaration that it replaced."""
        found = self._amending.get((kind_of(entry.node), entry.node.name.text), [])
        return [(layer, doc) for layer, doc in found if entry.layer in layer.sees]

    @cached_property
    def _amending(self) -> dict[tuple[str, str], list[tuple[Layer, str]]]:
        found: dict[tuple[str, str], list[tuple[Layer, str]]] = {}
        for layer in self.linked.layers:
            for node in layer.declarations:
                match node:
                    case nodes.SetDefault():
                        kind = "setting"
                    case nodes.AmendFields():
                        kind = node.kind
                    case nodes.AmendEnum() | nodes.AmendPrompt() | nodes.AmendTable():
                        kind = kind_of(node).removeprefix("amend")
                    case _:
                        continue
                found.setdefault((kind, node.name.text), []).append((layer, node.doc))
        return found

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
        return Point(title(answer.name.text), prose(answer.doc), joined(bounds or values, default))

    def _parts(self, entry: Entry[Any]) -> Iterator[Point]:
        """Fields with `##` text that no table told. Of an amended type, what the variant added."""
        amended = self.variant and entry.layer not in self.variant
        for name, part in entry.parts.items():
            doc = prose(getattr(part.node, "doc", ""))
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


def _option(option: nodes.Option, mark: Mark) -> Point:
    """Its name is what is typed in `play`. Its `##` text is trusted to say when it is offered."""
    label, name = worded(option.text), option.name.text
    limit = ""
    if option.when and not option.doc:
        limit = f"only if {said}" if (said := condition(option.when)) else "not always offered"
    aside = joined(f"`{name}`" * (fold(name) != fold(label)), "the default" * option.default, limit)
    return Point(label, prose(option.doc), aside, mark)
