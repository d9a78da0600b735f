"""Declares and checks prompts."""

from itertools import pairwise

from houserule.checker.coercion import apply
from houserule.checker.context import Context, mistake
from houserule.checker.declarations.shapes import parameters, stored
from houserule.checker.expressions import check, check_if_given
from houserule.checker.rolls import someone
from houserule.checker.scope import Scope
from houserule.checker.statements import check_body
from houserule.checker.writes import Writes
from houserule.diagnostics import Span
from houserule.ir import code
from houserule.ir.program import Answer, Option, Prompt
from houserule.ir.types import (
    FLAG,
    MISTAKE,
    NUMBER,
    TEXT,
    Entity,
    Enum,
    ListOf,
    Record,
    TableOf,
    Type,
    described,
    or_none,
    present,
)
from houserule.linker.linker import Entry
from houserule.linker.overrides import conflict, last_words
from houserule.syntax import nodes


def declare_prompts(context: Context) -> None:
    for entry in context.linked.each(nodes.Prompt):
        node, name = entry.node, entry.node.name
        shape = parameters(context, entry.layer, name, node.parameters)
        note = code.Variable("note", or_none(TEXT), name.span)
        prompt = Prompt(name.text, name.span, shape, note, mistake(name.span), doc=node.doc)
        prompt.internal = node.internal
        context.program.prompts[name.text] = prompt
        context.house(prompt, entry)
        if (answer := node.answer) is None:
            options = [part.node for part in entry.parts.values()]
            values = {option.name.text: option.name.span for option in options}
            type: Type = Enum(f"choice in `{name.text}`", name.span, values)
            always = any(option.when is None for option in options)
        else:
            type = _answer_type(context, entry, answer)
            always = not (answer.choices or isinstance(type, Entity) or _may_be_empty(answer))
        context.answers[prompt] = type if always and not node.internal else or_none(type)


def check_prompts(context: Context, writes: Writes) -> None:
    for entry in context.linked.each(nodes.Prompt):
        node, prompt = entry.node, context.program.prompts[entry.node.name.text]
        variables = [field.variable for field in prompt.parameters.fields.values()]
        scope = Scope(context, entry.layer).inner(variables)
        prompt.to = someone(scope, node.to, "to")
        prompt.text = check(scope, node.text, TEXT, "a prompt's question")
        if node.answer is not None:
            prompt.answer = _answer(scope, prompt, node.answer, writes)
            for part in entry.parts.values():
                message = f"`{prompt.name}` asks for a value, so it cannot have options"
                context.error(message, part.node.name.span, "use `replace prompt` to change that")
            continue
        default = _default_option(context, entry)
        prompt.options = tuple(
            _option(Scope(context, part.layer).inner(variables), prompt, part, default, writes)
            for part in entry.parts.values()
        )


def _may_be_empty(answer: nodes.Answer) -> bool:
    """Whether a range could hold no number. One that starts at a constant 0 or 1 still could."""
    ends = [end.value for end in (answer.low, answer.high) if isinstance(end, nodes.Constant)]
    return answer.low is not None and (len(ends) < 2 or (ends[0] or 0) > (ends[1] or 0))


def _answer_type(context: Context, entry: Entry[nodes.Prompt], answer: nodes.Answer) -> Type:
    type = stored(context, entry.layer, answer.type)
    listed = isinstance(type, Record) and (answer.choices or type.tables)
    if listed or isinstance(type, Enum | Entity) or type in (NUMBER, TEXT, FLAG, MISTAKE):
        return type
    cure = "ask for a number, text, a flag, an enum value, an entity or a row"
    context.error(f"a prompt cannot ask for {described(type)}", answer.type.span, cure)
    return MISTAKE


def _default_option(context: Context, entry: Entry[nodes.Prompt]) -> Entry[nodes.Option] | None:
    """A variant's default takes over from its base's."""
    defaults = [part for part in entry.parts.values() if part.node.default]
    defaults.sort(key=lambda part: len(part.layer.sees))
    for first, second in pairwise(defaults):
        if first.layer is second.layer:
            related = ((first.span, "the other is here"),)
            cure = "take `default` off one of them"
            context.error("a prompt has only one default", second.span, cure, related)
    standing = last_words(defaults)
    for other in standing[1:]:
        what = f"the default of `{entry.node.name.text}`"
        cure = "settle it with a `default option` of your own"
        context.diagnostics.append(conflict(what, standing[0], other, cure))
    return standing[0] if standing else None


def _with_note(scope: Scope, prompt: Prompt) -> Scope:
    inner = scope.inner([] if "note" in scope.locals else [prompt.note])
    inner.note = prompt.note
    return inner


def _option(
    scope: Scope,
    prompt: Prompt,
    part: Entry[nodes.Option],
    default: Entry[nodes.Option] | None,
    writes: Writes,
) -> Option:
    node = part.node
    when = check_if_given(scope, node.when, FLAG, "`when`")
    offered = scope.given(when)
    text = check(offered, node.text, TEXT, "an option")
    body = check_body(_with_note(offered, prompt), node.body, writes)
    return Option(node.name.text, node.name.span, text, when, body, part is default, doc=node.doc)


def _answer(scope: Scope, prompt: Prompt, node: nodes.Answer, writes: Writes) -> Answer:
    type = present(scope.context.answers[prompt])
    if node.low and type not in (NUMBER, MISTAKE):
        cure = "list what can be chosen with `in`"
        scope.context.error("only a number can go `from` and `to`", node.low.span, cure)
    low = check_if_given(scope, node.low, NUMBER, "`from`")
    high = check_if_given(scope, node.high, NUMBER, "`to`")
    choices = check_if_given(scope, node.choices, ListOf(type), "`in`")
    default = check_if_given(scope, node.default, or_none(type), "the default")
    inner = _with_note(scope, prompt)
    variable = inner.declare(node.name, type)
    choices = choices or _every_value(type, node.type)
    return Answer(variable, low, high, choices, default, check_body(inner, node.body, writes))


def _every_value(type: Type, node: nodes.Type) -> code.Expression | None:
    span: Span = node.span
    many = ListOf(type)
    if type == FLAG:
        return code.Constant((False, True), type=many, span=span)
    if isinstance(type, Enum):
        return code.Constant(tuple(type.values), type=many, span=span)
    if isinstance(type, Entity):
        return code.Every(type, type=many, span=span)
    if not isinstance(type, Record):
        return None
    named = [table for table in type.tables if table.name == span.text]
    rows: code.Expression = code.Constant((), type=many, span=span)
    for table in named or type.tables:
        whole = code.Read(table, type=TableOf(type, table.key), span=span)
        rows = apply("join", many, span, rows, apply("rows", many, span, whole))
    return rows
