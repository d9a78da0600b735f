"""Puts values and their changes into words. A text keeps its letters exactly as they were given."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from houserule.ir.types import Entity, Enum, Record, Shape, Type, innermost
from houserule.linker.about import Clock
from houserule.names import spoken
from houserule.runtime.outputs import ChangeOutput, DurationOutput

# The end of a duration that nothing else can bring about, such as `the 100th turn ends for Ann`.
_COUNTED = re.compile(r"the (?P<count>[0-9]+)\w\w (?P<event>.+?)( for (?!.*( or |, unless )).+)?")
# A flag that is named by a noun is had, as `inspiration` is. With a preposition, one is it.
_NOUN = re.compile(
    r"(?!(in|on|at|under|with|can|may|must|\w+s|\w+ing) )"
    r"(\w+ )?\w{2,}([st]ion|ment|ness|ity|[ae]nce|tage)"
)


@dataclass(frozen=True)
class Wording:
    """`name` gives an entity's name from its id. Where a type is None, it is not known."""

    name: Callable[[str], str]
    # Whether what has just been told in other words is left out.
    is_brief: ClassVar[bool] = True

    def value(self, value: Any, type: Type | None) -> str:
        inner = type and innermost(type)
        match value:
            case None | []:
                return "none"
            case bool():
                return "yes" if value else "no"
            case list():
                nested = any(isinstance(item, list | dict) for item in value)
                return ("; " if nested else ", ").join(self.value(item, type) for item in value)
            case dict():
                return self._record(value, inner)
            case str() if isinstance(inner, Entity):
                return self.name(value)
            case str() if isinstance(inner, Enum):
                return spoken(value)
            case _:
                return str(value) or '""'

    def sentence(self, text: str, groups: Iterable[Sequence[str]]) -> str:
        """What a rule says, with `and` before the last name wherever it lists one of the groups."""
        for names in sorted(groups, key=len, reverse=True):
            if (plain := ", ".join(names)) in text:
                whole = rf"(?<!\w){re.escape(plain)}(?=[.:;!?]|$| (?!and |or ))"
                text = f"{', '.join(names[:-1])} and {names[-1]}".join(re.split(whole, text))
        return text

    def change(
        self,
        owner: str | None,
        field: str,
        old: Any,
        new: Any,
        type: Type | None,
        said: Sequence[str] = (),
    ) -> Iterator[str]:
        """A line for the change or, in a list, for each item that came, went or was altered.

        `said` is what the rules have just said of the owner. A flag, an enum value, an item or a
        track's text that they have named is not told again.
        """
        label = spoken(field)
        is_word = _is_enum(new, type) or (isinstance(new, str) and not owner)
        # In a list of numbers, such as a count for each level, it is the position that matters.
        if any(isinstance(each, list) and not all(map(_is_number, each)) for each in (old, new)):
            yield from self._list_change(owner, label, old or [], new or [], type, said)
        elif old == new:
            yield self._stands(owner, label, self.value(new, type))
        elif isinstance(old, dict) and isinstance(new, dict) and old.get("name") == new.get("name"):
            if altered := self._record_change(old, new, type):
                yield self._altered(owner, label, altered)
        elif _is_number(old) and _is_number(new):
            if owner or not _is_said([each.casefold() for each in said], f"{label} {new}"):
                yield self._moved(owner, label, old, new)
        elif isinstance(new, bool) and _is_said(said, label):
            pass
        elif not (is_word and _is_said(said, self.value(new, type))):
            yield self._became(owner, label, old, new, type)

    def adjustment(
        self, owner: str | None, change: ChangeOutput, type: Type, said: Sequence[str] = ()
    ) -> Iterator[str]:
        """The same, where only what was added or taken is known."""
        label = spoken(change.field)
        if not _is_number(part := change.added or change.taken):
            taken, added = change.taken or [], change.added or []
            yield from self._list_change(owner, label, taken, added, type, said)
        elif owner:
            yield f"{owner} {'gains' if change.added else 'loses'} {_counted(part, label)}."
        else:
            way = "up" if change.added else "down"
            yield f"{_subject(None, label)} {_be(label)} {way} by {part}."

    def duration(self, timed: DurationOutput, clock: Clock | None) -> str:
        """One that lasts for many of the clock's ticks is told in its two largest units."""
        ticks, units = clock or ((), ())
        found = _COUNTED.fullmatch(timed.until)
        if timed.ends or not found or found["event"] not in map(spoken, ticks):
            return str(timed)
        left, parts = int(found["count"]), list[tuple[int, str]]()
        if left < 2 * units[-1][1]:
            return str(timed)
        for unit, size in units:
            if parts or left >= size:
                parts.append((left // size, unit))
                left %= size
        span = " and ".join(f"{n} {unit}{'s' * (n != 1)}" for n, unit in parts[:2] if n)
        return f"{timed.what}{' waits' * timed.delayed} for {span}"

    def _stands(self, owner: str | None, label: str, value: str) -> str:
        return f"{_subject(owner, label)} {_be(label)} now {value}."

    def _moved(self, owner: str | None, label: str, old: int, new: int) -> str:
        way = "up" if new > old else "down"
        if owner:
            return f"{owner} is {way} to {_counted(new, label)}, from {old}."
        return f"{_subject(None, label)} {_be(label)} {way} to {new}, from {old}."

    def _became(self, owner: str | None, label: str, old: Any, new: Any, type: Type | None) -> str:
        if not isinstance(new, bool):
            if new in (None, []):
                has = f"{owner} now has" if owner else f"There {_be(label)} now"
                return f"{has} no {label}."
            return self._stands(owner, label, self.value(new, type))
        if not owner:
            return self._stands(None, label, "on" if new else "off")
        label = f"has {label}" if _NOUN.fullmatch(label) else label
        verb, _, rest = label.partition(" ")
        if verb in ("has", "knows", "holds", "wears") and rest:
            return f"{owner} {'now' if new else 'no longer'} {label}."
        if verb not in ("is", "can", "may", "must") or not rest:
            verb, rest = "is", label
        return f"{owner} {verb} {'now' if new else 'no longer'} {rest}."

    def _held(self, owner: str | None, label: str, item: str, has_come: bool, copies: int) -> str:
        """`copies` is how many of the item the list is left with."""
        verb = "include" if _is_plural(label) else "includes"
        when = "now" if has_come else "still" if copies else "no longer"
        times = "" if copies < 2 else " twice" if copies == 2 else f" {copies} times"
        return f"{_subject(owner, label)} {when} {verb} {item}{times}."

    def _altered(self, owner: str | None, label: str, parts: str) -> str:
        return f"{_subject(owner, label)}: {parts}."

    def _item_altered(
        self, owner: str | None, label: str, which: str, old: Any, new: Any, type: Type | None
    ) -> str:
        """One number of a named item moves as an entity's does: `a cut is down to 1 day`."""
        key, *others = (e for e in _public(new, type and innermost(type)) if new[e] != old.get(e))
        is_count = not others and _is_number(old.get(key)) and _is_number(new[key])
        if self.is_brief and which and is_count:
            moved = self._moved(which, spoken(key), old[key], new[key])
            return f"{_subject(owner, label)}: {moved}"
        label += f" ({which})" if which else ""
        return self._altered(owner, label, self._record_change(old, new, type))

    def _part(self, label: str, old: str, new: str) -> str:
        return f"{label} now {new}, from {old}"

    def _record(self, record: dict[str, Any], shape: Type | None) -> str:
        """Its name, if it has one, and otherwise those of its fields that say something."""
        if isinstance(record.get("name"), str) and record["name"]:
            return str(record["name"])
        parts = [
            spoken(key)
            if item is True
            else f"{spoken(key)} {self.value(item, type_of(shape, key))}"
            for key, item in _public(record, shape).items()
            if item is not False and item not in (None, [], "")
        ]
        return ", ".join(parts) or "nothing"

    def _record_change(self, old: dict[str, Any], new: dict[str, Any], type: Type | None) -> str:
        shape = type and innermost(type)
        return ", ".join(
            self._part(
                spoken(key), *(self.value(e, type_of(shape, key)) for e in (old.get(key), item))
            )
            for key, item in _public(new, shape).items()
            if item != old.get(key)
        )

    def _list_change(
        self,
        owner: str | None,
        label: str,
        old: list[Any],
        new: list[Any],
        type: Type | None,
        said: Sequence[str],
    ) -> Iterator[str]:
        label = _list_label(label, type) if self.is_brief else label
        gone, come = _surplus(old, new), _surplus(new, old)
        if not gone and not come:
            yield self._stands(owner, label, self.value(new, type))
        altered: dict[str | None, list[Any]] = {}
        for item in come:
            altered.setdefault(_identity(item), []).append(item)
        lost = _lost(gone, altered)
        for at, item in enumerate(gone):
            identity = _identity(item)
            if identity is not None and at not in lost:
                now = altered[identity].pop(0)
                shown = _public(now, type and innermost(type))
                news = [self.value(shown[key], None) for key in shown if now[key] != item.get(key)]
                if news and not _is_said(said, identity, *news):
                    yield self._item_altered(owner, label, identity, item, now, type)
            elif not _is_said(said, self.value(item, type)):
                yield self._held(owner, label, self.value(item, type), False, new.count(item))
        for items in altered.values():
            for item in items:
                if not _is_said(said, self.value(item, type)):
                    yield self._held(owner, label, self.value(item, type), True, new.count(item))


class Arrows(Wording):
    """Changes as the snapshots of release 1.0.0 have them, so that those still match."""

    is_brief = False

    def sentence(self, text: str, groups: Iterable[Sequence[str]]) -> str:
        return text

    def change(
        self,
        owner: str | None,
        field: str,
        old: Any,
        new: Any,
        type: Type | None,
        said: Sequence[str] = (),
    ) -> Iterator[str]:
        return super().change(owner, field, old, new, type, said if owner else ())

    def duration(self, timed: DurationOutput, clock: Clock | None) -> str:
        return str(timed)

    def _stands(self, owner: str | None, label: str, value: str) -> str:
        return _after(owner, f"{label} now {value}")

    def _moved(self, owner: str | None, label: str, old: int, new: int) -> str:
        return f"{owner} {old} → {new} {label}" if owner else f"{label} {old} → {new}"

    def _became(self, owner: str | None, label: str, old: Any, new: Any, type: Type | None) -> str:
        return _after(owner, self._part(label, self.value(old, type), self.value(new, type)))

    def _held(self, owner: str | None, label: str, item: str, has_come: bool, copies: int) -> str:
        return _after(owner, f"{'added to' if has_come else 'removed from'} {label}: {item}")

    def _altered(self, owner: str | None, label: str, parts: str) -> str:
        return _after(owner, f"{label}: {parts}")

    def _part(self, label: str, old: str, new: str) -> str:
        return f"{label} {old} → {new}"


def _after(owner: str | None, text: str) -> str:
    return f"{owner}: {text}" if owner else text


def _subject(owner: str | None, label: str) -> str:
    return f"{owner}'s {label}" if owner else label[:1].upper() + label[1:]


def _is_plural(label: str) -> bool:
    return label.endswith(("s", "dice")) and not label.endswith(("ss", "us", "is", "os"))


def _list_label(label: str, type: Type | None) -> str:
    """A list `lingering` of `lingering_injury` is told as "lingering injuries"."""
    item = type and innermost(type)
    if not (isinstance(item, Record) and (name := spoken(item.name)).startswith(f"{label} ")):
        return label
    stem = re.sub("(?<=[^aeiou])y$", "ie", re.sub("(ch|sh|s|x)$", r"\1e", name))
    return name if _is_plural(name) else f"{stem}s"


def _be(label: str) -> str:
    return "are" if _is_plural(label) else "is"


def _counted(number: int, label: str) -> str:
    if number == 1 and _is_plural(label) and not re.search(" (on|of|in|to|for|per) ", label):
        label = re.sub("dice$", "die", re.sub("(?<=[^ ]{3})ies$", "y", label))
        label = re.sub("(?<=ch|sh|ss)es$|(?<=x)es$|s$", "", label)
    return f"{number} {label}"


def type_of(shape: Type | Shape | None, name: str) -> Type | None:
    return shape.fields[name].type if isinstance(shape, Shape) and name in shape.fields else None


def mentions(text: str, words: str) -> bool:
    """Whether the text has these words, and not only as a part of longer ones."""
    return words in text and re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text) is not None


def _is_said(said: Sequence[str], *news: str) -> bool:
    return any(all(mentions(text, each) for each in news) for text in said)


def _public(record: dict[str, Any], shape: Type | None) -> dict[str, Any]:
    fields = shape.fields if isinstance(shape, Shape) else {}
    return {key: record[key] for key in record if not (key in fields and fields[key].internal)}


def _is_enum(value: Any, type: Type | None) -> bool:
    return isinstance(value, str) and isinstance(type and innermost(type), Enum)


def _is_number(value: Any) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _identity(item: Any) -> str | None:
    """What shows that two records are one, altered: their first word or text is the same."""
    if not isinstance(item, dict):
        return None
    return next((value for value in item.values() if isinstance(value, str) and value), "")


def _lost(gone: list[Any], come: dict[str | None, list[Any]]) -> set[int]:
    """Where more records of one identity went than came, the places of those least like them."""
    places: dict[str, list[int]] = {}
    for at, item in enumerate(gone):
        if (identity := _identity(item)) is not None:
            places.setdefault(identity, []).append(at)
    lost: set[int] = set()
    for identity, went in places.items():
        new = come.get(identity, [])
        kept = {repr(pair) for item in new for pair in item.items()}
        likeness = {at: sum(repr(pair) in kept for pair in gone[at].items()) for at in went}
        lost.update(sorted(went, key=likeness.__getitem__)[: max(0, len(went) - len(new))])
    return lost


def _surplus(items: list[Any], others: list[Any]) -> list[Any]:
    """The items that are left when each of the others has taken out one equal to it."""
    unmatched: dict[str, int] = {}
    for other in map(repr, others):
        unmatched[other] = unmatched.get(other, 0) + 1
    left = []
    for item in items:
        if unmatched.get(key := repr(item)):
            unmatched[key] -= 1
        else:
            left.append(item)
    return left
