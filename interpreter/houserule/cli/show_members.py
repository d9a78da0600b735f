"""Kinds and members as rule-file text, for `houserule show`."""

import json
import re
from collections.abc import Container, Iterator
from typing import Any

from houserule.diagnostics import Span
from houserule.game.ruleset import Ruleset
from houserule.ir import code
from houserule.ir.program import Kind
from houserule.ir.types import FLAG, TEXT, ListOf, Record, Type, present
from houserule.linker.linked import Entry, as_written
from houserule.lsp.quoting import INDENT, comment, laid_out
from houserule.names import fold, slug
from houserule.syntax import nodes

_PREFIX = re.compile(r"\A(?:replace|amend)\s+")


def kind_text(entry: Entry[Any]) -> str:
    """Its heading and every public entry, whichever layer gave it."""
    said = (entry.node, *(each.node for each in entry.amendments))
    node = next(each for each in said if isinstance(each, nodes.Kind))
    head = Span(node.span.source, node.name.span.start, node.places[-1].span.end).text
    fields = (
        e.node for e in entry.parts.values() if isinstance(e.node, nodes.Field) and not e.private
    )
    body = [line for each in fields for line in (*comment(each.doc, "##"), *_lines(each.span))]
    head = f"kind {head}{':' * bool(body)}"
    return laid_out([*comment(node.doc, "##"), head, *(INDENT + line for line in body)])


def member_text(entry: Entry[nodes.Member], kind: Kind, rules: Ruleset) -> str:
    """Its block and then each amendment, which together take its place."""
    node = entry.node
    blocks = [
        (node, "replace "),
        *((each.node, "amend ") for each in entry.amendments if each.node),
    ]
    texts = []
    for block, prefix in blocks:
        # One that a row or an enum value made has no block of its own.
        if block.span == block.name.span:
            texts.append(plain_text(kind, kind.members[node.name.text].key, rules, entry.parts))
        else:
            first, *rest = _lines(block.span)
            texts.append(laid_out([*comment(block.doc, "##"), prefix + first, *rest]))
    # An amendment that gives nothing is worth showing only if it is all that there is.
    return "\n".join(
        [each for each in texts if each.count("\n") > 1 or "amend " not in each] or texts
    )


def plain_members(kind: Kind) -> list[str]:
    """The keys of its rows or values that have no block."""
    keys = [row.key for row in kind.table.rows] if kind.table else getattr(kind.type, "values", ())
    blocks = {fold(each.key) for each in kind.members.values()}
    return [key for key in keys if fold(key) not in blocks]


def plain_text(kind: Kind, key: str, rules: Ruleset, amended: Container[str] = ()) -> str:
    """The amendment that gives a row the cells that it has, but for those that are `amended`."""
    name = slug(key) if slug(key).isidentifier() and key.islower() else f'"{key}"'
    cells = [f"{INDENT}{n}: {text}" for n, text in _cells(kind, key, rules) if n not in amended]
    return laid_out([f"amend {as_written(kind.name)} {name}{':' * bool(cells)}", *cells])


def _cells(kind: Kind, key: str, rules: Ruleset) -> Iterator[tuple[str, str]]:
    if kind.table and isinstance(kind.type, Record):
        row = rules.machine.values[kind.table].by_key[fold(key)]
        for name, field in kind.type.fields.items():
            usual = field.default.value if isinstance(field.default, code.Constant) else ()
            if name != "name" and row[field.index] != usual:
                yield name, _written(field.type, row[field.index])


def _written(type: Type, value: Any) -> str:
    match type := present(type):
        case _ if value is None:
            return "none"
        case ListOf(item):
            return f"[{', '.join(_written(item, each) for each in value)}]"
        case Record() if any(table.key == "name" for table in type.tables):
            return _written(TEXT, value[type.fields["name"].index])
        case Record():
            fields = (f"{f.name}: {_written(f.type, value[f.index])}" for f in type.fields.values())
            return f"{type.name}({', '.join(fields)})"
    if type == TEXT:
        return json.dumps(value, ensure_ascii=False).replace("{", "{{").replace("}", "}}")
    return ("yes" if value else "no") if type == FLAG else str(value)


def _lines(span: Span) -> list[str]:
    """Its lines without `replace` or `amend`, and without the margin of the line that it is on."""
    margin = span.source.line(span.line).text
    margin = margin[: len(margin) - len(margin.lstrip())]
    return [line.removeprefix(margin) for line in _PREFIX.sub("", span.text).split("\n")]
