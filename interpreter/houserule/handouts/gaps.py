"""What a player could not learn from a handout, as warnings for its author."""

import re
from collections.abc import Iterator
from typing import Any

from houserule.diagnostics import Diagnostic, Span, in_order
from houserule.game.ruleset import Ruleset
from houserule.handouts.members import rules_in
from houserule.handouts.outline import Outline, opening_of
from houserule.handouts.players import Telling
from houserule.linker.linker import Entry, Linked, kind_of
from houserule.scenarios.descriptions import players_part
from houserule.syntax import nodes
from houserule.syntax.words import KINDS

_IDENTIFIER = re.compile(r"(?<![\w/.])[^\W\d_]+(?:_[^\W_]+)+(?![\w/`])")
_DESCRIBE = "describe it in `##` lines above it, or begin those with `For authors:`"


def gaps(linked: Linked, rules: Ruleset) -> list[Diagnostic]:
    """Only in the rules' own files: an author cannot mend a base."""
    telling = Telling(Outline(linked, rules, changes=False))
    found = [*_opening(telling), *_untold(telling), *_misworded(telling)]
    own = linked.own_sources
    return in_order({str(d): d for d in found if d.span and d.span.source in own}.values())


def _opening(telling: Telling) -> Iterator[Diagnostic]:
    top = telling.linked.top
    if not any(map(players_part, opening_of(top))):
        cure = "open the file with a few sentences in `##` lines, and then a blank line"
        yield _warning("the handout has no opening", top.files[0].span.source.line(1), cure)


def _untold(telling: Telling) -> Iterator[Diagnostic]:
    """A section's prose is trusted to cover what the section names."""
    sections = [each for each in telling.linked.each(nodes.Section) if each.node.doc]
    for entry in telling.topics:
        name = entry.node.name.text
        is_covered = any(
            entry.layer in each.layer.sees and entry.node.name in each.node.topics
            for each in sections
        ) or (isinstance(entry.node, nodes.Setting) and name in telling.mentioned)
        if not (_is_described(telling, entry) or is_covered):
            yield _unexplained(entry)
        if isinstance(entry.node, nodes.Prompt):
            options = (each for each in entry.parts.values() if not telling.switches.is_off(each))
            yield from (_unexplained(e) for e in options if e.node.body and not e.node.doc)
    for node in telling.linked.top.declarations:
        if isinstance(node, nodes.Remove) and not node.doc and node.kind in KINDS - {"section"}:
            message = f"the handout does not say what removing `{node.name.text}` changes"
            yield _warning(message, node.name.span, _DESCRIBE)


def _is_described(telling: Telling, entry: Entry[Any]) -> bool:
    """A member's entries speak for themselves, and its description covers all that is in it."""
    if not isinstance(entry.node, nodes.Member):
        return bool(entry.node.doc or (entry.owner and entry.owner.node.doc))
    said = [(entry.layer, entry.node), *((each.layer, each.node) for each in entry.amendments)]
    blocks = [node for layer, node in said if node and layer in telling.layers]
    rules = (each for each in rules_in(telling.outline, entry) if each.layer in telling.layers)
    is_plain = all(each.node.doc for each in rules) and not any(each.removed for each in blocks)
    return is_plain or any(each.doc for each in blocks)


def _misworded(telling: Telling) -> Iterator[Diagnostic]:
    linked = telling.linked
    told: list[Entry[Any]] = [*telling.topics, *linked.each(nodes.Section)]
    texts = [(each.span, doc) for each in told for doc in telling.texts(each)]
    texts += [(file.span.source.line(1), file.doc) for file in linked.top.files]
    for span, doc in texts:
        reading = telling.outline.describer.read(players_part(doc))
        for braces, why in reading.unread:
            yield _warning(f"`{braces}` would be printed as it is", _near(span, braces), why)
        if not reading.unread and (name := _IDENTIFIER.search(reading.text)):
            cure = "say it in words, or move it below a line that begins `For authors:`"
            yield _warning(f"a player would not know `{name[0]}`", _near(span, name[0]), cure)


def _near(span: Span, words: str) -> Span:
    """The words themselves, where they stand in the `##` lines above a declaration."""
    text = span.source.text
    at = text.rfind(words, text.rfind("\n\n", 0, span.start) + 1, span.start)
    return span if at < 0 else Span(span.source, at, at + len(words))


def _unexplained(entry: Entry[Any]) -> Diagnostic:
    what = f"the {kind_of(entry.node)} `{entry.node.name.text}`"
    return _warning(f"the handout does not explain {what}", entry.span, _DESCRIBE)


def _warning(message: str, span: Span, cure: str) -> Diagnostic:
    return Diagnostic(message, span, cure, "warning")
