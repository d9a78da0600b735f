"""Checks a linked ruleset, going on past each mistake; or one expression against a checked one."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from houserule.checker.coercion import converted, fitted
from houserule.checker.commands import with_cure
from houserule.checker.context import Blank, Context
from houserule.checker.declarations import (
    events,
    members,
    migrations,
    modifiers,
    prompts,
    renames,
    sections,
    shapes,
    situations,
    spellings,
    tables,
    values,
)
from houserule.checker.expressions import check, infer
from houserule.checker.holding import declare_listeners
from houserule.checker.scope import Scope
from houserule.checker.soundness import Reuse, Soundness
from houserule.checker.warnings import warn
from houserule.checker.writes import Writes
from houserule.diagnostics import Diagnostic, in_order
from houserule.errors import CheckFailed
from houserule.ir import code
from houserule.ir.program import Counter, Program, Query
from houserule.ir.types import ListOf, TableOf, Type
from houserule.limits import DEFAULT_LIMITS, Limits
from houserule.linker.layers import Layer
from houserule.linker.linker import Linked
from houserule.names import fold
from houserule.syntax import nodes


def check_ruleset(
    linked: Linked,
    limits: Limits,
    blank: Blank | None = None,
    known: Soundness | None = None,
    layers: Collection[Layer] = (),
) -> Context:
    """The context holds the program and every diagnostic. With errors, the program cannot run.

    Nor can it, given what is `known` of some of its `layers`: that is for the diagnostics alone.
    """
    given, linked = linked, replace(linked, broken=set(linked.broken))
    context = Context(linked, limits, diagnostics=list(linked.diagnostics), blank=blank)
    try:
        _declare(context)
        context.reuse = Reuse(context, known, layers)
        context.finish_waiting()
        context.reuse.note_defines()
        shapes.order_defaults(context)
        spellings.check_spellings(context)
        values.refuse_changing_constants(context)
        writes = Writes(context)
        prompts.check_prompts(context, writes)
        events.check_events(context, writes)
        sections.check_sections(context)
        rules = (each for each in linked.layers if not each.migration)
        context.program.renames = renames.check_renames(context, rules)
        migrations.check_migrations(context)
        situations.hold_plans(context)
        # Next to an error, a warning is usually its echo: a misspelt setting is never read.
        if not has_errors(context.diagnostics):
            warn(context)
    except CheckFailed as error:
        context.diagnostics += error.diagnostics
    except RecursionError:
        what = "expressions and the defines that they call are nested too deeply"
        span = linked.top.files[0].span.source.line(1)
        context.error(limits.passed("expression_depth", what), span)
    if known and context.reuse and context.reuse.was_mistaken:
        return check_ruleset(given, limits, blank, known.of_rules_alone(), layers)
    # A variant's author cannot mend a base, so is not warned of it.
    own = linked.own_sources
    context.diagnostics = in_order(
        with_cure(each, context.program)
        for each in context.diagnostics
        if each.severity == "error" or (each.span and each.span.source in own)
    )
    return context


def has_errors(diagnostics: list[Diagnostic]) -> bool:
    return any(found.severity == "error" for found in diagnostics)


def expression_in(
    program: Program,
    node: nodes.Expression,
    cast: Mapping[str, Type],
    expected: Type | None = None,
    limits: Limits = DEFAULT_LIMITS,
    is_question: bool = False,
    words: dict[str, list[str]] | None = None,
) -> Query:
    """A scenario's expression. An id is a name in it, with `_` for each space or hyphen.

    One that is asked of the odds can use `times` and the names of questions. `words` are those of
    a manifest's `Dialect`.
    """
    context = Context(Linked([], [], incomplete=False, shadowed=words or {}), limits, program)
    scope = Scope(context, None, is_question=is_question)
    ids = {code.Variable(id, entity, node.span): id for id, entity in cast.items()}
    for spell in fold, lambda id: "_".join(id.replace("-", " ").split()), str:
        scope.locals.update({spell(id): variable for variable, id in ids.items()})
    # Alone, a question's name means the question, whatever else has that name.
    if is_question and isinstance(node, nodes.Name) and node.text in program.questions:
        question = program.questions[node.text]
        value: code.Expression = code.Call(question, (), type=question.value.type, span=node.span)
        value = fitted(scope, value, expected or value.type, "this")
    else:
        value = check(scope, node, expected, "this") if expected else infer(scope, node)
    if isinstance(value.type, TableOf):
        value = converted(value, ListOf(value.type.row))
    if has_errors(context.diagnostics):
        raise CheckFailed.of(in_order(context.diagnostics))
    read = set(context.reads(value))
    tests = [each.where for each in read if isinstance(each, Counter) and each.where]
    read.update(*map(context.reads, tests))
    return Query(value, {variable: id for variable, id in ids.items() if variable in read})


def _declare(context: Context) -> None:
    """Every name and its type, before any expression, so that declarations come in any order."""
    shapes.name_types(context)
    tables.name_tables(context)
    members.name_kinds(context)
    shapes.declare_fields(context)
    tables.declare_columns(context)
    shapes.refuse_endless_records(context)
    events.declare_blows(context)
    events.declare_thresholds(context)
    values.declare_values(context)
    situations.declare_situations(context)
    prompts.declare_prompts(context)
    members.declare_entries(context)
    modifiers.declare_modifiers(context)
    declare_listeners(context)
