"""Checks `rename` lines, and follows each old name to the one that the rules have now."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from houserule.checker.context import Context
from houserule.ir.program import Event, Member, Prompt, Renames, Table
from houserule.ir.types import Declared, Entity, Enum, Record, Shape, present
from houserule.linker.layers import Layer
from houserule.names import slug, with_article
from houserule.syntax import nodes

_Line = tuple[Layer, nodes.Rename]


@dataclass(frozen=True, eq=False)
class _Space:
    """Names that a save can hold. `things` has the declaration of each, or else its stored key."""

    key: object
    word: str
    things: Mapping[str, Any]
    # A save holds every one of them, so it shows whether a name has its old meaning or a new one.
    is_whole: bool = False


def check_renames(context: Context, layers: Iterable[Layer]) -> Renames:
    lines = [(at, n) for at in layers for n in at.declarations if isinstance(n, nodes.Rename)]
    return _Renames(context, lines).checked() if lines else {}


class _Renames:
    def __init__(self, context: Context, lines: list[_Line]) -> None:
        self._context, self._lines, program = context, lines, context.program
        self._top = [
            _Space("track", "track", program.tracks, True),
            _Space("setting", "setting", program.settings, True),
            _Space("entity", "entity", program.entities),
            _Space("event", "event", program.events),
            _Space("prompt", "prompt", program.prompts),
            # No save holds these, but other lines may name them as owners.
            _Space("enum", "enum", program.enums),
            _Space("record", "record", program.records),
            _Space("table", "table", program.tables),
        ]
        self._inner: dict[Declared, list[_Space]] = {}

    def checked(self) -> Renames:
        lines_in: dict[_Space, list[_Line]] = {}
        for line in self._lines:
            for space in self._spaces(*line) or ():
                lines_in.setdefault(space, []).append(line)
        made: dict[_Space, dict[str, tuple[str, nodes.Rename]]] = {}
        for layer, node in self._lines:
            spaces = [each for each, lines in lines_in.items() if (layer, node) in lines]
            ends = {each: self._end(each, layer, node.new, lines_in[each]) for each in spaces}
            if spaces and not any(ends.values()):
                self._unknown(layer, node, spaces)
            found = {space: new for space, new in ends.items() if new}
            # Of an event and a prompt with the new name, the one that has lost the old is meant.
            lacking = {e: new for e, new in found.items() if not self._meant(e, layer, node.old)}
            for space, new in (lacking or found).items():
                self._add(made.setdefault(space, {}), space, layer, node, new)
        for names in made.values():
            for new, node in names.values():
                if slug(new) in names:
                    message = f"`{new}` is both an old name and a new one, so a save is ambiguous"
                    self._context.error(message, node.new.span, "choose a name that was never used")
        return {
            space.key: {old: new for old, (new, _) in names.items()}
            for space, names in made.items()
        }

    def _add(
        self,
        names: dict[str, tuple[str, nodes.Rename]],
        space: _Space,
        layer: Layer,
        node: nodes.Rename,
        new: str,
    ) -> None:
        old, error = slug(node.old.text), self._context.error
        if old == slug(new):
            return
        if not space.is_whole and self._meant(space, layer, node.old):
            message = f"there is still {with_article(space.word)} called `{node.old.text}`"
            error(message, node.old.span, f"take it out, or keep it and call it `{node.new.text}`")
        elif (first := names.setdefault(old, (new, node)))[0] != new:
            related = ((first[1].span, "the first is here"),)
            error(f"`{node.old.text}` is renamed twice", node.old.span, "keep one line", related)

    def _meant(self, space: _Space, layer: Layer, name: nodes.Name) -> str | None:
        """How a save spells that name, if the rules have it."""
        found = self._context.lookup(layer, name.text, space.things)
        found = found or self._context.lookup(layer, slug(name.text), space.things)
        if isinstance(found, Declared):
            self._context.mentions.append((name.span, found))
            return found.key if isinstance(found, Member) else found.name
        return None if found is None else str(found)

    def _end(self, space: _Space, layer: Layer, name: nodes.Name, lines: list[_Line]) -> str | None:
        """Where a chain of renames leads."""
        self._context.spend(len(lines), name.span)
        onward = {slug(node.old.text): (at, node.new) for at, node in lines}
        while not (found := self._meant(space, layer, name)) and slug(name.text) in onward:
            layer, name = onward.pop(slug(name.text))
        return found

    def _spaces(self, layer: Layer, node: nodes.Rename) -> list[_Space] | None:
        """Where the line's names may be."""
        if node.owner is None:
            return self._top
        plain = [line for line in self._lines if _is_top(line[1], self._top)]
        owners = [
            space.things[name]
            for space in self._top[2:]
            if (name := self._end(space, layer, node.owner, plain))
        ]
        if owners:
            return list(dict.fromkeys(each for owner in owners for each in self._within(owner)))
        if named := [each for each in self._top if each.word == node.owner.text]:
            return named
        known = (n for each in self._top[2:] for n in self._context.visible(layer, each.things))
        message = f"there is no entity, record, enum, table, event or prompt `{node.owner.text}`"
        cure = "name what it is part of, as in `rename fighter.grit to vigour`"
        self._context.unknown(message, node.owner, known, cure)
        return None

    def _within(self, owner: Declared) -> list[_Space]:
        owner = owner.row if isinstance(owner, Table) else owner
        if owner not in self._inner:
            self._inner[owner] = list(_parts(owner))
        return self._inner[owner]

    def _unknown(self, layer: Layer, node: nodes.Rename, spaces: list[_Space]) -> None:
        context, new = self._context, node.new.text
        cure = "change the declaration and all that uses it, too: this line is only for older saves"
        if node.owner is None:
            message = f"there is no track, setting, entity, event or prompt `{new}`"
            shapes = *context.program.entities.values(), *context.program.records.values()
            owners = [each.name for each in shapes if new in each.fields]
            owners += (each.name for each in context.program.enums.values() if new in each.values)
            if owners:
                cure = f"write `rename {owners[0]}.{node.old.text} to {new}`"
                context.error(message, node.new.span, cure)
                return
        elif spaces[0] in self._top:
            message = f"there is no {spaces[0].word} `{new}`"
        else:
            message = f"`{node.owner.text}` has no `{new}`"
        known = (name for each in spaces for name in context.visible(layer, each.things))
        context.unknown(message, node.new, [each for each in known if each != node.old.text], cure)


def _is_top(node: nodes.Rename, top: list[_Space]) -> bool:
    return node.owner is None or any(each.word == node.owner.text for each in top)


def _parts(owner: Declared) -> Iterator[_Space]:
    match owner:
        case Enum():
            yield _Space(owner, "value", {each: each for each in owner.values})
        case Prompt():
            yield _Space(owner, "option", {each.name: each for each in owner.options})
        case Event():
            yield _Space(owner.view, "field", owner.fields)
            if owner.blows:
                yield _Space(present(owner.fields["blow"].type), "blow", owner.blows)
        case Shape():
            is_whole = isinstance(owner, Entity) or (isinstance(owner, Record) and not owner.kind)
            yield _Space(owner, "field", owner.fields, is_whole)
    if isinstance(owner, Record):
        rows: dict[str, Any] = {slug(k): k for each in owner.tables for k in each.keys.values()}
        rows |= owner.kind.members if owner.kind else {}
        yield _Space((owner, "rows"), "member" if owner.kind else "row", rows)
