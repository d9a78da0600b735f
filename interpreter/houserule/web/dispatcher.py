"""Everything that the page can ask for, whether over HTTP or of a worker in the browser.

A route is a function. Its annotated parameters are the keys of the JSON object that the page sends.
A request that cannot be met is answered with problems.
"""

import base64
import dataclasses
import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Any

import dacite

from houserule.errors import Error, Unreadable
from houserule.web.drafts import failure
from houserule.web.folder import Folder

Reply = dict[str, Any]
Routes = Mapping[str, Callable[..., Reply]]


class Malformed(Exception):
    """A request that the page would never make."""


class Dispatcher:
    def __init__(self, folder: Folder, routes: Routes) -> None:
        self._folder = folder
        self.routes = routes

    def call(self, route: str, body: object) -> Reply:
        function = self.routes[route]
        arguments = _arguments(function, body)
        try:
            return function(**arguments)
        except Error as error:
            return failure(error, self._folder)
        except OSError as error:
            return failure(Unreadable(f"a file cannot be used: {error.strerror}"), self._folder)


def decoded(data: str) -> bytes:
    """A file's bytes, which the page sends in Base64."""
    try:
        return base64.b64decode(data)
    except ValueError:
        raise Malformed from None


def _arguments(function: Callable[..., Reply], body: object) -> dict[str, Any]:
    if not isinstance(body, dict):
        raise Malformed
    try:
        return dict(vars(dacite.from_dict(_parameters(function), body)))
    except dacite.DaciteError as error:
        raise Malformed(error) from None


@functools.cache
def _parameters(function: Callable[..., Reply]) -> type[Any]:
    fields: list[Any] = [
        (each.name, each.annotation, *([] if each.default is each.empty else [each.default]))
        for each in inspect.signature(function).parameters.values()
    ]
    return dataclasses.make_dataclass("Request", fields, kw_only=True, eq=False, repr=False)
