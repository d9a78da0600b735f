"""Answers the page, whether over HTTP or in a worker of the browser.

A route is a function in `api`, whose module is imported when it is first wanted, since a browser
starts slowly. Its parameters are the keys of the JSON object that the page sends. A seat can
call only the routes that also take its pass, as the keyword `by`.
"""

import base64
import dataclasses
import functools
import importlib
import inspect
import json
import pkgutil
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import dacite

from houserule.errors import Error, Unreadable
from houserule.web.drafts import failure
from houserule.web.opening import Opening

T = TypeVar("T")
Route = Callable[..., Any]
R = TypeVar("R", bound=Route)

_MODULES = [each.name for each in pkgutil.iter_modules([str(Path(__file__).parent / "api")])]
_routes: dict[str, Route] = {}


class Malformed(Exception):
    """A request that the page would never make."""


class Forbidden(Exception):
    """A request from a seat for what is the game master's."""


@dataclasses.dataclass(frozen=True)
class Pass:
    """What a seat's token stands for."""

    seat: str
    journal: str = ""


class Workbench:
    """One folder's workbench. One that `is_static` runs in a browser, and has no processes."""

    def __init__(self, opening: Opening, is_static: bool = False) -> None:
        self.opening, self.folder, self.is_static = opening, opening.folder, is_static
        self.listeners: list[Callable[[str], object]] = []
        self._parts: dict[object, Any] = {}
        self._lock = threading.RLock()

    def part(self, make: Callable[["Workbench"], T]) -> T:
        """What lasts from one request to the next. There is one of each."""
        with self._lock:
            if make not in self._parts:
                self._parts[make] = make(self)
            found: T = self._parts[make]
            return found

    def announce(self, topic: str) -> None:
        """Tell every tab that something has changed."""
        for listener in [*self.listeners]:
            listener(topic)

    def answer(self, name: str, request: str | bytes, by: Pass | None = None) -> str:
        """JSON for JSON. It is in ASCII, which can spell the half character that a paste brings."""
        function = find_route(name)
        if by and not is_for_seats(function):
            raise Forbidden(name)
        try:
            arguments = dacite.from_dict(parameters(function), {**json.loads(request or "{}")})
        except (dacite.DaciteError, TypeError, ValueError, RecursionError) as error:
            raise Malformed(error) from None
        try:
            reply = function(self, **vars(arguments), **({"by": by} if by else {}))
        except Error as error:
            reply = failure(error, self.folder)
        except OSError as error:
            reply = failure(Unreadable(f"a file cannot be used: {error.strerror}"), self.folder)
        return json.dumps(reply, default=_fields)

    def close(self) -> None:
        for part in [*self._parts.values()]:
            if hasattr(part, "close"):
                part.close()


def route(function: R) -> R:
    """Lets the page call a function whose first parameter is the `Workbench`."""
    _routes[f"{function.__module__.rpartition('.')[2]}/{function.__name__}"] = function
    return function


def find_route(name: str) -> Route:
    if (module := name.partition("/")[0]) in _MODULES:
        importlib.import_module(f"{__package__}.api.{module}")
    if name not in _routes:
        raise Malformed(name)
    return _routes[name]


def is_for_seats(function: Route) -> bool:
    taken = inspect.signature(function).parameters.get("by")
    return taken is not None and taken.kind is taken.KEYWORD_ONLY


def all_routes() -> dict[str, Route]:
    for module in _MODULES:
        importlib.import_module(f"{__package__}.api.{module}")
    return dict(sorted(_routes.items()))


@functools.cache
def parameters(function: Route) -> type[Any]:
    """A dataclass of what the page sends."""
    types = get_type_hints(function)
    fields: list[Any] = [
        (each.name, types[each.name], *([] if each.default is each.empty else [each.default]))
        for each in [*inspect.signature(function).parameters.values()][1:]
        if each.kind is not each.KEYWORD_ONLY
    ]
    return dataclasses.make_dataclass("Request", fields, kw_only=True, eq=False, repr=False)


def decoded(data: str) -> bytes:
    """A file's bytes, which the page sends in Base64."""
    try:
        return base64.b64decode(data)
    except ValueError:
        raise Malformed from None


def _fields(reply: Any) -> dict[str, Any]:
    return {field.name: getattr(reply, field.name) for field in dataclasses.fields(reply)}
