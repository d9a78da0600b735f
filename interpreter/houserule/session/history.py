"""What a journal's lines add up to: the events that stand, and the game as it was left.

No rule runs here. Each line holds what was shown and a patch to the saved game, so a story reads
the same whatever has become of the rules since.
"""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from houserule.runtime.chance import DIE
from houserule.session.journal import CHECKPOINT, Entry
from houserule.session.patches import patched
from houserule.transcript.transcript import Line

# Every roll is asked for; none is; or only those of the players.
Dice = Literal["ask", "roll", "players"]

# How many of the last events a view tells of.
RECENT = 100


@dataclass(frozen=True)
class Episode:
    """One input event, with all that came of it so far. `outputs` are in their JSON form."""

    event: dict[str, Any]
    outputs: tuple[dict[str, Any], ...] = ()
    lines: tuple[Line, ...] = ()
    waiting: bool = False
    # The transcript that players may see.
    seen: tuple[Line, ...] = ()
    # The moves that made it: its `send`, and each `answer`.
    moves: tuple[dict[str, Any], ...] = ()

    def of(self, kind: str) -> list[dict[str, Any]]:
        return [each for each in self.outputs if each["kind"] == kind]

    @property
    def outcome(self) -> dict[tuple[str | None, str], Any]:
        """The last value of all that it changed, by entity and field. A track has no entity."""
        return {(each["entity"], each["field"]): each["new"] for each in self.of("change")}


@dataclass(frozen=True)
class Terms:
    """The rules that part of a story was played under. `source` is RULES, if it is known."""

    name: str
    source: str | None
    digest: str
    settings: dict[str, Any]
    # Those that a scenario brought.
    presets: dict[str, Any]
    # Each add-on's `name` and `source`, which is a bundled name or a path from the journal.
    addons: list[dict[str, str]] = field(default_factory=list)
    # The way to `source` from the journal, where that is a path.
    relative: str | None = None


@dataclass
class Story:
    title: str | None = None
    seed: int = 0
    terms: list[Terms] = field(default_factory=list)
    # Undone events are not among them.
    episodes: list[Episode] = field(default_factory=list)
    # Who rolls, if the journal says.
    dice: Dice | None = None
    # Those of the opening scenario, as it has them.
    plans: dict[str, Any] = field(default_factory=dict)
    # The save that it went on from, once a party from another game had entered.
    carried: dict[str, Any] | None = None
    # How many events stand before the `episodes`, which may be only the last of a long game.
    earlier: int = 0
    # The fields that the game master has changed, each with how many events stood before that.
    overridden: dict[tuple[str | None, str], int] = field(default_factory=dict)
    # Each entity's numbers as it entered.
    at_first: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def length(self) -> int:
        return self.earlier + len(self.episodes)

    @property
    def recent(self) -> list[Episode]:
        return self.episodes[-RECENT:]

    @property
    def lines(self) -> list[Line]:
        """The game master's transcript of the recent events."""
        return [line for episode in self.recent for line in episode.lines]

    def add(self, moves: Iterable[dict[str, Any]]) -> None:
        for move in moves:
            match move["kind"]:
                case "begin":
                    self.title, self.seed = move["title"], move["seed"]
                    self.plans = dict(move.get("plans", {}))
                case "rules":
                    self.terms.append(Terms(**move["terms"]))
                case "carry":
                    self.carried = move["saved"]
                case "dice":
                    self.dice = move["dice"]
                case "send":
                    self.episodes.append(_continued(Episode(dict(move["event"])), move))
                    self._note(self.episodes[-1])
                case "answer":
                    self.episodes[-1] = _continued(self.episodes[-1], move)
                case "undo":
                    if self.earlier and not self.episodes:
                        self.earlier -= 1
                    else:
                        self.episodes.pop()
                    kept = self.overridden.items()
                    self.overridden = {key: at for key, at in kept if at < self.length}
                case unknown:
                    raise ValueError(unknown)

    def forget(self, keep: int) -> None:
        """Let go of all but the last events."""
        if (surplus := len(self.episodes) - keep) > keep:
            self.earlier += surplus
            del self.episodes[:surplus]

    def checkpoint(self, saved: Any) -> dict[str, Any]:
        """All that `read_story` needs in order to begin here."""
        ids = {None, *(each["id"] for each in saved["state"]["entities"])}
        moves = [
            {"kind": "begin", "title": self.title, "seed": self.seed, "plans": self.plans},
            {"kind": "rules", "terms": asdict(self.terms[-1])},
            *([{"kind": "dice", "dice": self.dice}] if self.dice else []),
        ]
        return {
            "moves": moves,
            "saved": saved,
            "overridden": [[*key, at] for key, at in self.overridden.items() if key[0] in ids],
            "at_first": {id: each for id, each in self.at_first.items() if id in ids},
        }

    def _note(self, episode: Episode) -> None:
        if episode.event["event"] == "override":
            for key in episode.outcome:
                self.overridden.setdefault(key, self.length - 1)
        for output in episode.of("event") if episode.event["event"] == "enter" else ():
            numbers = {key: each for key, each in output["fields"].items() if type(each) is int}
            self.at_first[output["fields"].get("id")] = numbers


def read_story(entries: Iterable[Entry]) -> tuple[Story, Any]:
    """The story, and the save that it ends with: None if it has not begun."""
    story, saved = Story(), None
    for entry in entries:
        data = entry.data
        # A checkpoint says nothing new, unless the reading begins there.
        if CHECKPOINT in data and story.terms:
            continue
        try:
            if not all(map(_is_move, data["moves"])):
                raise entry.damaged("this line is not laid out as a journal's lines are")
            story.add(data["moves"])
            if CHECKPOINT in data:
                story.earlier, saved = int(data[CHECKPOINT]), data["saved"]
                story.overridden = {(id, name): int(at) for id, name, at in data["overridden"]}
                for id, numbers in dict(data["at_first"]).items():
                    story.at_first[id] = {key: int(each) for key, each in dict(numbers).items()}
            else:
                saved = patched(saved, data["patch"])
        except (LookupError, TypeError, ValueError):
            raise entry.damaged("this line does not follow from those before it") from None
        if not story.terms:
            raise entry.damaged("the game has no beginning")
        if not _agree(story, saved):
            raise entry.damaged("this line's game is not the one that its events lead to")
    return story, saved


def _agree(story: Story, saved: Any) -> bool:
    match saved:
        case {"accepted": int(accepted), "waiting": waiting}:
            is_told = waiting is None or bool(story.episodes)
            return is_told and story.length == accepted + (waiting is not None)
    return False


def _is_move(move: Any) -> bool:
    """A right check does not vouch for the shape: another program may have written the line."""
    match move:
        case {"kind": "begin", "title": str() | None, "seed": int()}:
            plans = move.get("plans", {})
            return isinstance(plans, dict) and all(
                isinstance(lines, list) and all(isinstance(each, dict) for each in lines)
                for lines in plans.values()
            )
        case {"kind": "undo"} | {"kind": "carry", "saved": {"accepted": int(), "rules": {}}}:
            return True
        case {
            "kind": "rules",
            "terms": {"name": str(), "source": str() | None, "settings": {}, "presets": {**all_of}},
        }:
            return all(isinstance(each, dict) for each in all_of.values())
        case {"kind": "send", "event": {"event": str(name)}, "outputs": [*outputs]}:
            if not isinstance(move["event"].get("rolls") or {}, dict) or not _is_told(move):
                return False
            # Dice that were given for a number are rolled, or waited for, before the event begins.
            match [each for each in outputs if each["kind"] != "roll"]:
                case [{"kind": "event", "fields": {**fields}} as first, *_]:
                    has_id = name != "enter" or isinstance(fields.get("id"), str)
                    return has_id and first.get("name") == name
                case []:
                    texts = (each for each in move["event"].values() if isinstance(each, str))
                    return move["waiting"] is True and any(re.search(DIE, each) for each in texts)
        case {"kind": "dice", "dice": "ask" | "roll" | "players"}:
            return True
        case {"kind": "answer"}:
            return _is_told(move)
    return False


def _is_told(move: dict[str, Any]) -> bool:
    lines = [*move["lines"], *move.get("seen", ())]
    texts = [text for line in lines for text in line]
    if not isinstance(move.get("settled", 0), int):
        return False
    return all(isinstance(each, str) for each in texts) and all(map(_is_output, move["outputs"]))


def _is_output(output: Any) -> bool:
    """Whether it has all that is read from it. A later release may add more, and other kinds."""
    match output:
        case {"kind": "roll", "name": str(), "dice": str(), "total": int(), "faces": [*_] | None}:
            return "form" in output and "plus" in output
        case (
            {"kind": "change", "entity": str() | None, "field": str(), "new": _}
            | {"kind": "prompt", "name": str(), "text": str(), "options": _}
            | {"kind": "answer", "name": str(), "choice": _, "note": str() | None, "default": _}
            | {"kind": "say", "text": str()}
            | {"kind": "event", "name": str(), "fields": {}}
        ):
            return True
        case {"kind": str(kind)}:
            return kind not in ("roll", "change", "prompt", "answer", "say", "event")
    return False


def _continued(episode: Episode, move: dict[str, Any]) -> Episode:
    return replace(
        episode,
        outputs=(*episode.outputs, *move["outputs"]),
        lines=(*episode.lines, *(Line(text, style) for style, text in move["lines"])),
        waiting=move["waiting"],
        seen=(*episode.seen, *(Line(text, style) for style, text in move.get("seen", ()))),
        moves=(*episode.moves, move),
    )
