"""A scenario's `carried`: what a party brings from an earlier game, and `enter` cannot give.

It is the `state` of a save, less all that is the same once the cast have entered. It is written
as JSON text, since YAML's scalars arrive without their types.
"""

import json
from typing import Any

from houserule.diagnostics import Span
from houserule.errors import Unreadable
from houserule.game.game import Game

_CURE = "write the scenario again with `houserule journal`, or take `carried` out"


def as_carried(state: dict[str, Any], entered: dict[str, Any]) -> str | None:
    """What `state` has beyond the state in which the cast have `entered`, if anything."""
    cast = {each["id"]: each["fields"] for each in entered["entities"]}
    changed = (
        each | {"fields": _beyond(each["fields"], cast.get(each["id"], {}))}
        for each in state["entities"]
    )
    entities = [each for each in changed if each["fields"]]
    tracks = _beyond(state["tracks"], entered["tracks"])
    if not (entities or tracks):
        return None
    return json.dumps({"entities": entities, "tracks": tracks}, ensure_ascii=False)


def with_carried(game: Game, text: str, span: Span, explain: bool) -> Game:
    """The game that goes on from there. The cast's entering cannot be undone in it."""
    saved = game.save()
    entities = {each["id"]: each for each in saved["state"]["entities"]}
    try:
        carried = json.loads(text)
        for each in carried["entities"]:
            fields = entities.get(each["id"], {}).get("fields", {}) | each["fields"]
            entities[each["id"]] = each | {"fields": fields}
        tracks = saved["state"]["tracks"] | carried["tracks"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Unreadable(
            "`carried` is not JSON with `entities` and `tracks`", span, _CURE
        ) from None
    state = {"entities": list(entities.values()), "tracks": tracks}
    try:
        return game.rules.resume(saved | {"state": state, "history": []}, explain=explain)
    except Unreadable as error:
        text = f"`carried` does not fit this cast and these rules ({error.text})"
        raise Unreadable(text, span, _CURE) from None


def _beyond(values: dict[str, Any], known: dict[str, Any]) -> dict[str, Any]:
    return {name: each for name, each in values.items() if name not in known or known[name] != each}
