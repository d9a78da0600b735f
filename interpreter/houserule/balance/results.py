"""What `balance` finds. A margin is for 95% confidence."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Level:
    """`gain` is the share more foes that a party gets through in a day.

    Under the base it lasts so many `fights`, if any `days` were played. Where `is_cut_short`, some
    days were stopped with a party still unbeaten, so the gain is understated.
    """

    level: int
    gain: float
    margin: float
    fights: float | None
    days: int
    is_same: bool
    is_cut_short: bool


@dataclass(frozen=True)
class Peer:
    name: str
    worth: float


@dataclass(frozen=True)
class Damage:
    """A holder's damage in a round, by level. With no `name`, it is without the member."""

    name: str | None
    by_level: dict[str, float]


@dataclass(frozen=True)
class Ranked:
    """`rank` is the share of the `peers` that are worth less. They are in rising order.

    Those of its group that are `idle` did nothing that could be measured, and are not counted.
    For a monster, `worth` is what a party of that level loses to it.
    """

    name: str
    kind: str
    among: str
    levels: list[int]
    rank: float
    worth: float
    margin: float
    peers: list[Peer]
    idle: list[str] = field(default_factory=list)
    # By the usual tactics, or whenever it could be. None if it never did any good.
    used: Literal["usually", "always"] | None = None
    damage: list[Damage] = field(default_factory=list)
    # For a monster: the field that grades it, the grade that it fights at, and the one it has.
    grade: str | None = None
    fights_at: str | None = None
    stated: str | None = None


@dataclass(frozen=True)
class Balance:
    """`gain` is the mean over the `levels`. `members` are by their names in the rules."""

    rules: str
    base: str
    seed: int
    gain: float | None
    margin: float | None
    levels: list[Level]
    members: dict[str, Ranked]
    # What was not ranked, and why.
    notes: list[str]
    # What a `worth` and a `toll` are, in words.
    says: dict[str, str]

    @property
    def is_same(self) -> bool:
        return all(each.is_same for each in self.levels)

    def to_json(self) -> dict[str, Any]:
        data = asdict(self)
        data["levels"] = {str(each.pop("level")): each for each in data["levels"]}
        for each in data["members"].values():
            each["peers"] = {peer["name"]: peer["worth"] for peer in each["peers"]}
            grade, fights_at, stated = (each.pop(key) for key in ("grade", "fights_at", "stated"))
            if grade:
                each |= {"fights_at": fights_at, "stated": stated}
        return data


def rank_among(worth: float, peers: list[Peer]) -> float:
    """With no peers, anything that does some good is the strongest."""
    return sum(each.worth < worth for each in peers) / len(peers) if peers else float(worth > 0)
