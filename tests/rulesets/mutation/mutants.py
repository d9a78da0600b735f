"""The mutants of a ruleset: each is one small change to its own files."""

import dataclasses
import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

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
# Without a `let`, a `roll` or an `as`, the checker would only find an unknown name.
DROPPED = (
    nodes.Change | nodes.Do | nodes.Ask | nodes.Say | nodes.Require | nodes.Stop | nodes.Cancel
    | nodes.If | nodes.For | nodes.Repeat
)  # fmt: skip
# Stored saves test migrations, and the odds' tests ask the questions: no scenario plays either.
# A spelling's values are fixed by the checker, so they can have no switch.
PASSED_OVER = nodes.Migration | nodes.Question | nodes.Spelling


@dataclass(frozen=True, eq=False)
class Mutant:
    """`name` has no line number in it, so that it outlasts edits elsewhere in the file.

    `kind` is what it does to `node`: flip, constant, always, drop, cell or border. `edits` make the
    same change to the file's text. In a block, `part` names its entry, its declaration, or the
    event of its hook.
    """

    name: str
    part: str
    kind: str
    node: nodes.Node
    edits: list[tuple[Span, str]]

    @property
    def file(self):
        source = self.node.span.source
        return Path(source.path or source.name)

    @property
    def declaration(self):
        return self.name.partition(":")[0]


def mutants_of(rules):
    files, seen = Files(DEFAULT_LIMITS), Counter()
    for declaration in read_rules(files, files.find(rules)).top.declarations:
        # A catalogue is generated, and has a test that holds it to its source.
        if isinstance(declaration, PASSED_OVER) or "/catalogue/" in declaration.span.source.name:
            continue
        for words, *change in changes(declaration, declaration):
            name = f"{declaration.name.text}: {' '.join(words.split())}"
            seen[name] += 1
            yield Mutant(name + (f" ({seen[name]})" if seen[name] > 1 else ""), *change)


def changes(node, parent, part=""):
    """Each change in and under a node: its words, and a mutant's fields from `part` on."""
    if isinstance(parent, nodes.Member) and isinstance(node, nodes.Named | nodes.Entry):
        part = (node.event if isinstance(node, nodes.Hook) else node.name).text
    for words, *change in own_changes(node, parent):
        yield words, part, *change
    for field in dataclasses.fields(node):
        value = getattr(node, field.name)
        for child in value if isinstance(value, tuple) else [value]:
            if isinstance(child, nodes.Node):
                yield from changes(child, node, part)


def own_changes(node, parent):
    match node:
        case nodes.Binary(operator, left, right) if operator in FLIPS:
            between = node.span.source.text[left.span.end : right.span.start]
            at = left.span.end + re.search(re.escape(operator), between).start()
            span = Span(node.span.source, at, at + len(operator))
            yield swap("flip", node, span, FLIPS[operator], node)
        case nodes.Unary("not"):
            yield swap("flip", node, node.span._replace(end=node.span.start + 4), "", node)
        case nodes.Constant(bool(flag)):
            yield swap("constant", node, node.span, "no" if flag else "yes", parent)
        case nodes.Constant(int(number)):
            yield swap("constant", node, node.span, str(number + 1), parent)
        # A table by name is a catalogue, which coverage leaves out too.
        case nodes.Table(key="dice" | "number"):
            yield from shifted_rows(node.grid.rows)
        case _ if isinstance(node, DROPPED) and not getattr(node, "result", None):
            yield f"drop {first_line(node)}", "drop", node, [(node.span, "let dropped = 0")]
    guard = node.condition if isinstance(node, nodes.Repeat) else None
    if guard := guard or getattr(node, "when", None) or getattr(node, "where", None):
        yield f"always {guard.span.text}", "always", guard, [(guard.span, "yes")]


def swap(kind, node, span, new, around):
    """The words show the change in its place, as `hp [<= → <] 0`."""
    text = span.source.text
    before = text[around.span.start : span.start].split("\n")[-1].split(" ")[-5:]
    after = text[span.end : around.span.end].split("\n")[0].split(" ")[:4]
    return f"{' '.join(before)}[{span.text} → {new}]{' '.join(after)}", kind, node, [(span, new)]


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
                yield words, "border", upper, [(upper.span, first), (lower.span, second)]
    for row in rows:
        for cell in row.cells[1:]:
            if re.fullmatch(r"-?\d+", cell.text):
                new = str(int(cell.text) + 1)
                words = f"row {row.cells[0].text} [{cell.text} → {new}]"
                yield words, "cell", cell, [(cell.span, new)]
