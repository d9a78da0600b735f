"""The IR as text, for snapshots and for debugging. Nothing reads it back."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from houserule.ir import code, effects, walk
from houserule.ir.program import Function
from houserule.ir.types import Shape


def dump(function: Function) -> str:
    head = f"{function.owner.name}({', '.join(function.parameters.fields)}):"
    return "\n".join([head, *_block(function.body), f"    return {_text(function.result)}"])


def _block(block: code.Block) -> Iterator[str]:
    for node in block:
        for head, body in zip(_heads(node), walk.blocks(node) or [()], strict=True):
            yield f"    {head}{' secretly' * getattr(node, 'secret', False)}"
            yield from (f"    {line}" for line in _block(body))


def _heads(node: code.Statement) -> list[str]:
    """A line for each of its blocks, or else its one line."""
    given = _texts(walk.expressions(node))
    match node:
        case code.Set(place, value):
            return [f"{_text(place)} = {_text(value)}"]
        case code.Roll(result, form):
            return [f"{_name(result)} = roll {form} {given}"]
        case code.Do() | code.Ask():
            started = effects.started(node)
            verb = "try" if isinstance(node, code.Do) and node.attempt else "call"
            called = f"{verb} {started.name}({_named(started.fields, node.values)})"
            return [f"{_name(node.result)} = {called}" if node.result else called]
        case code.If(branches):
            tests = [f"if {_text(b.condition)}:" if b.condition else ":" for b in branches]
            return [tests[0], *(f"else {test}".replace(" :", ":") for test in tests[1:])]
        case code.For(variable):
            return [f"for {_name(variable)} in {given}:"]
        case code.Repeat():
            return [f"repeat {given}:"]
        case code.Scope(name):
            return [f"scope {name}:"]
        case code.Choose() | code.Spawn():
            return [f"{_name(node.result)} = {type(node).__name__.lower()} {given}".strip()]
        case code.Charge(steps):
            return [f"charge {steps}"]
        case code.Say() | code.Require() | code.Stop() | code.Cancel() | code.Note():
            return [f"{type(node).__name__.lower()} {given}".strip()]
        case _:
            assert_never(node)


def _text(node: code.Expression) -> str:
    match node:
        case code.Constant(value):
            return repr(value)
        case code.Read(what):
            return _name(what)
        case code.Every(entity):
            return f"every {entity.name}"
        case code.FieldOf(owner, field):
            return f"{_text(owner)}.{_name(field)}"
        case code.Build(shape, values):
            assert isinstance(shape, Shape)
            return f"{{{_named(shape.fields, values)}}}"
        case code.With(record, changes):
            changed = _named((field.name for field, _ in changes), (value for _, value in changes))
            return f"{_text(record)} with {{{changed}}}"
        case code.Comprehension(item, variable, source, where):
            test = f" where {_text(where)}" if where else ""
            return f"[{_text(item)} for {_name(variable)} in {_text(source)}{test}]"
        case code.Call(define, arguments):
            return f"{define.name}({_texts(arguments)})"
        case code.Apply(operation, operands):
            return f"({operation} {_texts(operands)})"
        case code.Let(bindings, body):
            bound = _named((each.name for each, _ in bindings), (value for _, value in bindings))
            return f"(let {bound} in {_text(body)})"
        case code.Fused(operation, each):
            return f"(fused {operation} {_text(each)})"
        case _:
            assert_never(node)


def _texts(values: Iterable[code.Expression]) -> str:
    return ", ".join(map(_text, values))


def _named(names: Iterable[str], values: Iterable[code.Expression | None]) -> str:
    pairs = zip(names, values, strict=True)
    return ", ".join(f"{name}: {_text(value)}" for name, value in pairs if value)


def _name(named: object) -> str:
    """A name that lowering made has spaces, so that it is no author's."""
    name: str = vars(named)["name"]
    return f"`{name}`" if " " in name else name
