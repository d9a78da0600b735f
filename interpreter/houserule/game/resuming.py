"""A save back to a game, under the same rules or under rules that have changed since.

Whatever is given, the result is a game or `Unreadable`, and what was given is left as it was.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from houserule import bundled
from houserule.errors import CheckFailed, Invalid, Refused, Unreadable
from houserule.game.game import Game, game_at, position_of, wait_again
from houserule.game.position import Pending, Position
from houserule.game.saves import saving, validation
from houserule.game.saves.migrating import Opened, opened
from houserule.game.saves.restoring import restore
from houserule.names import listed
from houserule.runtime.reading import quoted
from houserule.runtime.script import Reply

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset

DROPPED = "dropped: "

_MOVED = "now waits at"
_MOST_NAMED = 20


def resume(rules: "Ruleset", saved: Any, force: bool, explain: bool) -> Game:
    validation.check(saved)
    if len(saved["history"]) > saved["accepted"]:
        raise validation.damaged("it can undo more events than it has accepted")
    rules, gone = _with_addons(rules, saved["rules"].get("addons", ()), force)
    same_rules = saved["rules"]["digest"] == rules.compiled.digest
    is_unchanged = same_rules and _has_same_bundled_rules_and_layout(rules, saved["rules"])
    try:
        read = Opened(saved, restore(rules, saved)) if is_unchanged else opened(rules, saved, force)
    except RecursionError:
        raise validation.damaged("it is nested too deeply") from None
    saved, ((rules, _, overruled, defaults), restorer, history) = read.saved, read.restored
    losses, gains = list(restorer.losses), list(restorer.gains)
    if is_unchanged and (losses or gains):
        raise validation.damaged(_named([*losses, *gains]))
    tries = {each["accepted"]: each["refused"] for each in saved.get("tries", ())}
    position = Position(restorer.world, saved["dice"], saved["accepted"], history, tries=tries)
    try:
        game = game_at(rules, int(saved["seed"]), position, explain)
    except Invalid as bad:
        raise validation.damaged(bad.text) from None

    what = "settings" if same_rules and overruled else "rules"
    obstacles = [f"data would be lost ({_named(losses)})"] if losses else []
    notes = [] if is_unchanged else [_changed(rules, saved["rules"]["name"])]
    notes += gone + read.notes + overruled + defaults
    notes += (f"{gain}, and takes its default" for gain in gains)
    notes += (DROPPED + loss for loss in losses)
    if (waiting := saved["waiting"]) is not None:
        event = f"the event {quoted(waiting['event'].get('event'))}"
        event += f", which waits at {quoted(waiting['prompt']['name'])},"
        # A migration, or an upgrade of a bundled ruleset, may keep the same facts in other fields.
        is_reshaped = read.is_migrated or (same_rules and not is_unchanged)
        exact = _waits_as_saved(game, waiting, is_reshaped)
        if not (exact and (same_rules or is_reshaped or read.is_renamed) and not overruled):
            obstacles.append(f"{event} would be replayed into other {what}")
            if force:
                outcome = "waits there still" if exact else _salvage(game, waiting)
                notes.append(f"{event} was replayed into other {what}, and {outcome}")
        elif is_reshaped:
            notes += (f"{event} {each}" for each in _differences(game, waiting))
    if obstacles and not force:
        cause = f"the {what} have changed since this game was saved"
        if is_unchanged and not overruled:
            cause += ", or the save is damaged"
        cure = f"resume it under the {what} that saved it, or go ahead with `force=True`"
        if losses:
            cure = f"say where it has gone with `rename` or `migration`, {cure}"
        error = Unreadable(f"{cause}: {', and '.join(obstacles)}", cure=cure)
        error.secret = bool(losses and rules.keeps_back)
        raise error
    game.notes = tuple(notes)
    return game


def waits_elsewhere(game: Game) -> bool:
    """Whether `force` has brought a waiting event to another point than it was saved at."""
    return any(f", and {_MOVED} `" in note for note in game.notes)


def _named(problems: list[str]) -> str:
    more = len(problems) - _MOST_NAMED
    return "; ".join(problems[:_MOST_NAMED]) + (f"; and {more} more" if more > 0 else "")


def _has_same_bundled_rules_and_layout(rules: "Ruleset", saved: Mapping[str, Any]) -> bool:
    hashes = saved["bundled"] if "bundled" in saved else bundled.unrecorded()["bundled"]
    same_layout: bool = saved["layout"] == saving.layout_of(rules.program)
    return same_layout and rules.compiled.bundled.items() <= hashes.items()


def _changed(rules: "Ruleset", saved_name: str) -> str:
    if saved_name == rules.name:
        return "the rules have changed since this game was saved"
    return f"the rules have changed from {quoted(saved_name)} to `{rules.name}`"


def _with_addons(
    rules: "Ruleset", addons: Iterable[Mapping[str, str]], force: bool
) -> tuple["Ruleset", list[str]]:
    """The rules with the save's add-ons, and notes on those that `force` goes without."""
    missing = [each for each in addons if each["name"] not in rules.compiled.names]
    try:
        return rules.with_addons(each["source"] for each in missing), []
    except (Unreadable, CheckFailed, Invalid) as error:
        names = listed((quoted(each["name"]) for each in missing), "and")
        text = f"this game was saved with {names} added on, which cannot be loaded: {error.text}"
        if force:
            return rules, [text]
        cure = "give the add-on where it is now, or go on without it with `force=True`"
        raise Unreadable(text, error.diagnostics[0].span, cure) from None


def _replies(waiting: Mapping[str, Any]) -> tuple[Reply, ...]:
    return tuple(Reply(**reply) for reply in waiting["replies"])


def _replayed(game: Game, event: Any, replies: tuple[Reply, ...]) -> Pending | None:
    try:
        return wait_again(game, event, replies)
    except (Invalid, Refused):
        return None


def _waits_as_saved(game: Game, waiting: Mapping[str, Any], is_reshaped: bool) -> bool:
    """Run the waiting event again. Unless it gets just as far as it had, it is abandoned."""
    if (pending := _replayed(game, waiting["event"], _replies(waiting))) is None:
        return False
    asked, is_same = saving.outline(pending.question.prompt), False
    if is_reshaped:
        # The same roll may now be put together otherwise.
        is_same = asked | {"dice": None} == waiting["prompt"] | {"dice": None}
    elif asked == waiting["prompt"]:
        is_same = saving.changes_so_far(position_of(game).world, pending) == waiting["changes"]
    if not is_same:
        game.undo()
    return is_same


def _differences(game: Game, waiting: Mapping[str, Any]) -> Iterator[str]:
    """The numbers that a waiting event had changed, and that come out otherwise in its replay."""
    then, state = waiting["changes"], game.state
    pairs: list[tuple[str, Mapping[str, Any], Any, Any]] = [
        ("", game.rules.program.tracks, then.get("tracks", {}), state["tracks"])
    ]
    for id, entity in position_of(game).world.entities.items():
        old = then.get("entities", {}).get(id, {})
        pairs.append((f" of {quoted(id)}", entity.declared.fields, old, state["entities"][id]))
    hidden = game.rules.secrets.places if game.rules.secrets else ()
    for owner, declared, old, new in pairs:
        for name, value in old.items():
            is_told = name in new and not (declared[name].internal or declared[name] in hidden)
            if is_told and type(new[name]) is type(value) is int and new[name] != value:
                yield f"has left `{name}`{owner} at another value than before"


def _salvage(game: Game, waiting: Mapping[str, Any]) -> str:
    """Keep the replies for as long as the same questions are asked, and say how that ended."""
    event, replies = waiting["event"], _replies(waiting)
    kept = None
    for count in range(len(replies) + 1):
        if _replayed(game, event, replies[:count]) is None:
            break
        game.undo()
        kept = count
    if kept is None or (pending := _replayed(game, event, replies[:kept])) is None:
        return "was dropped, since it no longer waits at any prompt: send it again"
    dropped = listed((quoted(reply.prompt) for reply in replies[kept:]), "and")
    outcome = f"{_MOVED} `{pending.question.prompt.name}`"
    return f"{outcome}; dropped: the answers to {dropped}" if dropped else outcome
