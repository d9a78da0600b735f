"""What is private, as play needs to know it. `ir.privacy` works it out."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from houserule.ir import types
from houserule.ir.privacy import BLANK, BREAK
from houserule.ir.program import Field, Track
from houserule.names import spoken
from houserule.runtime.outputs import Option, Prompt
from houserule.runtime.world import slot


class Screen(NamedTuple):
    """The game master's screen, in rules that tell players' entities from others."""

    entity: types.Entity
    player: Field
    # What players do not see of the others: the `private` fields, and also every number.
    private: frozenset[Field]
    closed: frozenset[Field]
    # Internal fields and tracks that can hold anyone's private figures.
    hidden: frozenset[Field | Track]
    # The fields of events whose choices can quote one.
    choices: frozenset[Field]
    # The others' rolls whose totals are told.
    tells: frozenset[str]

    def is_behind(self, owner: Any) -> bool:
        """Whether this is an entity that the game master runs."""
        is_one = getattr(owner, "declared", None) is self.entity
        return is_one and not getattr(owner, slot(self.player.index))

    def hides(self, owner: Any, place: Field | Track) -> bool:
        return place in self.hidden or (place in self.closed and self.is_behind(owner))


class Veiled(str):
    """A text that quotes something private, with what players are shown in its place."""

    public: str
    # It is a question whose dice, range or choices are private too.
    hides_terms: bool


def veiled(text: str, blanked: str, hides_terms: bool = False) -> Veiled:
    """Players get those sentences of `blanked` that have no blank."""
    made = Veiled(text)
    kept = (each for each in re.split(rf"{BREAK}(?=\s)", blanked) if BLANK not in each)
    made.public = "".join(kept).replace(BREAK, "").strip()
    made.hides_terms = hides_terms
    return made


def public(text: str) -> str:
    return text.public if isinstance(text, Veiled) else text


def has_private_terms(prompt: Prompt) -> bool:
    return isinstance(prompt.text, Veiled) and prompt.text.hides_terms


def public_prompt(prompt: Prompt) -> Prompt:
    text = _or_name(prompt.text, prompt.name)
    if has_private_terms(prompt):
        return Prompt(prompt.kind, prompt.name, prompt.to, text, secret=prompt.secret)
    options = tuple(Option(each.name, _or_name(each.text, each.name)) for each in prompt.options)
    return replace(prompt, text=text, options=options)


def _or_name(text: str, name: str) -> str:
    """A question or an option cannot be left out, so with no sentence left it goes by its name."""
    return public(text) or (text and spoken(name).capitalize())
