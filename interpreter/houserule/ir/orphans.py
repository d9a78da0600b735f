"""Drops a duration whose item was taken out of its list early, so that it never takes another's.

Equal items cannot be told apart. So where more are timed than the list holds, the oldest go.
"""

from collections.abc import Iterator, Sequence

from houserule.ir import build, code
from houserule.ir.build import apply, assign, field_of, local, read
from houserule.ir.program import Timer
from houserule.ir.types import FLAG, ListOf, OrNone, Record, present


def orphans_dropped(
    place: code.Read | code.FieldOf, at_risk: code.Expression, timers: Sequence[Timer], traced: bool
) -> code.Statement:
    """`timers` are all that take items off that list.

    One for a plain value runs on harmlessly, unless that value is among those `at_risk`. One for a
    copy of a member ends with that copy.
    """
    span, type = place.span, present(place.type)
    assert isinstance(type, ListOf)
    surplus, item = local("surplus", type, span), code.Variable("item", type.item, span)
    nothing = build.constant((), type, span)

    def sure(items: code.Expression) -> code.Expression:
        return apply("otherwise", type, items, nothing) if isinstance(items.type, OrNone) else items

    def less(items: code.Read) -> code.Statement:
        return assign(items, apply("without", type, items, read(item)))

    def own(one: code.Variable, timer: Timer, *body: code.Statement) -> code.Block:
        if not isinstance(place, code.FieldOf):
            return body
        owner = field_of(read(one), timer.record.fields["owner"])
        return (build.when(apply("is", FLAG, owner, place.owner), *body, span=span),)

    def timed(timer: Timer) -> code.Statement:
        one = code.Variable("timer", timer.record, span)
        more = apply("join", type, surplus, field_of(read(one), timer.record.fields["amount"]))
        return code.For(one, read(timer), None, own(one, timer, assign(surplus, more)), span=span)

    def thinned(timer: Timer) -> Iterator[code.Statement]:
        one, amount = code.Variable("timer", timer.record, span), timer.record.fields["amount"]
        kept, left = local("kept", timer.type, span), local("left", type, span)
        is_surplus = apply("contains", FLAG, surplus, read(item))
        if not (isinstance(type.item, Record) and type.item.kind):
            is_surplus = build.both(is_surplus, apply("contains", FLAG, sure(at_risk), read(item)))
        drop = build.when(is_surplus, less(surplus), less(left), span=span)
        shorter = code.With(read(one), ((amount, left),), type=timer.record, span=span)
        keep = assign(kept, apply("join", timer.type, kept, apply("list", timer.type, shorter)))
        is_kept = build.either(
            span, build.is_any(left), build.negated(build.is_any(field_of(read(one), amount)))
        )
        ended = (code.Note(timer, (read(one),), span=span),) if traced else ()
        body = (
            assign(left, field_of(read(one), amount)),
            *own(one, timer, code.For(item, left, None, (drop,), span=span)),
            build.choice(is_kept, (keep,), ended, span),
        )
        yield assign(kept, timer.value)
        yield code.For(one, read(timer), None, body, span=span)
        yield assign(read(timer), kept)

    running = [build.is_any(read(each)) for each in timers]
    thinning = (
        build.when(build.both(build.is_any(surplus), test), *thinned(each), span=span)
        for each, test in zip(timers, running, strict=True)
    )
    return build.when(
        build.either(span, *running),
        assign(surplus, nothing),
        *map(timed, timers),
        code.For(item, sure(place), None, (less(surplus),), span=span),
        *thinning,
        span=span,
    )
