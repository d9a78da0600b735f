"""JSON-RPC 2.0 for one table, a message to a line. No line, however bad, ends the conversation."""

import inspect
import json
import math
import re
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

from houserule.diagnostics import Source
from houserule.documents import json_text
from houserule.errors import Error, Invalid, Refused
from houserule.game.game import Game, players_state
from houserule.game.resuming import DROPPED
from houserule.game.saves.migrating import MIGRATED
from houserule.names import listed, suggestion
from houserule.runtime.bytecode import Secrets
from houserule.runtime.outputs import Prompt
from houserule.runtime.privacy import public_prompt
from houserule.runtime.reading import quoted
from houserule.session.seats import ONLOOKERS, Seat
from houserule.session.session import Session
from houserule.table import Table, dialogue_of, table_for

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603
# From the range that the specification leaves to servers.
REFUSED = -32000
UNREADABLE = -32001

Message = dict[str, Any]

_ITEM = re.compile(r"[\s,]*+(?!\])")
# Python refuses to read a whole number of thousands of digits.
_LENIENT = json.JSONDecoder(parse_int=lambda digits: int(digits) if len(digits) < 640 else math.inf)


class Server:
    """A bare `game` is given a table with no journal."""

    def __init__(self, game: Game | Table, *, players: bool = False, lines: bool = False) -> None:
        self._table = game if isinstance(game, Table) else table_for(Session(game))
        # A resumed game may have other settings, which must not pass to the next one.
        self._rules, self._players, self._lines = self._game.rules, players, lines
        self._methods: dict[str, Callable[..., Any]] = {
            "command": self._command,
            "view": lambda seat=None: self._table.view(
                ONLOOKERS if players and seat is None else self._open(seat)
            ),
            "send": lambda event: self._step(self._session.send(event, settles=False)),
            "answer": lambda choice=None, note=None: self._step(
                self._session.answer(choice, note, settles=False)
            ),
            "state": self._state,
            "blows": lambda event: self._game.blows(event, players=players),
            "choices": lambda event, field: self._game.choices(event, field, players=players),
            "undo": self._undo,
            "save": lambda: self._game.save(),
            "resume": self._resume,
        }
        self._parameters = {
            name: inspect.signature(method).parameters for name, method in self._methods.items()
        }

    def replies(self, stream: BinaryIO) -> Iterator[str]:
        """One line of ASCII for each line that calls for a reply, as soon as that has been read."""
        limits = self._rules.limits
        while line := stream.readline(limits.scenario_size + 1):
            reply: Message | list[Message] | None
            if len(line) > limits.scenario_size:
                while line and not line.endswith(b"\n"):
                    line = stream.readline(2**16)
                cause = limits.passed("scenario_size", "this line is too long")
                reply = _failure(None, PARSE_ERROR, f"Parse error: {cause}")
            else:
                reply = self._line(line)
            if reply:
                yield json.dumps(reply)

    def _line(self, line: bytes) -> Message | list[Message] | None:
        try:
            if not (text := line.decode("utf-8-sig").strip()):
                return None
            message = json_text.values(Source("the line", text), self._rules.limits)
        except UnicodeDecodeError:
            return _failure(None, PARSE_ERROR, "Parse error: this line is not UTF-8")
        except json.JSONDecodeError as error:
            return _failure(None, PARSE_ERROR, f"Parse error: {error.msg}, at column {error.colno}")
        except Error as error:
            return self._unsafe(text, error)
        if isinstance(message, list) and message:
            return [reply for reply in map(self._request, message) if reply]
        return self._request(message)

    def _unsafe(self, text: str, error: Error) -> Message | list[Message] | None:
        """JSON that cannot be used, as with a repeated key. Its sender still waits on its id."""
        try:
            message = _LENIENT.decode(text)
        except (ValueError, RecursionError):
            message = None
        if isinstance(message, list) and any(isinstance(each, dict) for each in message):
            items = zip(message, _items(text), strict=True)
            replies = (
                self._line(item) if isinstance(each, dict) else self._request(each)
                for each, item in items
            )
            return [reply for reply in replies if isinstance(reply, dict)]
        if isinstance(message, dict) and "id" not in message and not _fault_in(message):
            return None
        if isinstance(message, dict) and _is_id(id := message.get("id")):
            return _failure(id, INVALID_REQUEST, f"Invalid Request: {error.text}")
        return _failure(None, PARSE_ERROR, f"Parse error: {error.text}")

    def _request(self, request: Any) -> Message | None:
        id = request.get("id") if isinstance(request, dict) else None
        if fault := _fault_in(request):
            return _failure(
                id if _is_id(id) else None, INVALID_REQUEST, f"Invalid Request: {fault}"
            )
        reply = self._call(id, request["method"], request.get("params", []))
        return reply if "id" in request else None

    def _call(self, id: Any, method: str, params: list[Any] | Message) -> Message:
        if method not in self._methods:
            cure = suggestion(method, self._methods)
            return _failure(id, METHOD_NOT_FOUND, f"Method not found: {quoted(method)}; {cure}")
        try:
            result = self._methods[method](**self._named(method, params))
        except Error as error:
            return refusal(id, _without_secret(error) if self._players else error)
        except Exception as error:
            # The game has undone whatever it was doing, so the host can go on.
            return _failure(id, INTERNAL_ERROR, f"Internal error: {error!r}")
        return {"jsonrpc": "2.0", "id": id, "result": result}

    def _named(self, method: str, params: list[Any] | Message) -> Message:
        known = self._parameters[method]
        takes = f"it takes {listed((f'`{name}`' for name in known), 'and') or 'no params'}"
        if isinstance(params, list):
            if len(params) > len(known):
                raise Invalid(f"`{method}` is given too many params", cure=takes)
            params = dict(zip(known, params, strict=False))
        elif method == "resume" and "saved" not in params:
            params = {"saved" if name == "save" else name: params[name] for name in params}
        if "event" in known and isinstance(params.get("event"), str):
            cure = 'write {"event": {"event": NAME, …}}'
            raise Invalid(f"the param `event` of `{method}` is the whole event", cure=cure)
        for name in params:
            if name not in known:
                raise Invalid(f"`{method}` has no param {quoted(name)}", cure=takes)
        for name, parameter in known.items():
            if name not in params and parameter.default is parameter.empty:
                raise Invalid(f"`{method}` needs the param `{name}`")
        return params

    @property
    def _session(self) -> Session:
        return dialogue_of(self._table).session

    @property
    def _game(self) -> Game:
        return self._session.game

    def _command(self, line: Any, seat: Any = None) -> Message:
        told = self._table.command(line, self._open(seat))
        is_masters = self._players and seat is None
        lines = told.players_lines if is_masters else list(told)
        return {"lines": lines, "players_lines": told.players_lines}

    def _open(self, seat: Any) -> Any:
        """One of the game master's own would see its private figures."""
        if self._players and seat:
            at = Seat(self._session, seat)
            if at.scene.is_game_masters(at.id):
                raise Invalid(f"{quoted(seat)} is not a player's seat")
        return seat

    def _undo(self) -> None:
        self._session.undo()

    @property
    def _secrets(self) -> Secrets | None:
        """Of the game in hand, whose save may have brought add-ons."""
        return self._game.rules.secrets if self._players else None

    def _resume(self, saved: Any, force: Any = False) -> Message:
        if not isinstance(force, bool):
            raise Invalid(f"`force` is true or false, not {quoted(force)}")
        if self._session.has_journal:
            raise Invalid(
                "a game that has a journal cannot be replaced", cure="serve it without one"
            )
        game = self._rules.resume(saved, force=force)
        self._table = table_for(Session(game))
        # A note of what was dropped can quote the value.
        of_values = (DROPPED, MIGRATED) if self._players and game.rules.keeps_back else ()
        notes = [each for each in game.notes if not each.startswith(of_values)]
        return {"notes": notes, "prompt": self._prompt(game.prompt)}

    def _state(self) -> Message:
        return players_state(self._game) if self._players else self._game.state

    def _prompt(self, prompt: Prompt | None) -> Message | None:
        if prompt and prompt.secret and self._players:
            prompt = Prompt(prompt.kind, prompt.name, prompt.to, "", secret=True)
        return (public_prompt(prompt) if self._players else prompt).to_json() if prompt else None

    def _step(self, _: object) -> Message:
        [step] = self._session.steps
        outputs = step.players_outputs if self._players else step.outputs
        result: Message = {
            "outputs": [output.to_json() for output in outputs],
            "prompt": self._prompt(step.prompt),
            "unused": () if self._secrets else step.unused,
        }
        if self._lines:
            result["lines"] = step.players_lines if self._players else step.lines
            result["players_lines"] = step.players_lines
        return result


def _items(batch: str) -> Iterator[bytes]:
    """The text of each item of a JSON list."""
    end = 1
    while start := _ITEM.match(batch, end):
        end = _LENIENT.raw_decode(batch, start.end())[1]
        yield batch[start.end() : end].encode()


def _is_id(id: Any) -> bool:
    return id is None or type(id) in (str, int) or (type(id) is float and math.isfinite(id))


def _fault_in(request: Any) -> str | None:
    if not isinstance(request, dict):
        return "a request is an object, and a batch is a list of one or more"
    if request.get("jsonrpc") != "2.0":
        return '`jsonrpc` must be "2.0"'
    if not isinstance(request.get("method"), str):
        return "`method` must be a string"
    if not isinstance(request.get("params", []), list | dict):
        return "`params` must be an object or an array, or be left out"
    return None if _is_id(request.get("id")) else "`id` must be a string, a number or null"


def _failure(id: Any, code: int, message: str, **more: Any) -> Message:
    return {"jsonrpc": "2.0", "id": id, "error": {"code": code, "message": message, **more}}


def _without_secret(error: Error) -> Error:
    return type(error)(error.players_text) if error.secret else error


def refusal(id: Any, error: Error) -> Message:
    data: Message = {"text": error.text, "cure": error.cure}
    if isinstance(error, Invalid):
        return _failure(id, INVALID_PARAMS, str(error), data=data | {"path": error.path})
    if isinstance(error, Refused):
        return _failure(id, REFUSED, error.text, data=data | {"rule": error.rule})
    return _failure(id, UNREADABLE, str(error), data=data)
