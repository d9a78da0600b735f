"""What is private, as play needs to know it. `ir.privacy` works it out."""

from dataclasses import replace
from typing import Any, NamedTuple

from houserule.ir import types
from houserule.ir.program import Field, Track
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


def veiled(text: str, public: str, hides_terms: bool = False) -> Veiled:
    made = Veiled(text)
    made.public, made.hides_terms = public, hides_terms
    return made


def public(text: str) -> str:
    return text.public if isinstance(text, Veiled) else text


def has_private_terms(prompt: Prompt) -> bool:
    return isinstance(prompt.text, Veiled) and prompt.text.hides_terms


def public_prompt(prompt: Prompt) -> Prompt:
    if has_private_terms(prompt):
        return Prompt(
            prompt.kind, prompt.name, prompt.to, public(prompt.text), secret=prompt.secret
        )
    options = tuple(Option(each.name, public(each.text)) for each in prompt.options)
    return replace(prompt, text=public(prompt.text), options=options)
