"""Code that goes through a list or a record, made for each type that needs it."""

from collections.abc import Sequence

from houserule.ir.effects import names_within
from houserule.ir.types import DICE, TEXT, Entity, EventView, ListOf, Record, Type, present
from houserule.odds.wasm import binary as w
from houserule.odds.wasm import layout
from houserule.odds.wasm.image import offset_of
from houserule.odds.wasm.layout import WORD
from houserule.odds.wasm.unit import NONE, Unit, is_none

Structure = ListOf | Record | EventView

_ZERO, _ONE = w.const(0), w.const(1)


def equal(unit: Unit, type: Type, one: bytes, other: bytes) -> bytes:
    """A test."""
    if not isinstance(kind := present(type), Structure):
        return one + other + w.EQ

    def build(a: w.Local, b: w.Local) -> bytes:
        def unless(test: bytes) -> bytes:
            return w.when(test + w.NOT, _ZERO + w.RETURN)

        code = w.when(a.get + b.get + w.EQ, _ONE + w.RETURN) + unit.spend(_ONE)
        code += unless(is_none(a.get) + is_none(b.get) + w.EITHER + w.NOT)
        if isinstance(kind, ListOf):
            item = unit.local()
            same = unless(equal(unit, kind.item, item.get, w.load(b.get)))
            code += unless(w.load(a.get) + w.load(b.get) + w.EQ)
            return code + unit.each(a, item, b.add(w.const(WORD)) + same) + _ONE
        for field in kind.fields.values():
            parts = (w.load(each.get, offset_of(field)) for each in (a, b))
            code += unless(equal(unit, field.type, *parts)) if unit.has(kind, field) else b""
        return code + _ONE

    return unit.call(("equal", kind), [one, other], build) + w.AS_TEST


def position(unit: Unit, type: Type, items: bytes, value: bytes) -> bytes:
    """Of the first equal item, from 1; or 0. `type` is an item's."""
    listed, wanted, item, place = (unit.local() for _ in range(4))
    found = w.branch_if(place.get + equal(unit, type, item.get, wanted.get), 3) + w.DROP
    search = unit.each(listed, item, place.add(_ONE) + found)
    opening = items + value + wanted.set + listed.set + _ZERO + place.set
    return opening + w.block(search + _ZERO, w.NUMBER)


def has(unit: Unit, items: bytes, word: bytes) -> bytes:
    """A test of a list whose items are equal only if their words are. It takes its own steps."""
    listed, wanted, item = (unit.local() for _ in range(3))
    found = w.branch_if(w.YES + item.get + wanted.get + w.EQ, 3) + w.DROP
    steps = unit.owe(w.load(listed.get) + w.const(4) + w.SHIFT_RIGHT)
    search = unit.each(listed, item, found, steps)
    return items + word + wanted.set + listed.set + w.block(search + w.NO, w.TEST)


def unique(unit: Unit, type: Type, items: bytes) -> bytes:
    """`type` is an item's."""

    def build(listed: w.Local) -> bytes:
        made, item = unit.local(), unit.local()
        is_new = position(unit, type, made.get, item.get) + w.IS_ZERO
        add = unit.use("push", item.get) + unit.use("close", made.get) + w.DROP
        body = unit.spend(w.load(made.get) + w.const(4) + w.SHIFT_RIGHT + _ONE + w.ADD)
        return (
            unit.pack([])
            + made.set
            + unit.each(listed, item, body + w.when(is_new, add))
            + made.get
        )

    return unit.call(("unique", type), [items], build)


def weight(unit: Unit, type: Type, value: bytes, is_sure: bool = False) -> bytes:
    """What a value adds to the size of a list that holds it, paid for as `operations.weight` is.

    Unless it `is_sure`, it may have been sliced away, and so be none whatever its type.
    """
    if not _has_weight(kind := present(type)):
        return value + w.DROP + _ZERO
    if type in (TEXT, DICE) and is_sure:
        return w.load(value, layout.WEIGHT)
    if not isinstance(kind, Structure):
        kept = unit.local()
        return w.when(is_none(value + kept.tee), _ZERO, w.load(kept.get, layout.WEIGHT), w.NUMBER)

    def build(whole: w.Local) -> bytes:
        total = unit.local()
        code = unit.spend(w.load(whole.get) + total.tee + w.const(2) + w.SHIFT_RIGHT + _ONE + w.ADD)
        if not isinstance(kind, ListOf):
            for field in kind.fields.values():
                if _has_weight(field.type) and unit.has(kind, field):
                    code += total.add(weight(unit, field.type, w.load(whole.get, offset_of(field))))
        elif _has_weight(kind.item):
            item = unit.local()
            code += unit.each(whole, item, total.add(weight(unit, kind.item, item.get)))
        return code + total.get

    kept = unit.local()
    steps, known = (
        w.load(kept.get + w.const(each) + w.SUB)
        for each in (layout.KNOWN_STEPS, layout.KNOWN_WEIGHT)
    )
    given = w.when(is_none(kept.get), _ZERO, unit.owe(steps) + known, w.NUMBER)
    made = unit.call(("weight", kind), [kept.get], build)
    return w.when(value + kept.tee + w.const(layout.ARENA) + w.LT, given, made, w.NUMBER)


def _has_weight(type: Type) -> bool:
    return isinstance(present(type), Structure) or present(type) in (TEXT, DICE)


def key(unit: Unit, type: Type, value: bytes) -> bytes:
    """One word that stands for a value after the fight is over, which `Memo.value` reads back.

    A list or a record from the arena becomes a chain of the memo's entries, last item first.
    """
    if not isinstance(kind := present(type), Structure | Entity):
        return value

    def build(whole: w.Local) -> bytes:
        code = w.when(whole.get + w.const(layout.ARENA) + w.LT, whole.get + w.RETURN)
        if isinstance(kind, Entity):
            return code + w.load(whole.get)
        chain = unit.local()

        def link(type: Type, part: bytes) -> bytes:
            words = w.const(layout.LINK), chain.get, key(unit, type, part), NONE
            return unit.use("entry", *words) + chain.set

        code += unit.spend(_ONE)
        if isinstance(kind, ListOf):
            item = unit.local()
            return code + unit.each(whole, item, link(kind.item, item.get)) + chain.get
        links = (
            link(each.type, w.load(whole.get, offset_of(each)) if unit.has(kind, each) else NONE)
            for each in kind.fields.values()
        )
        return code + b"".join(links) + chain.get

    return unit.call(("key", kind), [value], build)


def recalled(unit: Unit, kind: int, operands: Sequence[tuple[Type, bytes]]) -> bytes:
    """The code for an entry's value. One that is about entities serves only one scenario."""
    tag, words = w.const(kind), [key(unit, type, value) for type, value in operands]
    if any(names_within(type) for type, _ in operands):
        tag += w.load(w.const(layout.EPOCH)) + w.ADD
    while len(words) > layout.OPERANDS:
        words[: layout.OPERANDS] = [
            unit.use("entry", w.const(layout.LINK), *words[: layout.OPERANDS])
        ]
    words += [w.const(0)] * (layout.OPERANDS - len(words))
    return unit.use("recall", unit.use("entry", tag, *words))
