"""One game for the JavaScript module. It speaks the JSON-RPC of `houserule serve`."""

import io
import json
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import dacite

from houserule.errors import Error, Invalid
from houserule.game.game import Game
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.loader import load
from houserule.rpc import Server, refusal


@dataclass(frozen=True)
class _Options:
    rules: str
    files: dict[str, str] = field(default_factory=dict)
    addons: list[str] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    seed: int | None = None
    dice: Literal["roll", "ask"] = "roll"
    players: bool = False


class Host:
    _server: Server

    def __init__(self) -> None:
        # A save may name add-ons, so the files are needed for as long as the game is.
        self._folder = tempfile.TemporaryDirectory()

    def start(self, options: str) -> str:
        try:
            given = _read(options)
            game = self._game(given)
        except Error as error:
            return json.dumps(refusal(None, error))
        self._server = Server(game, players=given.players)
        warnings = [str(each) for each in game.rules.warnings]
        return json.dumps({"result": {"seed": game.seed, "warnings": warnings}})

    def request(self, line: str) -> str:
        return next(self._server.replies(io.BytesIO(line.encode())))

    def _game(self, given: _Options) -> Game:
        root = Path(self._folder.name)
        for name, text in given.files.items():
            path = Files(DEFAULT_LIMITS, root).at(root / name).path
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", "backslashreplace")
        rules = load(given.rules, given.settings, root=root, addons=given.addons)
        return rules.start(given.seed, given.dice)


def _read(options: str) -> _Options:
    try:
        return dacite.from_dict(_Options, json.loads(options), dacite.Config(strict=True))
    except dacite.DaciteError as error:
        raise Invalid(f"the options of `start` do not fit: {error}") from None
