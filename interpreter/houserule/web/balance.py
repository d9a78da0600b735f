"""The balance of the rules in the editor, a turn's work at a time, as the page shows it."""

import time
from contextlib import suppress
from dataclasses import dataclass

from houserule.balance import wording
from houserule.balance.results import Ranked
from houserule.errors import Error
from houserule.web.drafts import Draft, loaded
from houserule.web.encounters.stat_blocks import file_of
from houserule.web.folder import Folder


@dataclass(frozen=True)
class Gain:
    """One level's bar. `words` has its gain and its margin."""

    level: int
    gain: float
    margin: float
    words: str


@dataclass(frozen=True)
class Rung:
    """One member's bar, among its peers'."""

    name: str
    worth: float
    words: str
    is_own: bool


@dataclass(frozen=True)
class Standing:
    """`ladder` has the strongest first. `damage` is a table, with its heading."""

    verdict: str
    reasons: str
    ladder: list[Rung]
    damage: list[list[str]]


@dataclass(frozen=True)
class Weighed:
    is_done: bool
    share: float
    summary: list[str]
    # There are none where nothing changes.
    gains: list[Gain]
    members: list[Standing]


class Weighing:
    """Its `key` is that of the rules that it is for."""

    def __init__(self, folder: Folder, draft: Draft, revision: str) -> None:
        from houserule.balance.balancing import Balancing, Request
        from houserule.balance.pairing import pair_up

        self.key = draft, revision
        addons = list(map(folder.place, folder.addons))
        pair = pair_up(draft.files(folder), folder.place(draft.rules), addons, load=loaded)
        # The stat blocks that were pasted into the builder, if these rules can read them.
        with suppress(Error):
            pair = pair.with_guests([draft.files(folder).read(folder.place(file_of(pair.rules)))])
        self._balancing = Balancing(pair, Request())
        self._steps = self._balancing.steps()

    def work(self, seconds: float) -> Weighed:
        deadline, is_done, share = time.monotonic() + seconds, True, 1.0
        for step in self._steps:
            if time.monotonic() > deadline:
                is_done, share = False, step.share
                break
        found = self._balancing.balance()
        gains = [
            Gain(e.level, e.gain, e.margin, f"{wording.points(e.gain)} {wording.margin(e)}".strip())
            for e in ([] if found.is_same else found.levels)
        ]
        members = list(map(_standing, found.members.values()))
        return Weighed(
            is_done, share, wording.summary(found) + wording.legend(found), gains, members
        )


def _standing(member: Ranked) -> Standing:
    rungs = [Rung(member.name, member.worth, wording.figure(member.worth), True)]
    rungs += (Rung(e.name, e.worth, wording.figure(e.worth), False) for e in member.peers)
    return Standing(
        wording.verdict(member),
        wording.reasons(member),
        sorted(rungs, key=lambda each: (-each.worth, each.is_own)),
        wording.damage_table(member),
    )
