"""Mends a statement that is written as a command of `play`, such as `heal killer 5`."""

import re
from dataclasses import replace

from houserule.diagnostics import NO_STATEMENT, Diagnostic
from houserule.ir.program import Program


def with_cure(found: Diagnostic, program: Program) -> Diagnostic:
    """Only here is it known that the first word is an event, and what its fields are."""
    span = found.span
    event = program.events.get(span.text) if span and found.code == NO_STATEMENT else None
    if span is None or event is None or event.kind == "threshold":
        return found
    rest = re.split(r"[#\n]", span.source.text[span.end : span.end + 200])[0].rstrip()
    values = rest.replace(",", " ").split()
    fields = sorted(event.fields.values(), key=lambda each: each.default is not None)
    needed = [each.name for each in fields if each.default is None]
    if len(needed) <= len(values) <= len(fields) and re.fullmatch(r"[\w\s.,]*", rest):
        given = ", ".join(
            f"{field.name}: {each}" for field, each in zip(fields, values, strict=False)
        )
        fix = f"do {event.name}({given})" if given else f"do {event.name}"
        whole = span._replace(end=span.end + len(rest))
        return replace(found, span=whole, cure=f"write `{fix}`", fix=fix)
    blanks = ", ".join(f"{name}: …" for name in needed) or "…"
    return replace(found, cure=f"write `do {event.name}({blanks})`")
