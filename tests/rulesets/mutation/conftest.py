"""Breaks a ruleset's own files on purpose, one small change at a time, without touching disk."""

import dataclasses
import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import pytest

from houserule.diagnostics import Span
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.loader.building import read_rules
from houserule.syntax import nodes
from houserule.syntax.ranges import parse_ranges, show_ranges

FLIPS = {
    "is": "is not",
    "in": "not in",
    "<": "<=",
    ">": ">=",
    "and": "or",
}
FLIPS |= {flipped: operator for operator, flipped in FLIPS.items()}
# Without a `let` or a `roll`, the checker would only find an unknown name.
DROPPED = (
    nodes.Change | nodes.Do | nodes.Ask | nodes.Say | nodes.Require | nodes.Stop | nodes.Cancel
    | nodes.If | nodes.For | nodes.Repeat
)  # fmt: skip


@dataclass(frozen=True)
class Mutant:
    """`name` has no line number in it, so that it outlasts edits elsewhere in the file."""

    name: str
    unsaved: dict[Path, str]


@pytest.fixture(scope="session")
def mutants_of():
    return all_mutants


def all_mutants(rules):
    files, seen = Files(DEFAULT_LIMITS), Counter()
    for declaration in read_rules(files, files.find(rules)).top.declarations:
        # No scenario reaches a migration. Stored saves test those.
        if isinstance(declaration, nodes.Migration):
            continue
        # A catalogue is generated, and has a test that holds it to its source.
        if "/catalogue/" in declaration.span.source.name:
            continue
        for words, edits in changes(declaration, declaration):
            name = f"{declaration.name.text}: {' '.join(words.split())}"
            seen[name] += 1
            source = edits[0][0].source
            text = source.text
            for span, new in reversed(edits):
                text = text[: span.start] + new + text[span.end :]
            suffix = f" ({seen[name]})" if seen[name] > 1 else ""
            yield Mutant(name + suffix, {Path(source.path or source.name).resolve(): text})


def changes(node, parent):
    """Each change in and under a node: its words, and its edits from first to last."""
    match node:
        case nodes.Binary(operator, left, right) if operator in FLIPS:
            between = node.span.source.text[left.span.end : right.span.start]
            at = left.span.end + re.search(re.escape(operator), between).start()
            yield swap(Span(node.span.source, at, at + len(operator)), FLIPS[operator], node)
        case nodes.Unary("not"):
            yield swap(Span(node.span.source, node.span.start, node.span.start + 4), "", node)
        case nodes.Constant(bool(flag)):
            yield swap(node.span, "no" if flag else "yes", parent)
        case nodes.Constant(int(number)):
            yield swap(node.span, str(number + 1), parent)
        # A table by name is a catalogue, which coverage leaves out too.
        case nodes.Table(key="dice" | "number"):
            yield from shifted_rows(node.grid.rows)
        case _ if isinstance(node, DROPPED):
            yield f"drop {first_line(node)}", [(node.span, "let dropped = 0")]
    guard = node.condition if isinstance(node, nodes.Repeat) else None
    if guard := guard or getattr(node, "when", None) or getattr(node, "where", None):
        yield f"always {guard.span.text}", [(guard.span, "yes")]
    for field in dataclasses.fields(node):
        value = getattr(node, field.name)
        for child in value if isinstance(value, tuple) else [value]:
            if isinstance(child, nodes.Node):
                yield from changes(child, node)


def swap(span, new, around):
    """The words show the change in its place, as `hp [<= → <] 0`."""
    text = span.source.text
    before = text[around.span.start : span.start].split("\n")[-1].split(" ")[-5:]
    after = text[span.end : around.span.end].split("\n")[0].split(" ")[:4]
    return f"{' '.join(before)}[{span.text} → {new}]{' '.join(after)}", [(span, new)]


def first_line(node):
    return node.span.text.split("\n")[0]


def shifted_rows(rows):
    """One range alone would leave a gap, so the border between two rows is moved."""
    for upper, lower in pairwise(row.cells[0] for row in rows):
        [(low, border)], [(_, high)] = parse_ranges(upper.text), parse_ranges(lower.text)
        for moved in border - 1, border + 1:
            if (low is None or low <= moved) and (high is None or moved < high):
                first, second = show_ranges(((low, moved),)), show_ranges(((moved + 1, high),))
                words = f"rows [{upper.text}, {lower.text} → {first}, {second}]"
                yield words, [(upper.span, first), (lower.span, second)]
    for row in rows:
        for cell in row.cells[1:]:
            if re.fullmatch(r"-?\d+", cell.text):
                new = str(int(cell.text) + 1)
                yield f"row {row.cells[0].text} [{cell.text} → {new}]", [(cell.span, new)]
