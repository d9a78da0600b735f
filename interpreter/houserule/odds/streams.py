"""The dice of sampled fights, which every engine throws alike.

Each `roll` in the rules has a stream of its own, which starts from the seed, the fight's number,
and the names of the roll and of its event or prompt. So a fight is the same whichever process
plays it and whichever rolls a question leaves out, and two variants share their luck if they can.

A stream is a 64-bit linear congruential generator, started by SplitMix64 and read from its top.
"""

from collections import Counter
from collections.abc import Callable

from houserule.diagnostics import Span
from houserule.ir import code, effects, walk
from houserule.ir.program import Event, Program, Prompt
from houserule.runtime.chance import key_of

FIGHT_STRIDE = 0x9E3779B97F4A7C15
FIRST_MIXER, SECOND_MIXER = 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
# From Steele and Vigna, "Computationally easy, spectrally good multipliers" (2021).
MULTIPLIER = 0xD1342543DE82EF95
_BITS = 2**64 - 1


def stream_names(program: Program) -> dict[Span, str]:
    """A different name for each roll, by where it is written."""
    names: dict[Span, str] = {}
    taken: Counter[str] = Counter()
    owners: list[Event | Prompt] = [*program.events.values(), *program.prompts.values()]
    for event in program.events.values():
        # A number that a scenario gives as dice is rolled where its field is declared.
        for field in event.fields.values():
            names.setdefault(field.span, f"{event.name} {field.name}")
    for owner in owners:
        for body in effects.bodies(owner):
            for each in walk.statements(body):
                if isinstance(each, code.Roll):
                    name = f"{owner.name} {each.result.name}"
                    names[each.span] = f"{name} {taken[name]}"
                    taken[name] += 1
    return names


def origin(seed: int, name: str) -> int:
    return key_of(f"{seed} {name}")


def start(origin: int, fight: int) -> int:
    mixed = (origin + fight * FIGHT_STRIDE) & _BITS
    mixed = (mixed ^ mixed >> 30) * FIRST_MIXER & _BITS
    mixed = (mixed ^ mixed >> 27) * SECOND_MIXER & _BITS
    return mixed ^ mixed >> 31


def thrower(states: list[int]) -> Callable[[int, int], int]:
    """Gives `face(stream, sides)`, which moves that one of the states on."""

    def face(stream: int, sides: int) -> int:
        state = states[stream] = (states[stream] * MULTIPLIER + 1) & _BITS
        return (state * sides >> 64) + 1

    return face
