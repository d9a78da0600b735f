"""What a search found, as data, as JSON and in words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from houserule.diagnostics import Diagnostic
from houserule.scenarios.plans import Line, to_json

if TYPE_CHECKING:
    from houserule.odds.results import Odds

Judgement = Literal["always best", "sometimes best", "trap", "no clear difference"]


@dataclass(frozen=True)
class Verdict:
    """On one option. For a trap, `worth` is what it costs to take it whenever it is on offer, and
    is below 0. Otherwise it is what is lost without it. Its `margin` is 0 if it is exact.

    `when` has, for each who should take it, the combinations of situations in which they should.
    """

    option: str
    choice: str
    verdict: Judgement
    worth: float
    margin: float
    when: Mapping[str, list[list[str]]]
    words: str

    def to_json(self) -> dict[str, Any]:
        data = {"option": self.option, "for": self.choice, "verdict": self.verdict}
        return data | {k: vars(self)[k] for k in ("worth", "margin", "when", "words")}


@dataclass(frozen=True, kw_only=True)
class Findings:
    """`lines` are all the plans that the odds were worked out with, the scenario's own among them.

    `homebrew` says how each thing that the usual tactics cannot judge was used. The rest is there
    only if the best plans were sought. `gain` is theirs over the `usual` tactics, by the `goal`.
    """

    level: str
    lines: tuple[Line, ...]
    goal: str
    fights: int
    # What the goal's numbers mean, if the rules say.
    scale: str = ""
    words: tuple[str, ...] = ()
    homebrew: tuple[str, ...] = ()
    gain: float = 0
    margin: float = 0
    verdicts: tuple[Verdict, ...] = ()
    # The homebrew that was tried, by whose it is and its folded name.
    judged: frozenset[tuple[str, str]] = frozenset()
    warnings: tuple[Diagnostic, ...] = ()
    usual: "Odds | None" = field(default=None, repr=False)

    @property
    def plans(self) -> dict[str, list[dict[str, Any]]]:
        """Ready for a scenario's `plans`."""
        return to_json(self.lines)

    def to_json(self) -> dict[str, Any]:
        """The keys that it adds to the odds."""
        told: dict[str, Any] = {"level": self.level, "goal": self.goal, "fights": self.fights}
        told |= {"words": list(self.words), "homebrew": list(self.homebrew)}
        if self.usual:
            told |= {"gain": self.gain, "margin": self.margin, "usual": self.usual.to_json()}
            told["verdicts"] = [each.to_json() for each in self.verdicts]
        return {"plans": self.plans, "tactics": told}

    def remarks(self, odds: "Odds") -> Iterator[tuple[str, list[str]]]:
        """Headings with their lines, to stand beside the odds that came of these plans."""
        usual = "the usual tactics" + " (using homebrew as below)" * bool(self.homebrew)
        goal = "the goal" + f" ({self.scale})" * bool(self.scale)
        if self.usual and not self.words:
            yield "Best plans", [f"None does clearly better than {usual}."]
        elif self.usual:
            worth = worth_in_words(self.gain, self.margin, is_chance=False)
            gain = f"They gain elsewhere: {worth}, by {goal}."
            yield "Best plans", [*_changes(self.usual, odds, usual, gain), *self.words]
        if self.verdicts:
            yield f"Each option, by {goal}", [each.words for each in self.verdicts]
        if self.homebrew:
            yield "How homebrew was used", list(self.homebrew)


def worth_in_words(worth: float, margin: float, is_chance: bool) -> str:
    """A goal that is yes or no is in percentage points."""
    scale, unit = (100, " points") if is_chance else (1, "")
    digits = 1 if abs(worth) * scale >= 1 else 3
    return f"{worth * scale:.{digits}f}{f' ±{margin * scale:.{digits}f}' * bool(margin)}{unit}"


def _changes(usual: "Odds", best: "Odds", tactics: str, gain: str) -> Iterator[str]:
    """The first figure that was asked for, before and after; and the `gain`, if that hides it."""
    for text in list(best.of)[:1]:
        before, after = usual.summary(text), best.summary(text)
        if before and after:
            figures = f"{before.mean:.2f}", f"{after.mean:.2f}"
        elif {*usual.of[text], *best.of[text]} & {"true", "false"}:
            shares = (float(each.of[text].get("true", 0)) for each in (usual, best))
            figures = f"{next(shares):.1%}", f"{next(shares):.1%}"
        else:
            return
        title = best.titles.get(text, text)
        yield f"{title}: {figures[0]} with {tactics}, and {figures[1]} with these."
        if figures[0] == figures[1]:
            yield gain
