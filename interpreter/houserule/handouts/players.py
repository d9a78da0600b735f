"""The handout for players: the rules as the settings make them, in the authors' own words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from houserule.handouts.members import (
    heading_of,
    is_told_with_member,
    kind_of_member,
    member_item,
    rules_in,
)
from houserule.handouts.outline import Outline, opening_of
from houserule.handouts.page import Grid, Item, Page, Point, Section
from houserule.handouts.switches import Switches, truth
from houserule.handouts.tables import columns_of, grid_of
from houserule.handouts.wording import condition, crossing, paragraphs, said, title, worded
from houserule.ir import code, program
from houserule.linker.layers import Layer
from houserule.linker.linked import Entry, as_written, kind_of
from houserule.names import listed, spoken
from houserule.runtime.showing import shown
from houserule.scenarios.descriptions import players_part
from houserule.syntax import nodes
from houserule.syntax.words import KINDS

# What players are told of, and under which heading if no section names it.
HEADINGS: dict[type[nodes.Named], str] = {
    nodes.Threshold: "What happens, and when",
    nodes.Rule: "What happens, and when",
    nodes.Modifier: "What happens, and when",
    nodes.Setting: "What happens, and when",
    nodes.Blow: "Choices",
    nodes.Prompt: "Choices",
    nodes.Table: "Tables",
}
_NO_CHOICE = "This is no longer a choice."
_NAME = re.compile(r"`(\w[\w -]*)`")


def players_page(outline: Outline) -> Page:
    telling = Telling(outline)
    sections = (each for each in telling.sections() if each.items)
    return replace(outline.page(telling.opening(), sections), flows=True)


class Telling:
    def __init__(self, outline: Outline) -> None:
        self.outline, self.linked, self.rules = outline, outline.linked, outline.rules
        self.switches = Switches(self.rules.program, outline.describer)
        layers = self.linked.layers
        unknown = [layer for layer in layers if not layer.about.familiar]
        # The rules that are news to the reader.
        self.layers = outline.variant or unknown or layers
        # A column is explained once, however many tables have it.
        self._explained: set[program.Field] = set()

    def opening(self) -> tuple[str, ...]:
        top = self.linked.top
        layers = sorted(self.layers, key=lambda layer: layer is not top)
        return self._paragraphs(
            *(doc for each in layers if not each.joins for doc in opening_of(each))
        )

    def sections(self) -> Iterator[Section]:
        """The authors' sections, then whatever none of them tells of."""
        left, gone = list(self.topics), list(self._removals())
        sections = self.linked.each(nodes.Section)
        for section in sorted(sections, key=lambda each: each.layer not in self.layers):
            named = [e for n in section.node.topics for e in left if _name(e) == n.text]
            left = [each for each in left if each not in named]
            prose = self._paragraphs(section.node.doc) if self._is_news(section) else ()
            items = [Item(paragraphs=prose), *map(self._item, dict.fromkeys(named))]
            names = {each.text for each in section.node.topics}
            if section.layer in self.layers:
                items += (item for name, item in gone if name in names)
                gone = [(name, item) for name, item in gone if name not in names]
            yield Section(worded(section.node.title), _merged(items))
        for heading in dict.fromkeys(HEADINGS.values()):
            loose = (e for kind in HEADINGS for e in left if isinstance(e.node, kind))
            found = (each for each in loose if HEADINGS[type(each.node)] == heading)
            yield Section(heading, _merged(self._item(each, alone=True) for each in found))
        members = [each for each in left if isinstance(each.node, nodes.Member)]
        for kind in self.rules.program.kinds.values():
            own = (each for each in members if kind_of_member(self.outline, each) is kind)
            yield Section(heading_of(kind), _merged(map(self._item, own)))
        yield Section("No longer in play", _merged(item for _, item in gone))

    @cached_property
    def topics(self) -> list[Entry[Any]]:
        """Each declaration that is in play, and that the reader does not know already."""
        return [
            entry
            for entry in self.linked.entries.values()
            if type(entry.node) in (*HEADINGS, nodes.Member) and not is_told_with_member(entry)
            if self._is_news(entry) and not self.switches.is_off(entry)
            if not (isinstance(entry.node, nodes.Prompt) and entry.node.internal)
        ]

    @cached_property
    def mentioned(self) -> set[str]:
        """The settings that some text shows or depends on, so that they need no line."""
        entries = (e for e in self.linked.entries.values() if not isinstance(e.node, nodes.Setting))
        docs = [doc for entry in entries for doc in self.texts(entry)]
        return self._settings_in(
            [*docs, *(doc for each in self.layers for doc in opening_of(each))]
        )

    def texts(self, entry: Entry[Any]) -> list[str]:
        """All the `##` text that telling of it can show."""
        parts = [getattr(part.node, "doc", "") for part in entry.parts.values()]
        match entry.node:
            case nodes.Table():
                parts = [each.doc for each in columns_of(entry, self.rules)]
            case nodes.Prompt(answer=nodes.Answer(doc=doc)):
                parts = [doc]
            case nodes.Member():
                parts = [each.node.doc for each in rules_in(self.outline, entry)]
        return [*self.outline.docs(entry), *parts]

    def _is_news(self, entry: Entry[Any]) -> bool:
        if isinstance(entry.node, nodes.Setting) and entry.node.name.text in self.rules.chosen:
            return True
        return self.outline.is_touched(entry, self.layers) or bool(
            self._changed and self._changed & self._settings_in(self.texts(entry))
        )

    @cached_property
    def _changed(self) -> set[str]:
        """The settings that may not be as the reader knows them."""
        entries = self.linked.each(nodes.Setting)
        touched = (each for each in entries if self.outline.is_touched(each, self.layers))
        return {*self.rules.chosen, *(each.node.name.text for each in touched)}

    def _settings_in(self, docs: Iterable[str]) -> set[str]:
        readings = (self.outline.describer.read(players_part(doc)) for doc in docs)
        return {name for each in readings for name in each.settings}

    def _item(self, entry: Entry[Any], alone: bool = False) -> Item:
        """`alone`: no section introduces it. A description with nothing for players hides it."""
        docs = self.outline.docs(entry)
        text = self._paragraphs(*docs)
        name = title(entry.node.name.text)
        match entry.node:
            case nodes.Setting():
                return self._setting(entry, " ".join(text))
            case _ if any(docs) and not text and not isinstance(entry.node, nodes.Prompt):
                return Item()
            case nodes.Member():
                return member_item(self.outline, entry, self.layers, self._paragraphs)
            case nodes.Table():
                return self._table(entry, text)
            case nodes.Prompt():
                return self._prompt(entry, text, name * alone)
            case nodes.Blow():
                return _point(name, " ".join([*text, *self._needs(entry.node)]), keep=True)
            case nodes.Threshold() if alone:
                return _point(name, " ".join(text) or crossing(entry.node))
            case nodes.Threshold():
                return Item(paragraphs=text)
        return _point("", " ".join(text))

    def _setting(self, entry: Entry[nodes.Setting], text: str) -> Item:
        """A switch that is off is told only to those who knew it to be on."""
        setting = self.rules.program.settings[entry.node.name.text]
        value = self.rules.machine.values[setting]
        if setting.name in self.mentioned or (entry.node.doc and not text):
            return Item()
        if setting.name in self._settings_in(self.outline.docs(entry)) or value is True:
            return _point("", text or f"{title(setting.name)}.")
        if value is False:
            is_known = entry.layer not in self.layers
            return _point("No longer so", (text or f"{title(setting.name)}.") * is_known)
        now = shown(setting.type, value, self.rules.limits.text)
        return _point(f"{title(setting.name)} ({now})", text, keep=True)

    def _needs(self, node: nodes.Blow) -> Iterator[str]:
        blow = self.rules.program.events[node.event.text].blows[node.name.text]
        tests = (each.condition for each in blow.body if isinstance(each, code.Require))
        needs = (each for each in node.body if isinstance(each, nodes.Require))
        for test, need in zip(tests, needs, strict=False):
            if not truth(test, self.outline.describer) and (words := said(need.text)):
                yield words

    def _prompt(self, entry: Entry[nodes.Prompt], text: tuple[str, ...], heading: str) -> Item:
        options = (each for each in entry.parts.values() if not self.switches.is_off(each))
        points = tuple(self._option(entry, each) for each in options)
        if not entry.node.doc:
            text = (*paragraphs(said(entry.node.text)), *text)
        if answer := entry.node.answer:
            text += self._paragraphs(answer.doc)
            enum = self.rules.program.enums.get(answer.type.span.text)
            if enum and not answer.choices:
                choices = f"Choose from {listed(map(spoken, enum.values), most=50)}."
                text = (*text[:-1], " ".join([*text[-1:], choices]))
        return Item(heading, paragraphs=text, points=points)

    def _option(self, prompt: Entry[nodes.Prompt], entry: Entry[nodes.Option]) -> Point:
        option, limit = entry.node, ""
        checked = self.rules.program.prompts[prompt.node.name.text].options
        test = next(each.when for each in checked if each.name == option.name.text)
        if option.when and test and not option.doc and not truth(test, self.outline.describer):
            words = condition(option.when)
            limit = f"only if {words}" if words else "not always offered"
        label, effect = said(option.text) or title(option.name.text), self._paragraphs(option.doc)
        return Point(label, " ".join(effect), limit, self.outline.mark(prompt, entry))

    def _table(self, entry: Entry[nodes.Table], text: tuple[str, ...]) -> Item:
        notes = {
            each: " ".join(self._paragraphs(each.doc)) for each in columns_of(entry, self.rules)
        }
        columns = [each for each, note in notes.items() if note or not each.doc]
        fresh = [each for each in columns if notes[each] and each not in self._explained]
        self._explained.update(fresh)
        is_known = entry.layer not in self.layers
        grid = grid_of(entry, self.rules, self.layers if is_known else [], columns)
        if is_known and entry.node.key == "name":
            grid = Grid(grid.headings, tuple(row for row in grid.rows if row.mark))
        points = tuple(Point(title(each.name), notes[each]) for each in fresh)
        return Item(title(entry.node.name.text), "", text, points, grid)

    def _removals(self) -> Iterator[tuple[str, Item]]:
        """What the reader knows from elsewhere and must forget, by the name that it had."""
        known = [layer for layer in self.linked.layers if layer not in self.layers]
        for node in (each for layer in self.layers for each in layer.declarations):
            if isinstance(node, nodes.Remove) and node.kind not in KINDS:
                words = " ".join(self._paragraphs(node.doc)) or f"This {spoken(node.kind)} is gone."
                yield node.name.text, _point(title(node.name.span.text.strip('"')), words)
            elif isinstance(node, nodes.Remove) and (old := _declared(known, node.kind, node.name)):
                yield node.name.text, self._removal(node, old)
            elif isinstance(node, nodes.AmendPrompt):
                for option in getattr(_declared(known, "prompt", node.name), "options", ()):
                    if option.name in node.removed:
                        label = said(option.text) or title(option.name.text)
                        yield node.name.text, _point(label, _NO_CHOICE)

    def _removal(self, node: nodes.Remove, old: nodes.Named) -> Item:
        if node.doc:
            return _point("", " ".join(self._paragraphs(node.doc)))
        if isinstance(old, nodes.Rule | nodes.Threshold | nodes.Modifier):
            return _point("No longer so", " ".join(self._paragraphs(old.doc)))
        return _point(title(old.name.text), _NO_CHOICE * isinstance(old, nodes.Blow | nodes.Prompt))

    def _paragraphs(self, *docs: str) -> tuple[str, ...]:
        """A name between backticks is said as words."""
        texts = map(self.outline.describer.for_players, docs)
        return paragraphs(*(_NAME.sub(lambda name: spoken(name[1]), text) for text in texts))


def _name(entry: Entry[Any]) -> str:
    return as_written(entry.node.name.text)


def _declared(layers: list[Layer], kind: str, name: nodes.Name) -> nodes.Named | None:
    found = (node for layer in layers[::-1] for node in layer.declarations)
    named = (node for node in found if isinstance(node, nodes.Named) and node.name == name)
    return next((node for node in named if kind_of(node) == kind), None)


def _point(name: str, text: str, keep: bool = False) -> Item:
    return Item(points=(Point(name, text),) if text or keep else ())


def _merged(items: Iterable[Item]) -> tuple[Item, ...]:
    """Without the empty ones, and with bare points that follow each other in one list."""
    found: list[Item] = []
    for item in items:
        if item == Item():
            continue
        if found and all(each == Item(points=each.points) for each in (item, found[-1])):
            found[-1] = replace(item, points=found[-1].points + item.points)
        else:
            found.append(item)
    return tuple(found)
