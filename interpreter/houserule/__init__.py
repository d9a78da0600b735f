"""A rule language for tabletop combat. This is the whole public API; all else is private.

Each name is imported when it is first used, which keeps the command's start-up short.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from houserule.diagnostics import Diagnostic, Span
    from houserule.errors import CheckFailed, Error, Invalid, Refused, Unreadable
    from houserule.game.game import Game
    from houserule.game.ruleset import Ruleset
    from houserule.game.step import Step
    from houserule.limits import Limits
    from houserule.loader import load, load_text
    from houserule.odds.api import chances
    from houserule.odds.results import Odds
    from houserule.runtime.outputs import (
        AnswerOutput,
        ChangeOutput,
        DurationOutput,
        EventOutput,
        Option,
        Output,
        Prompt,
        PromptOutput,
        Reason,
        RollOutput,
        SayOutput,
        ThresholdOutput,
    )
    from houserule.table import Table

__all__ = [
    "AnswerOutput",
    "ChangeOutput",
    "CheckFailed",
    "Diagnostic",
    "DurationOutput",
    "Error",
    "EventOutput",
    "Game",
    "Invalid",
    "Limits",
    "Odds",
    "Option",
    "Output",
    "Prompt",
    "PromptOutput",
    "Reason",
    "Refused",
    "RollOutput",
    "Ruleset",
    "SayOutput",
    "Span",
    "Step",
    "Table",
    "ThresholdOutput",
    "Unreadable",
    "chances",
    "load",
    "load_text",
]

_MODULES = {
    "diagnostics": ("Diagnostic", "Span"),
    "errors": ("CheckFailed", "Error", "Invalid", "Refused", "Unreadable"),
    "limits": ("Limits",),
    "runtime.outputs": (
        "AnswerOutput", "ChangeOutput", "DurationOutput", "EventOutput", "Option", "Output",
        "Prompt", "PromptOutput", "Reason", "RollOutput", "SayOutput", "ThresholdOutput",
    ),
    "game.step": ("Step",),
    "game.game": ("Game",),
    "game.ruleset": ("Ruleset",),
    "loader": ("load", "load_text"),
    "odds.api": ("chances",),
    "odds.results": ("Odds",),
    "table": ("Table",),
}  # fmt: skip
_MODULE_OF = {name: module for module, names in _MODULES.items() for name in names}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'houserule' has no attribute {name!r}")
        found = globals()[name] = getattr(import_module(f"houserule.{_MODULE_OF[name]}"), name)
        return found

    def __dir__() -> list[str]:
        return __all__
