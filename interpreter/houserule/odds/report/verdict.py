"""The answer in a few plain sentences: what changes, by how much, and what is left alone."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import TYPE_CHECKING

from houserule.names import listed
from houserule.odds.report import digits
from houserule.odds.report.crossings import crossings
from houserule.odds.report.headlines import Headline, in_users_words
from houserule.odds.report.sections import MOST_SIDE_BY_SIDE, swept_numbers

if TYPE_CHECKING:
    from houserule.odds.report.comparison import Comparison

# The figures that one sentence names.
_MOST_NAMED = 3
# A range of chances, or a sample's margin, that is worth a sentence.
_WIDE_RANGE, _WIDE_MARGIN = 0.05, 0.03
_VERBS = {1: "raises", -1: "lowers"}


def verdict(comparison: "Comparison") -> list[str]:
    every, columns = comparison.headlines, range(len(comparison.columns))
    figures = [each for each in every if each.kind in ("of", "count")]
    found = [_stalemates(each) for each in every if each.kind == "stalemate"]
    if len(columns) == 1:
        found += _alone(figures)
    elif swept_numbers(comparison):
        found += _along_a_sweep(comparison, figures)
    elif len(columns) > MOST_SIDE_BY_SIDE or (comparison.sweeps and comparison.rulesets > 1):
        found += _among_many(comparison, figures)
    else:
        for at in columns[1:]:
            found += _against_the_first(comparison, figures, at)
        found += _least_sure(figures, columns[-1])
    found += (_condition(each) for each in every if each.kind == "given")
    margins = [max(f.reach) for each in figures if each.is_chance for f in each.figures]
    if max(margins, default=0) > _WIDE_MARGIN:
        points = digits.plain(max(margins), 0, True)
        found.append(f"With so few fights, a chance may be out by {points} points.")
    return found


def _stalemates(headline: Headline) -> str:
    comparison = headline.comparison
    at = _by_value(headline, range(len(headline.figures)))[-1]
    where = f", {_where(comparison, at)}" if len(comparison.columns) > 1 else ""
    return f"The fight is a stalemate {headline.words(at)} of the time{where}."


def _condition(headline: Headline) -> str:
    ranked = _by_value(headline, range(len(headline.figures)))
    share = " to ".join(dict.fromkeys(map(headline.words, (ranked[0], ranked[-1]))))
    return f"That is of the {share} of fights in which {headline.comparison.given}."


def _alone(figures: Sequence[Headline]) -> Iterator[str]:
    asked = groupby(figures, key=lambda each: (each.kind, each.key))
    for _, group in islice(asked, _MOST_NAMED):
        known = [each for each in group if each.figures[0].value is not None]
        known.sort(key=lambda each: (each.is_chance, -(each.figures[0].value or 0)))
        if not known:
            continue
        first = known[0]
        subject, _, value = first.phrase.removeprefix("the chance that ").rpartition(" is ")
        if first.is_chance and first.values != ("true",):
            rest = (f"{e.phrase.rpartition(' is ')[2]} ({e.words(0)})" for e in known[1:])
            then = f", and then {listed(rest)}" if known[1:] else ""
            yield f"Most often, {subject} is {value} ({first.words(0)}){then}."
            continue
        words = f"{_capital(first.phrase)} is {first.words(0)}"
        if not first.is_chance and not first.phrase.startswith("the mean"):
            words += " on average"
        if ends := first.range_words(0):
            words += f", or {ends} under other assumptions about play"
        yield f"{words}."


def _against_the_first(
    comparison: "Comparison", figures: Sequence[Headline], at: int
) -> Iterator[str]:
    if comparison.rulesets > 1:
        subject = f"Compared with {comparison.label(0)}, {comparison.label(at)}"
    else:
        first = ", ".join(comparison.columns[0].values)
        subject = f"Changing {_swept(comparison)} from {first} to {comparison.columns[at].value}"
    most = _MOST_NAMED if len(comparison.columns) == 2 else _MOST_NAMED - 1
    shared = [each for each in figures if each.figures[at].difference is not None]
    ranked = sorted(shared, key=lambda each: -each.weight(at))
    ways = {id(each): each.direction(each.figures[at]) for each in shared}
    named: list[Headline] = []
    for way in dict.fromkeys(filter(None, (ways[id(each)] for each in ranked))):
        chosen = [each for each in ranked if ways[id(each)] == way][:most]
        named += chosen
        parts = (f"{each.phrase} {_from_and_to(each, 0, at)}" for each in chosen)
        yield f"{subject} {_VERBS[way]} {_series(parts)}."
        subject = "It"
    moved = {each.key for each in shared if ways[id(each)]}
    if same := [each for each in shared if each.key not in moved]:
        parts = (f"{each.phrase} ({each.words(at)})" for each in same[:most])
        if not named and len(same) > most:
            parts = (each for each in (*islice(parts, most - 1), "any other figure"))
        yield f"{subject} makes {_little(same, at)} difference to {_series(parts, 'or')}."
        if comparison.trials and not named:
            yield _never(comparison, same, at)
    new = [e for e in figures if e.figures[0].value is None and e.figures[at].value]
    if new:
        room = 1 if len(named) > most else most
        parts = (f"{each.phrase} is {each.words(at)}" for each in new[:room])
        yield f"{_capital(_where(comparison, at))}, {_series(parts)}."
    yield from _throughout(comparison, named, at)


def _little(same: Sequence[Headline], at: int) -> str:
    figures = [(each.is_chance, each.figures[at]) for each in same]
    if any(is_chance and (each.margin or 0) > _WIDE_MARGIN / 2 for is_chance, each in figures):
        return "no clear"
    if all(abs(float(each.difference or 0)) < 1e-9 for _, each in figures):
        return "no"
    return "no clear" if any(each.change(at) == "unclear" for each in same) else "little or no"


def _throughout(comparison: "Comparison", named: Sequence[Headline], at: int) -> Iterator[str]:
    """Whether the changes that were named hold under the other assumptions."""
    effects = [(each, effect) for each in named if (effect := each.effect(at))]
    if turned := next((each for each in effects if each[1].holds is False), None):
        headline, effect = turned
        verb = _VERBS[-headline.direction(headline.figures[at])]
        yield f"The effect can turn round: if {effect.unless}, it {verb} {headline.phrase}."
    elif any(effect.holds for _, effect in effects):
        unsure = _series(each.phrase for each, effect in effects if not effect.holds)
        if unsure:
            yield f"The effect holds under {_others(comparison)}, except perhaps for {unsure}."
        else:
            yield f"The effect holds under {_others(comparison)}."
    elif effects:
        yield f"Under some of {_others(comparison)}, the effect is too small to be sure of."


def _never(comparison: "Comparison", same: Sequence[Headline], at: int) -> str:
    """Whether what makes no difference makes none under the other assumptions."""
    for headline in same:
        for words, figure in headline.tried(at).items():
            # Among so many short samples, one or another will stray beyond its margin by luck.
            is_sure = abs(float(figure.difference or 0)) > 2 * (figure.margin or 0)
            if is_sure and (way := headline.direction(figure)):
                return f"But if {words}, it {_VERBS[way]} {headline.phrase}."
    return f"The same goes under {_others(comparison)}."


def _others(comparison: "Comparison") -> str:
    count = len(comparison.trials)
    return f"{count} other assumption{'s' if count > 1 else ''} about play"


def _least_sure(figures: Sequence[Headline], at: int) -> Iterator[str]:
    widths = [(ends[1] - ends[0], each) for each in figures if (ends := each.range(at))]
    width, widest = max(widths, key=lambda each: each[0], default=(0, None))
    if widest and width >= _WIDE_RANGE and widest.tried(at):
        usual, tried = float(widest.figures[at].value or 0), widest.tried(at)
        end = max(widest.range(at) or (), key=lambda each: abs(each - usual))
        way = 1 if end > usual else -1
        words = max(tried, key=lambda each: way * float(tried[each].value or 0))
        what = f"{widest.phrase} {_where(widest.comparison, at)}"
        yield f"Play matters too: if {words}, {what} is about {digits.worded(end, 0, True)}."


def _along_a_sweep(comparison: "Comparison", figures: Sequence[Headline]) -> Iterator[str]:
    swept, step, name = swept_numbers(comparison), comparison.rulesets, _swept(comparison)
    # The last column of each value may be yet to come.
    places = range(step - 1, len(comparison.columns), step)
    line = [at for _, at in sorted(zip(swept, places, strict=False))]
    opening = f"As {name} goes from {min(swept):,} to {max(swept):,}, "
    leading = _varied(figures, line)
    if not leading:
        yield f"{opening}no figure clearly changes."
    for headline in leading:
        under = f" under {comparison.columns[line[0]].rules}" if step > 1 else ""
        words = f"{headline.phrase} goes {_from_and_to(headline, line[0], line[-1])}{under}"
        ranked, ends = _by_value(headline, line), {headline.words(line[n]) for n in (0, -1)}
        for extreme, at in ("low", ranked[0]), ("high", ranked[-1]):
            if (
                all(_differ(headline, at, line[n]) for n in (0, -1))
                and headline.words(at) not in ends
            ):
                words += (
                    f", with a {extreme} of {headline.words(at)} at {comparison.columns[at].value}"
                )
        yield f"{opening}{words}." if opening else f"{_capital(words)}."
        opening = ""
        yield from _crossed(headline)
    if step > 1:
        yield from _across_the_sweep(leading or figures, figures)


def _crossed(headline: Headline) -> Iterator[str]:
    comparison, found = headline.comparison, list(crossings(headline))
    names = [each.rules for each in comparison.columns[: comparison.rulesets]]
    if even := [each for each in found if each.crosses == "even"][:_MOST_NAMED]:
        parts = (e.words + (f" under {names[e.ruleset]}" if names[1:] else "") for e in even)
        yield f"It crosses even odds {_series(parts)}."
    for each in [each for each in found if each.crosses != "even"][: _MOST_NAMED - 1]:
        if each.level is None:
            level = f"the figure of {names[0]}"
        else:
            figure = digits.rough(each.level, headline.is_chance)
            level = f"the {figure} that {names[0]} has at {comparison.as_written:,}"
        yield f"Under {names[each.ruleset]} it passes {level} {each.words}."


def _among_many(comparison: "Comparison", figures: Sequence[Headline]) -> Iterator[str]:
    step = comparison.rulesets if comparison.sweeps else 1
    places = range(step - 1, len(comparison.columns), step)
    leading = _varied(figures, places)
    if not leading and len(places) > 1:
        yield f"No figure clearly changes with {_swept(comparison) or 'the rules'}."
    for headline in leading:
        low, *_, high = _by_value(headline, places)
        most, least = (f"{_where(comparison, at)} ({headline.words(at)})" for at in (high, low))
        yield f"{_capital(headline.phrase)} is highest {most}, and lowest {least}."
    if step > 1:
        yield from _across_the_sweep(leading or figures, figures)


def _across_the_sweep(leading: Sequence[Headline], figures: Sequence[Headline]) -> Iterator[str]:
    """What the variants do to the leading figure, and to the one that they change most."""

    def weight(headline: Headline) -> float:
        clear = (at for at, each in enumerate(headline.figures) if headline.direction(each))
        return sum(map(headline.weight, clear))

    most = max(figures, key=weight, default=None)
    for each in leading[:1]:
        yield from _at_every_value(each)
        if most and most.key != each.key and weight(most):
            yield from _at_every_value(most)


def _at_every_value(headline: Headline) -> Iterator[str]:
    comparison, step = headline.comparison, headline.comparison.rulesets
    for ruleset in range(1, min(step, len(comparison.columns), _MOST_NAMED)):
        line = [each for each in headline.figures[ruleset::step] if each.difference is not None]
        ways = set(map(headline.direction, line))
        subject = (
            f"Compared with {comparison.columns[0].rules}, {comparison.columns[ruleset].rules}"
        )
        if ways <= {0}:
            yield from [f"{subject} never clearly changes {headline.phrase}."] * bool(line)
            continue
        way = max(ways, key=abs) if len(ways - {0}) == 1 else 0
        changes = sorted((way or 1) * float(each.difference or 0) for each in line)
        margin, sign = max(each.margin or 0 for each in line), "" if way else "+"
        low, high = (headline.amount(each, margin, sign) for each in (changes[0], changes[-1]))
        size = f"up to {high}" if way and 0 in ways else " to ".join(dict.fromkeys((low, high)))
        size += " points" if headline.is_chance else ""
        always = " at every value" if len(ways) == 1 else ""
        yield f"{subject} {_VERBS.get(way, 'changes')} {headline.phrase}{always}, by {size}."


def _varied(figures: Sequence[Headline], places: Sequence[int]) -> list[Headline]:
    """The first two that clearly differ among those columns, each of another expression."""
    found: dict[str, Headline] = {}
    for each in figures:
        ranked = _by_value(each, places)
        if each.key not in found and ranked and _differ(each, ranked[0], ranked[-1]):
            found[each.key] = each
        if len(found) == 2:
            break
    return list(found.values())


def _differ(headline: Headline, one: int, other: int) -> bool:
    a, b = headline.figures[one], headline.figures[other]
    if a.value is None or b.value is None:
        return False
    change, margin = a.value - b.value, max(a.reach) + max(b.reach)
    return bool(headline.direction(a._replace(difference=change, margin=margin)))


def _by_value(headline: Headline, places: Sequence[int]) -> list[int]:
    known = (at for at in places if headline.figures[at].value is not None)
    return sorted(known, key=lambda at: headline.figures[at].value or 0)


def _from_and_to(headline: Headline, first: int, last: int) -> str:
    is_close = headline.words(first) == headline.words(last) and _differ(headline, first, last)
    return f"from {headline.words(first, int(is_close))} to {headline.words(last, int(is_close))}"


def _where(comparison: "Comparison", at: int) -> str:
    column = comparison.columns[at]
    names = (in_users_words(each, column.odds.names) for each in comparison.sweeps)
    swept = listed((f"{n} at {v}" for n, v in zip(names, column.values, strict=True)), "and")
    under = f"under {column.rules}" if comparison.rulesets > 1 else ""
    return " ".join(filter(None, (under, swept and f"with {swept}")))


def _swept(comparison: "Comparison") -> str:
    names = comparison.columns[0].odds.names
    return listed((in_users_words(each, names) for each in comparison.sweeps), "and")


def _series(parts: Iterator[str], last: str = "and") -> str:
    """A comma goes before the last part, since each may have an `and` or a `to` of its own."""
    words = list(parts)
    return f"{', '.join(words[:-1])}, {last} {words[-1]}" if words[1:] else "".join(words)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
