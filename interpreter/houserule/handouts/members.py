"""A member of a kind, as a rules page has it: its name, its figures in words, and what it does."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from houserule.errors import Error
from houserule.handouts.outline import Outline
from houserule.handouts.page import Item, Point
from houserule.handouts.wording import title, value
from houserule.ir import build
from houserule.ir.program import Kind, Member
from houserule.ir.types import TEXT, Record
from houserule.linker.aliases import is_relay
from houserule.linker.layers import Layer
from houserule.linker.linked import Entry, as_written
from houserule.names import fold, labelled
from houserule.runtime.showing import shown
from houserule.syntax import nodes

# Gives the paragraphs of some `##` texts, for this handout's reader.
Wording = Callable[..., tuple[str, ...]]


def kind_of_member(outline: Outline, entry: Entry[nodes.Member]) -> Kind:
    assert entry.owner
    return outline.rules.program.kinds[entry.owner.node.name.text]


def heading_of(kind: Kind) -> str:
    """The list that holds them is the plural of their kind."""
    return title(kind.places[0].name)


def is_told_with_member(entry: Entry[Any]) -> bool:
    is_rule = isinstance(entry.node, nodes.Rule | nodes.Modifier)
    return is_rule and entry.owner is not None


def rules_in(outline: Outline, member: Entry[nodes.Member]) -> list[Entry[Any]]:
    rules = filter(is_told_with_member, outline.within(member))
    return [e for e in rules if not (isinstance(e.node, nodes.Rule) and is_relay(e.node))]


def member_item(
    outline: Outline, entry: Entry[nodes.Member], news: list[Layer], wording: Wording
) -> Item:
    """Of one that the reader knows, only what the layers that are `news` have changed."""
    kind = kind_of_member(outline, entry)
    member, is_known = kind.members[entry.node.name.text], entry.layer not in news
    said = [(entry.layer, entry.node), *((each.layer, each.node) for each in entry.amendments)]
    text = wording(*(node.doc for layer, node in said if node and (layer in news or not is_known)))
    parts = [each for each in entry.parts.values() if each.layer in news or not is_known]
    figures = [*_figures(outline, entry, parts, is_known, wording)]
    rules = (each for each in rules_in(outline, entry) if each.layer in news or not is_known)
    points = tuple(Point("", words) for e in rules if (words := " ".join(wording(e.node.doc))))
    was_known = any(_stands_in(old, outline, news) for old in entry.replaced)
    status = ["Changed"] if is_known or was_known else []
    return Item(title(member.key), " · ".join([*status, *figures]), text, points)


def _stands_in(old: nodes.Member, outline: Outline, news: list[Layer]) -> bool:
    known = (layer for layer in outline.linked.layers if layer not in news)
    return any(old.span.source in layer.sources for layer in known)


def _figures(
    outline: Outline,
    entry: Entry[nodes.Member],
    parts: list[Entry[nodes.Entry]],
    is_change: bool,
    wording: Wording,
) -> Iterator[str]:
    """An entry is left out if it is internal, or if its kind describes it for authors alone."""
    assert entry.owner
    kind = kind_of_member(outline, entry)
    for part in parts:
        name = part.node.name.text
        declared = getattr(entry.owner.parts.get(name), "node", None)
        if isinstance(declared, nodes.Field) and _is_hidden(declared, wording):
            continue
        words = _in_words(outline, kind, kind.members[entry.node.name.text], part.node)
        if words == "yes":
            yield labelled(as_written(name))
        elif is_change or words not in ("no", "none", ""):
            yield f"{labelled(as_written(name))}: {words or 'none'}"


def _is_hidden(declared: nodes.Field, wording: Wording) -> bool:
    return bool(
        declared.internal or declared.starts_at or (declared.doc and not wording(declared.doc))
    )


def _in_words(outline: Outline, kind: Kind, member: Member, entry: nodes.Entry) -> str:
    rules, name = outline.rules, entry.name.text
    arm = kind.computed[name].arms.get(member.key) if name in kind.computed else None
    if arm is None and isinstance(kind.type, Record) and kind.table:
        field, row = (
            kind.type.fields[name],
            rules.machine.values[kind.table].by_key[fold(member.key)],
        )
        return shown(field.type, row[field.index], rules.limits.text)
    if arm and outline.describer.is_fixed(arm):
        with suppress(Error):
            return str(outline.describer.value(build.apply("text", TEXT, arm)))
    words = value(entry.value) or "varies"
    return words.replace("someone’s", "your")
