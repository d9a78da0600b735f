"""Finds the fields that the manifests call private. `session.plan` reports any that is unknown."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from houserule.game.dialect import Dialect
from houserule.ir.program import Private, Program
from houserule.ir.types import FLAG, NUMBER, innermost
from houserule.linker.about import About

T = TypeVar("T")


def private_in(program: Program, tables: Iterable[tuple[About, Dialect]]) -> Private | None:
    """Unless a manifest lists them, they are all of an entity's numbers."""
    first = entity = next(iter(program.entities.values()), None)
    player, listed, tells = None, None, frozenset[str]()
    for about, dialect in tables:
        kind, flag, names = about.screen
        tells |= set(about.tells)
        if entity is first and dialect.entity:
            entity = program.entities[dialect.entity]
        if (entity := _meant(kind, program.entities, dialect) or entity) is None:
            return None
        player = _meant(flag, entity.fields, dialect) or player
        if names is not None:
            listed = [*(listed or ()), *(_meant(each, entity.fields, dialect) for each in names)]
    if not (entity and player and player.type == FLAG and player in entity.fields.values()):
        return None
    if listed is None:
        listed = [each for each in entity.fields.values() if innermost(each.type) == NUMBER]
    return Private(entity, player, frozenset(filter(None, listed)), tells)


def _meant(word: str | None, known: Mapping[str, T], dialect: Dialect) -> T | None:
    names = [*dialect.words.get(word, ()), word] if word else []
    return next((known[each] for each in names if each in known), None)
