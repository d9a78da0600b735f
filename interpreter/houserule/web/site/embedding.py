"""The JavaScript module's side of Python. Its games speak the JSON-RPC of `houserule serve`."""

import io
import json
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, TypeVar

import dacite

from houserule.errors import Error, Invalid
from houserule.game.ruleset import Ruleset
from houserule.limits import DEFAULT_LIMITS, Limits
from houserule.linker.files import Files
from houserule.loader import load
from houserule.names import suggestion
from houserule.rpc import Server, refusal
from houserule.session.session import Session
from houserule.table import table_for

T = TypeVar("T")
Texts = str | list[str]


@dataclass(frozen=True)
class _Loading:
    rules: str
    files: dict[str, str] = field(default_factory=dict)
    addons: list[str] = field(default_factory=list)
    presets: list[str] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    limits: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class _Starting:
    seed: int | None = None
    dice: Literal["roll", "ask", "players"] | None = None
    players: bool = False
    journal: str | None = None
    force: bool = False


@dataclass(frozen=True)
class _Asking:
    scenario: str | dict[str, Any]
    of: Texts = field(default_factory=list)
    count: Texts = field(default_factory=list)
    given: str | None = None
    set: dict[str, Any] | None = None
    against: list[str] = field(default_factory=list)
    sweep: Texts = field(default_factory=list)
    fractions: bool = False
    sample: int | None = None
    seed: int | None = None


class Host:
    """One ruleset, and its games by their numbers. Each method takes JSON, and gives a reply."""

    _rules: Ruleset

    def __init__(self) -> None:
        # A save may name add-ons, so the files are needed for as long as the rules are.
        self._folder = tempfile.TemporaryDirectory()
        self._root = Path(self._folder.name)
        self._games: dict[int, tuple[Session, Server]] = {}
        self._started = 0

    def load(self, options: str) -> str:
        return _reply(self._load, _Loading, options)

    def start(self, options: str) -> str:
        return _reply(self._start, _Starting, options)

    def chances(self, options: str) -> str:
        return _reply(self._chances, _Asking, options)

    def schema(self) -> str:
        return json.dumps({"result": self._rules.schema()})

    def request(self, game: int, line: str) -> str:
        if game not in self._games:
            return json.dumps(refusal(None, Invalid("this game has been closed")))
        return next(self._games[game][1].replies(io.BytesIO(line.encode())))

    def close(self, game: int) -> None:
        if found := self._games.pop(game, None):
            found[0].close()

    def _load(self, given: _Loading) -> dict[str, Any]:
        for name, text in given.files.items():
            path = self._path(name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", "backslashreplace")
        known = [each.name for each in fields(Limits)]
        for name in given.limits.keys() - known:
            raise Invalid(f"there is no limit `{name}`", cure=suggestion(name, known))
        self._limits, self._addons = Limits(**given.limits), given.addons
        rules = self._rules = load(
            given.rules,
            given.settings,
            root=self._root,
            limits=self._limits,
            presets=given.presets,
            addons=given.addons,
        )
        return {
            "name": rules.name,
            "settings": rules.settings,
            "presets": list(rules.presets),
            "warnings": [str(each) for each in rules.warnings],
        }

    def _start(self, given: _Starting) -> dict[str, Any]:
        path = Path(given.journal) if given.journal else None
        session = Session(self._rules, path, seed=given.seed, dice=given.dice, force=given.force)
        self._started += 1
        server = Server(table_for(session), players=given.players, lines=True)
        self._games[self._started] = session, server
        return {"game": self._started, "seed": session.game.seed}

    def _chances(self, given: _Asking) -> Any:
        from houserule.odds.api import chances

        scenario = self._path(given.scenario) if isinstance(given.scenario, str) else given.scenario
        others = [
            load(each, root=self._root, limits=self._limits, addons=self._addons)
            for each in given.against
        ]
        asked: dict[str, Any] = vars(given) | {"scenario": scenario, "against": others}
        return chances(self._rules, **asked).to_json()

    def _path(self, name: str) -> Path:
        return Files(DEFAULT_LIMITS, self._root).at(self._root / name).path


def _reply(act: Callable[[T], Any], shape: type[T], options: str) -> str:
    try:
        try:
            given = dacite.from_dict(shape, json.loads(options), dacite.Config(strict=True))
        except dacite.DaciteError as error:
            raise Invalid(f"the options do not fit: {error}") from None
        return json.dumps({"result": act(given)})
    except Error as error:
        failure = refusal(None, error)
        failure["error"]["data"]["diagnostics"] = [each.to_json() for each in error.diagnostics]
        return json.dumps(failure)
