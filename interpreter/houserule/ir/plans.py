"""Plans as IR: one hidden track holds their lines, and ordinary code looks them up.

So no back end knows of plans, and a change to one compiles nothing. Of the lines that are in force
for a choice, the first that names an option decides whether it is used or ruled out.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from houserule.diagnostics import Source, Span
from houserule.ir import build, code, walk
from houserule.ir.build import apply, assign, both, constant, local, negated, read
from houserule.ir.program import Define, Event, Field, Planning, Plans, Program, Situation
from houserule.ir.types import (
    FLAG,
    NUMBER,
    TEXT,
    Entity,
    ListOf,
    OrNone,
    Record,
    Shape,
    Type,
    has_name,
    or_none,
    present,
)

_NOWHERE = Span(Source("plans", ""), 0, 0)
_TEXTS = ListOf(TEXT)
_Part = Callable[[code.Expression], code.Expression]


class Choice(NamedTuple):
    """A point at which a plan may decide among the `options`, which is a list.

    With no `owner`, it is the game master's. Situations are about the `subject`.
    """

    name: str
    owner: code.Expression | None
    subject: code.Expression | None
    options: code.Expression


def declare() -> Planning:
    """`scenarios.plans.held` makes the lines, and `odds.search.menu` reads the sightings."""
    place: dict[str, Type] = {"who": TEXT, "choice": TEXT}
    terms: dict[str, Type] = {"never": FLAG, "when": _TEXTS, "unless": _TEXTS}
    line = Record("line of a plan", _NOWHERE)
    _fill(line, {**place, "option": TEXT, "number": OrNone(NUMBER), **terms})
    sighting = Record("sighting", _NOWHERE)
    _fill(sighting, place | {"options": _TEXTS, "situations": _TEXTS, "chosen": OrNone(TEXT)})
    lines, seen = ListOf(line), OrNone(ListOf(sighting))
    held = Plans("$plans", _NOWHERE, lines, constant((), lines, _NOWHERE), True)
    survey = Plans("$survey", _NOWHERE, seen, build.none(_NOWHERE), True)
    rules_out = _define("plan rules out", {"lines": lines, "name": TEXT}, _rules_out)
    given = {"lines": lines, "names": _TEXTS}
    wanted = _define("plan wants", given, lambda *each: _wanted(rules_out, *each))
    return Planning("plans", _NOWHERE, held, survey, rules_out, wanted)


def in_force(program: Program, kind: Type | None) -> Define:
    """From an owner's id, a choice's name and a subject to the lines whose situations hold.

    Every situation has been checked. A choice of none stands for any.
    """
    planning = program.planning
    if not any(each.subject is kind for each in program.situations.values()):
        kind = None
    if kind not in planning.in_force:
        subject = {"subject": or_none(kind)} if kind else {}

        def holds(name: code.Expression, *who: code.Expression) -> code.Expression:
            tests = (
                both(_is(name, constant(each.name, TEXT, _NOWHERE)), test)
                for each, test in situations(program, *who)
            )
            return build.either(_NOWHERE, *tests)

        holding = _define("situation holds", {"name": TEXT} | subject, holds)

        def lines(
            id: code.Expression, name: code.Expression, *who: code.Expression
        ) -> code.Expression:
            def applies(line: code.Expression) -> code.Expression:
                needed = _each(_of(line, "when"), lambda each: _call(holding, each, *who))
                barred = _each(_of(line, "unless"), lambda each: _call(holding, each, *who))
                return both(
                    _is_for(line, id, name),
                    apply("all", FLAG, needed),
                    negated(apply("any", FLAG, barred)),
                )

            return _where(read(planning.lines), applies)

        given: dict[str, Type] = {"id": TEXT, "choice": OrNone(TEXT), **subject}
        planning.in_force[kind] = _define("plan in force", given, lines)
    return planning.in_force[kind]


def situations(
    program: Program, subject: code.Expression | None = None
) -> Iterator[tuple[Situation, code.Expression]]:
    """Each that can hold for this subject, with its test. It does not hold of none."""
    for each in program.situations.values():
        if each.subject is None:
            yield each, _call(each)
        elif subject and present(subject.type) is each.subject:
            sure = replace(subject, type=each.subject)
            yield each, both(negated(build.is_none(subject)), _call(each, sure))


def forbids(program: Program, who: code.Expression, thing: code.Expression) -> code.Expression:
    """Whether that entity's plan rules a thing out as matters stand."""
    planning, name, id = program.planning, name_of(thing), apply("id", TEXT, who)

    def is_ban(line: code.Expression) -> code.Expression:
        return both(_of(line, "never"), _is(_of(line, "who"), id), _names(line, name))

    is_named = apply("any", FLAG, _each(read(planning.lines), is_ban))
    lines = _lines(program, id, build.none(who.span), who)
    return both(has_lines(program), is_named, _call(planning.rules_out, lines, name))


def has_lines(program: Program, choice: Choice | None = None) -> code.Expression:
    """Whether anyone has a plan or, given a choice, whether a line may bear on it."""
    lines = read(program.planning.lines)
    if choice is None:
        return build.is_any(lines)
    name = constant(choice.name, TEXT, _NOWHERE)
    bearing = _each(lines, lambda line: _is_for(line, id_of(choice.owner), name))
    return both(build.is_any(lines), apply("any", FLAG, bearing))


def decided(
    program: Program, choice: Choice, allowed: code.Read, taken: code.Read, is_optional: bool
) -> Iterator[code.Statement]:
    """Sets `allowed` to the names that the plan leaves, and moves `taken` to one of them.

    Neither changes if the plan has nothing to say. For a choice that `is_optional`, only a line
    that uses an option says anything.
    """
    planning, span = program.planning, allowed.span
    lines, names = local("lines", planning.lines.type, span), local("names", _TEXTS, span)
    wanted = local("wanted", OrNone(TEXT), span)
    name = constant(choice.name, TEXT, span)
    yield assign(lines, _lines(program, id_of(choice.owner), name, choice.subject))
    yield assign(names, names_of(choice.options))
    yield assign(wanted, _call(planning.wanted, lines, names))
    only = assign(allowed, apply("list", _TEXTS, replace(wanted, type=TEXT)))
    branches = [code.Branch(negated(build.is_none(wanted)), (only,), span=span)]
    if not is_optional:
        ruled_out = _each(names, lambda each: _call(planning.rules_out, lines, each))
        rest = _where(names, lambda each: negated(_call(planning.rules_out, lines, each)))
        some = apply("any", FLAG, ruled_out)
        branches.append(code.Branch(some, (assign(allowed, rest),), span=span))
    yield code.If(tuple(branches), True, span=span)

    def is_allowed(value: code.Expression) -> code.Expression:
        return apply("contains", FLAG, allowed, name_of(value))

    stands = is_allowed(replace(taken, type=present(taken.type)))
    stands = both(negated(build.is_none(taken)), stands)
    moves = negated(stands)
    if isinstance(taken.type, OrNone):
        # Where nothing is taken as a rule, to rule one thing out is not to take another.
        moves = both(moves, negated(both(build.is_none(taken), build.is_none(wanted))))
    first = apply("first", taken.type, _where(choice.options, is_allowed))
    yield build.implied(both(build.is_any(allowed), moves), assign(taken, first), span=span)


def sighted(
    program: Program, choice: Choice, taken: code.Expression | None
) -> Iterator[code.Statement]:
    """While a survey is being made, adds what was on offer here to it."""
    survey, span = read(program.planning.survey), _NOWHERE
    seen = replace(survey, type=present(survey.type))
    assert isinstance(seen.type, ListOf)
    holding = _those(
        _TEXTS,
        ((constant(e.name, TEXT, span), test) for e, test in situations(program, choice.subject)),
    )
    chosen = build.none(span)
    if taken:
        name = name_of(replace(taken, type=present(taken.type)))
        chosen = apply("if", OrNone(TEXT), build.is_none(taken), chosen, name)
    values = id_of(choice.owner), constant(choice.name, TEXT, span), names_of(choice.options)
    one = local("sighting", seen.type.item, span)
    more = apply("join", seen.type, seen, apply("list", seen.type, one))
    yield build.implied(
        is_surveying(program),
        assign(one, code.Build(one.type, (*values, holding, chosen), type=one.type, span=span)),
        build.implied(negated(apply("contains", FLAG, seen, one)), assign(survey, more), span=span),
        span=span,
    )


def is_surveying(program: Program) -> code.Expression:
    return negated(build.is_none(read(program.planning.survey)))


def on_offer(type: Type, options: Iterable[tuple[str, code.Expression]]) -> code.Expression:
    """The list of those values of an enum whose tests hold."""
    return _those(ListOf(type), ((constant(name, type, _NOWHERE), test) for name, test in options))


def open_answers(
    program: Program, name: str, default: code.Read, low: code.Read | None, high: code.Read | None
) -> code.Expression:
    """For a prompt that lists no choices: its default, its bounds, and what its lines name."""
    listed, own = ListOf(default.type), constant(name, TEXT, _NOWHERE)
    lines = _where(read(program.planning.lines), lambda line: _is(_of(line, "choice"), own))
    if default.type == NUMBER:
        numbered = _where(lines, lambda line: negated(build.is_none(_of(line, "number"))))
        named = _each(numbered, lambda line: replace(_of(line, "number"), type=NUMBER))
    else:
        named = _each(lines, lambda line: _of(line, "option"))
    if not (low and high):
        return apply("join", listed, apply("list", listed, default), named)
    within = _where(named, lambda n: both(apply("<=", FLAG, low, n), apply("<=", FLAG, n, high)))
    return apply("join", listed, apply("list", listed, default, low, high), within)


def blows_of(
    event: Event, values: Sequence[code.Expression | None]
) -> tuple[list[code.Statement], Choice]:
    """What to work out first, and then the choice among the blows that are on offer.

    It falls to the first entity that the event names. `values` are as a `Do` has them.
    """
    fields, given = event.fields, dict(zip(event.fields.values(), values, strict=True))
    actor = next((e for e in fields.values() if isinstance(present(e.type), Entity)), None)
    tests = {
        name: [
            walk.expressions(each)[0]
            for each in takewhile(lambda each: isinstance(each, code.Require), blow.body)
        ]
        for name, blow in event.blows.items()
    }
    needed = {*walk.free_variables(*(test for some in tests.values() for test in some))}
    needed |= {actor.variable} if actor else set()
    for each in reversed(event.reading_order):
        if each.variable in needed and given[each] is None and each.default:
            needed |= walk.free_variables(each.default)
    # The event may be running already, so its own variables are left alone.
    copies: dict[object, code.Variable] = {each: replace(each) for each in needed}

    def copied(node: code.Expression) -> code.Expression:
        if isinstance(node, code.Read) and node.what in copies:
            return replace(node, what=copies[node.what])
        return walk.with_operands(node, copied)

    first = []
    for each in event.reading_order:
        if each.variable in needed:
            value = given[each] or copied(each.default or build.none(each.span))
            first.append(assign(read(copies[each.variable]), value))
    yes = constant(True, FLAG, event.span)
    offers = ((name, both(*map(copied, some or [yes]))) for name, some in tests.items())
    who = read(copies[actor.variable]) if actor else None
    return first, Choice(event.name, who, who, on_offer(present(fields["blow"].type), offers))


def id_of(owner: code.Expression | None) -> code.Expression:
    """The game master's is empty."""
    nobody = constant("", TEXT, _NOWHERE)
    if owner is None or not isinstance(kind := present(owner.type), Entity):
        return nobody
    if owner.type is kind:
        return apply("id", TEXT, owner)
    return apply("if", TEXT, build.is_none(owner), nobody, apply("id", TEXT, _as(owner, kind)))


def name_of(value: code.Expression) -> code.Expression:
    """What a line calls it."""
    if isinstance(value.type, Entity):
        return apply("id", TEXT, value)
    if isinstance(value.type, Record):
        texts = (name for name, each in value.type.fields.items() if each.type == TEXT)
        if name := "name" if has_name(value.type) else next(texts, None):
            return _of(value, name)
    return value if value.type == TEXT else apply("text", TEXT, value)


def names_of(values: code.Expression) -> code.Expression:
    return values if values.type == _TEXTS else _each(values, name_of)


def _as(value: code.Expression, type: Type) -> code.Expression:
    """A value that may be none, where it is known not to be."""
    if isinstance(value, code.Read):
        return replace(value, type=type)
    return code.Let((), value, type=type, span=value.span)


def _lines(
    program: Program, id: code.Expression, name: code.Expression, subject: code.Expression | None
) -> code.Expression:
    define = in_force(program, present(subject.type) if subject else None)
    is_told = subject is not None and "subject" in define.parameters.fields
    return _call(define, id, name, *([subject] if subject and is_told else []))


def _rules_out(lines: code.Expression, name: code.Expression) -> code.Expression:
    verdicts = _each(lines, lambda line: _of(line, "never"), lambda line: _names(line, name))
    return _is(apply("first", OrNone(FLAG), verdicts), constant(True, FLAG, _NOWHERE))


def _wanted(rules_out: Define, lines: code.Expression, names: code.Expression) -> code.Expression:
    def named(line: code.Expression) -> code.Expression:
        def is_it(name: code.Expression) -> code.Expression:
            return both(_names(line, name), negated(_call(rules_out, lines, name)))

        return apply("first", OrNone(TEXT), _where(names, is_it))

    found = _each(lines, named, lambda line: negated(_of(line, "never")))
    return apply("first", OrNone(TEXT), _where(found, lambda name: negated(build.is_none(name))))


def _is_for(line: code.Expression, id: code.Expression, name: code.Expression) -> code.Expression:
    choice, blank = _of(line, "choice"), constant("", TEXT, _NOWHERE)
    bears = build.either(_NOWHERE, _is(choice, name), _is(choice, blank), build.is_none(name))
    return both(bears, _is(_of(line, "who"), id))


def _names(line: code.Expression, name: code.Expression) -> code.Expression:
    return apply("same_name", FLAG, _of(line, "option"), name)


def _those(
    type: ListOf, items: Iterable[tuple[code.Expression, code.Expression]]
) -> code.Expression:
    empty = constant((), type, _NOWHERE)
    parts = [apply("if", type, test, apply("list", type, item), empty) for item, test in items]
    return build.folded("join", type, parts or [empty])


def _each(source: code.Expression, item: _Part, where: _Part | None = None) -> code.Expression:
    assert isinstance(source.type, ListOf)
    one = code.Variable("each", source.type.item, source.span)
    value, test = item(read(one)), where and where(read(one))
    return code.Comprehension(value, one, source, test, type=ListOf(value.type), span=source.span)


def _where(source: code.Expression, test: _Part) -> code.Expression:
    return _each(source, lambda each: each, test)


def _of(record: code.Expression, name: str) -> code.FieldOf:
    assert isinstance(record.type, Record)
    return build.field_of(record, record.type.fields[name])


def _is(one: code.Expression, other: code.Expression) -> code.Expression:
    return apply("is", FLAG, one, other)


def _call(define: Define, *given: code.Expression) -> code.Expression:
    return code.Call(define, given, type=define.value.type, span=define.span)


def _fill(shape: Shape, types: Mapping[str, Type]) -> None:
    for index, (name, type) in enumerate(types.items()):
        shape.fields[name] = Field(name, _NOWHERE, index, type, code.Variable(name, type, _NOWHERE))


def _define(name: str, types: Mapping[str, Type], value: Callable[..., code.Expression]) -> Define:
    _fill(shape := Shape(name, _NOWHERE), types)
    return Define(name, _NOWHERE, shape, value(*(read(e.variable) for e in shape.fields.values())))
