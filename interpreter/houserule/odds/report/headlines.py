"""The few figures that answer a question: each chance of a yes or of a value, and each mean."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import asin, ceil, floor, sqrt
from typing import TYPE_CHECKING, Literal, NamedTuple

from houserule.names import fold, spoken
from houserule.odds.report import digits
from houserule.odds.results import NEVER, NO_NUMBER, ROSTER, UNFINISHED, Interval

if TYPE_CHECKING:
    from houserule.odds.report.comparison import Comparison, Figure

_MOST_VALUES = 4
# A smaller change than this is not worth a sentence: in a chance, and as a share of any figure.
_LEAST_POINTS, _LEAST_SHARE, _LEAST_SHARE_OF_A_CHANCE = 0.02, 0.03, 0.25
WORDS = {"true": "yes", "false": "no", "null": "none"}


class Effect(NamedTuple):
    """A difference under the usual assumptions and all the others.

    `holds` is True if it is clear and the same way under each, False if it is clearly the other way
    under the assumption `unless`, and otherwise None.
    """

    low: float
    high: float
    holds: bool | None
    unless: str | None = None


@dataclass(frozen=True)
class Headline:
    """`label` heads a row, and `phrase` stands in a sentence. `read` gives a column's figure.

    A chance is that of the expression `key` having one of the `values`.
    """

    comparison: "Comparison"
    kind: Literal["given", "stalemate", "of", "count", "roster"]
    label: str
    phrase: str
    is_chance: bool
    read: Callable[["Comparison", int], "Figure"]
    key: str = ""
    values: tuple[str, ...] = ()

    @cached_property
    def figures(self) -> "list[Figure]":
        return [self.read(self.comparison, at) for at in range(len(self.comparison.columns))]

    def words(self, at: int, more: int = 0) -> str:
        figure = self.figures[at]
        if figure.value is None:
            return "-"
        return digits.rough(figure.value, self.is_chance, max(figure.reach), more)

    def range(self, at: int) -> Interval | None:
        if self.kind != "of" or not self.is_chance or self.figures[at].value is None:
            return None
        return self.comparison.columns[at].odds.ranges.get(self.key, {}).get(self.values[0])

    def range_words(self, at: int) -> str:
        """Its ends come from short samples, so they are rounded outward to whole points."""
        low, high = (round(100 * each, 6) for each in self.range(at) or (0, 0))
        return f"{floor(low)} to {ceil(high)}%" if high - low >= 0.5 else ""

    def direction(self, figure: "Figure") -> int:
        """Of its difference: 1, -1, or 0 if that is unclear or too small to matter."""
        if figure.value is None or not figure.difference or figure.is_unclear:
            return 0
        change = float(figure.difference)
        share = abs(change) / max(abs(float(figure.value)), abs(float(figure.value) - change))
        if self.is_chance:
            matters = abs(change) >= _LEAST_POINTS or share >= _LEAST_SHARE_OF_A_CHANCE
        else:
            matters = share >= _LEAST_SHARE
        return (1 if change > 0 else -1) if matters and abs(change) > 1e-9 else 0

    def weight(self, at: int) -> float:
        """How much a difference matters, on one scale for chances and means."""
        figure = self.figures[at]
        value, change = float(figure.value or 0), float(figure.difference or 0)
        if self.is_chance:
            # Cohen's h, by which a change near 0 or 1 counts for more.
            before, after = (asin(sqrt(min(1, max(0, e)))) for e in (value - change, value))
            return 2.4 * abs(after - before)
        return abs(change) / max(abs(value), abs(value - change), 1)

    def change(self, at: int) -> str:
        figure = self.figures[at]
        if figure.difference is None:
            return ""
        if figure.is_unclear or abs(float(figure.difference)) < 1e-9:
            if figure.margin is None or self.comparison.plays_alike(at):
                return "none"
            # Whether it would matter if it were real, or one that matters could hide in the margin.
            least = _LEAST_SHARE * abs(float(figure.value or 0))
            is_wide = figure.margin >= (_LEAST_POINTS if self.is_chance else least)
            is_large = self.direction(figure._replace(margin=None))
            return "unclear" if is_wide or is_large else "about 0"
        return self.amount(self._as_shown(figure), figure.margin, "+")

    def _as_shown(self, figure: "Figure") -> float:
        """Its difference from the first column as both are rounded, so that a row adds up."""
        new, old = (
            digits.rounded(each.value or 0, self.is_chance, max(each.reach))
            for each in (figure, self.figures[0])
        )
        change = float(figure.difference or 0)
        return new - old if abs(new - old - change) < abs(change) / 4 else change

    def amount(self, change: float, margin: float | None = None, sign: str = "") -> str:
        places = digits.memorable(change, self.is_chance)
        if self.is_chance and abs(change) >= 0.0095:
            places = 0
        places = min(places, digits.deserved(margin, self.is_chance))
        words = digits.plain(change, places, self.is_chance, sign)
        return words if words.strip("+0.") else "0"

    def tried(self, at: int) -> "dict[str, Figure]":
        """Its figure under each of the other assumptions."""
        trials = self.comparison.trials if self.kind in ("of", "count") else {}
        return {words: self.read(each, at) for words, each in trials.items()}

    def effect(self, at: int) -> Effect | None:
        usual, tried = self.figures[at], self.tried(at)
        changes = {w: float(f.difference) for w, f in tried.items() if f.difference is not None}
        if usual.difference is None or not changes:
            return None
        way, every = self.direction(usual), [float(usual.difference), *changes.values()]
        clear = {w: each for w, each in changes.items() if not tried[w].is_unclear}
        unless = next((w for w, each in clear.items() if each * way < 0), None)
        holds = False if unless else True if way and len(clear) == len(tried) else None
        return Effect(min(every), max(every), holds, unless)

    def effect_words(self, at: int) -> str:
        effect = self.effect(at) if self.is_chance and self.direction(self.figures[at]) else None
        if effect is None:
            return ""
        margin = max(each.margin or 0 for each in self.tried(at).values())
        shown = self._as_shown(self.figures[at])
        ends = min(effect.low, shown), max(effect.high, shown)
        low, high = (self.amount(each, margin, "+") for each in ends)
        return "" if low == high else f"{low} to {high}"


def headlines(comparison: "Comparison") -> Iterator[Headline]:
    columns, new = comparison.columns, partial(Headline, comparison)
    if (given := comparison.given) is not None:
        phrase = f"the chance that {given}"
        yield new("given", f"Given that {given}", phrase, True, lambda c, at: c.condition(at))
    if any(each.odds.stalemate for each in columns):
        words = "The fight is a stalemate", "the chance of a stalemate"
        yield new("stalemate", *words, True, lambda c, at: c.stalemate(at))
    for text, title in comparison.expressions.items():
        yield from _of(comparison, text, title)
    for name in columns[0].odds.counts:
        words = f"mean count of {name}", f"the mean count of {name}"
        yield new("count", *words, False, partial(_count, name), name)


def tabled(comparison: "Comparison") -> list[Headline]:
    """All but the rules' stock questions about an amount of which these fights have none."""
    columns = [column.odds for column in comparison.columns]
    stock = {key for each in columns if each.roster for key in each.phrases}
    return [
        each
        for each in comparison.headlines
        if each.is_chance or each.key not in stock or any(f.value for f in each.figures)
    ]


def roster(comparison: "Comparison") -> tuple[str, list[Headline]]:
    """A title, and each of the cast."""
    rosters = [each.odds.roster for each in comparison.columns if each.odds.roster]
    groups = {id: group for each in rosters for id, group in each.groups.items()}
    rows = [
        Headline(comparison, "roster", e.label, e.name, True, partial(_listed, id), ROSTER, e.ids)
        for id, e in groups.items()
    ]
    return rosters[0].title if rows else "", rows


def in_users_words(text: str, names: Mapping[str, str]) -> str:
    """`ID.FIELD` of someone who was given a name, as that one's. Anything else, as it was typed."""
    id, _, key = text.partition(".")
    name = next((name for each, name in names.items() if fold(each) == fold(id)), None)
    return f"{name}'s {spoken(key)}" if name and key.isidentifier() else text


def value_words(value: str, is_question: bool) -> str:
    return WORDS.get(value, spoken(value)) if is_question and value.isidentifier() else value


def _of(comparison: "Comparison", text: str, title: str) -> Iterator[Headline]:
    every, values = [column.odds for column in comparison.columns], comparison.values(text)
    said = next((each.phrases[text] for each in every if text in each.phrases), None)
    is_question = any(text in each.titles for each in every)
    subject = f"“{title}”" if is_question else in_users_words(text, every[-1].names)
    new = partial(Headline, comparison, "of", key=text)
    shown: Sequence[str] = [each for each in (NEVER, UNFINISHED) if each in values]
    if any(each.summary(text) for each in every):
        phrase = said or f"the mean of {subject}"
        yield new(title if is_question else f"mean of {title}", phrase, False, partial(_mean, text))
    elif {"true", "false"} & set(values) and set(values) <= {"true", "false", *NO_NUMBER}:
        joint = "that" if " " in text else "of"
        phrase = said or f"the chance {joint} {subject}"
        yield new(title, phrase, True, partial(_chance, text, "true"), values=("true",))
    else:
        weights = {v: max(each.of.get(text, {}).get(v, 0) for each in every) for v in values}
        likeliest = sorted(values, key=lambda value: -weights[value])[:_MOST_VALUES]
        shown = [each for each in values if each in likeliest]
    for value in shown:
        words = value_words(value, is_question)
        phrase = f"the chance that {subject} is {words}"
        yield new(f"{title}: {words}", phrase, True, partial(_chance, text, value), values=(value,))


def _chance(text: str, value: str, comparison: "Comparison", at: int) -> "Figure":
    return comparison.chance(at, text, (value,))


def _mean(text: str, comparison: "Comparison", at: int) -> "Figure":
    return comparison.mean(at, text)


def _count(name: str, comparison: "Comparison", at: int) -> "Figure":
    return comparison.count(at, name)


def _listed(id: str, comparison: "Comparison", at: int) -> "Figure":
    return comparison.listed(at, id)
