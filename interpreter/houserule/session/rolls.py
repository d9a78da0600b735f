"""A roll as it is asked of someone with real dice: what to pick up, and what their faces make."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from houserule import dice
from houserule.dice.terms import Die, Keep, Pool, Sum, Term
from houserule.errors import Invalid, Refused
from houserule.game.game import evaluate_within, position_of
from houserule.ir.program import Event
from houserule.ir.types import Entity
from houserule.limits import Limits
from houserule.literals import read_number
from houserule.names import spoken
from houserule.runtime.outputs import Prompt
from houserule.runtime.questions import RollQuestion
from houserule.runtime.reading import quoted
from houserule.session.session import Session

_SUM = re.compile(r"[-+]?[0-9]{1,20}(?:\s*[-+]\s*[0-9]{1,20})+")


@dataclass(frozen=True)
class Roll:
    dice: dice.Dice
    limits: Limits
    # The dice, by the manifest's name for them if it has one.
    words: str
    # What the rules will add to it, if the manifest says.
    bonus: int = 0

    @classmethod
    def of(cls, session: Session, prompt: Prompt, *, players: bool = False) -> "Roll":
        assert prompt.dice
        rolled, bonus = dice.parse(prompt.dice, session.rules.limits), 0
        event = _maker(session)
        query = session.plan.bonuses.get((event.name, prompt.name)) if event else None
        # A secret may have had its say in the bonus.
        if query and not (players and session.rules.secrets):
            with suppress(Refused):
                bonus = evaluate_within(session.game, query)
        return cls(rolled, session.rules.limits, in_words(str(rolled), session.plan.dice), bonus)

    def from_total(self, text: str) -> int | dict[str, list[int]]:
        """The roll that comes to this, once the rules have added their bonus."""
        given, lowest, highest = read_dice(text), self.dice.lowest, self.dice.highest
        if not (self.bonus and isinstance(given, int)):
            return given
        if (
            lowest is not None
            and highest is not None
            and not lowest <= given - self.bonus <= highest
        ):
            span = f"{lowest + self.bonus} to {highest + self.bonus}"
            raise Invalid(f"the total cannot be {given}: {self.words} {self.bonus:+} gives {span}")
        return given - self.bonus

    @property
    def handful(self) -> list[Die] | None:
        """Each die, in the order that its face is given. None where their number is not fixed."""
        pools = _pools(self.dice.term)
        return [pool.die for pool in pools for _ in range(pool.number)] if pools else None

    @property
    def is_face(self) -> bool:
        """Whether its total is just the face of one die, so that there is nothing to add up."""
        term = self.dice.term
        if not isinstance(term, Pool) or term != Pool(term.number, term.die, keep=term.keep):
            return False
        return term.number == 1 or term.keep in (Keep("k", 1, 0), Keep("k", 0, 1))

    def faces(self, text: str) -> list[int]:
        """Raises `Invalid` for anything but faces, since a sum would count a bonus twice."""
        found = [read_number(each) for each in re.findall(r"[^\s,]+", text)]
        if "+" in text or None in found:
            cure = "give only what each die shows, with spaces between; bonuses are added for you"
            raise Invalid(f"{quoted(text)} is not what the dice show", cure=cure)
        return [face for face in found if face is not None]

    def sum_of(self, faces: list[int]) -> str:
        """`5 + 3 = 8`. Raises `Invalid` if the dice cannot fall so."""
        rolled = dice.from_faces(self.dice, faces, self.limits)
        parts = [*rolled.kept, *filter(None, [rolled.total - sum(rolled.kept)])]
        if self.is_face:
            return f"{rolled.total}" + " counts" * (len(faces) > 1)
        if not self._is_sum or len(parts) == 1:
            return f"{', '.join(map(str, faces))} makes {rolled.total}"
        return " + ".join(map(str, parts)).replace("+ -", "− ") + f" = {rolled.total}"

    def slip(self, typed: str) -> str | None:
        """Why a total that `play` has accepted may not be what was meant."""
        count, sides, flat = self.dice.plain or (0, 0, 0)
        total = read_number(typed)
        if total is not None and count == 1 and flat and 1 <= total <= sides:
            return (
                f"{total} was taken as the total of {self.dice}, bonus included; "
                f"if the die shows {total}, type `back` and then `[{total}]`"
            )
        terms = len(re.findall(r"[0-9]+", typed))
        is_bare = self.is_face or (count and not flat)
        if re.search(r"[0-9]\s*[-+]\s*[0-9]", typed) and is_bare and terms > (count or 1):
            return (
                f"{typed} was taken as what {self.words} shows, and the rules add any bonus; "
                "if you added one, type `back` and then the dice alone"
            )
        return None

    @property
    def _is_sum(self) -> bool:
        term = self.dice.term
        parts = term.parts if isinstance(term, Sum) else ((1, term),)
        return all(sign > 0 and isinstance(p, Pool) and not p.success for sign, p in parts)


def read_dice(text: str) -> int | dict[str, list[int]]:
    """A total (`9` or `4+3+2`), or faces (`4 3`, `4,3` or `[4]`)."""
    if (total := read_number(text)) is not None:
        return total
    if _SUM.fullmatch(text := text.strip()):
        return sum(map(int, re.findall(r"[-+]?[0-9]+", re.sub(r"\s", "", text))))
    faces = [read_number(each) for each in re.findall(r"[^\s,]+", text.strip("[]()"))]
    if not faces or None in faces:
        cure = "type its total, or each die's face, or press Enter to have it rolled"
        raise Invalid(f"{quoted(text)} is not a roll", cure=cure)
    return {"faces": [face for face in faces if face is not None]}


def in_words(text: str, names: Mapping[str, str]) -> str:
    return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)


def purpose(session: Session, prompt: Prompt, name_of: Callable[[str], str]) -> str:
    """`death save`, or `death save for Holt` where someone else is to roll it."""
    pending = position_of(session.game).pending
    parties = (
        e for f, e in (pending.within if pending else {}).items() if isinstance(f.type, Entity)
    )
    if (subject := next(parties, None)) and subject.id != prompt.to:
        return f"{spoken(prompt.name)} for {name_of(subject.id)}"
    return spoken(prompt.name)


def _maker(session: Session) -> Event | None:
    """The event that makes the waiting roll."""
    pending = position_of(session.game).pending
    if pending and isinstance(pending.question, RollQuestion) and pending.question.site.within:
        return pending.question.site.within[0]
    return None


def _pools(term: Term) -> list[Pool] | None:
    pools = [part for _, part in term.parts] if isinstance(term, Sum) else [term]
    fixed = [
        each for each in pools if isinstance(each, Pool) and not (each.rerolls or each.explodes)
    ]
    return fixed if len(fixed) == len(pools) else None
