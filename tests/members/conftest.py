import textwrap
from pathlib import Path

import pytest

import houserule

LIBRARY = (Path(__file__).parent / "library.house").read_text(encoding="utf-8")


class Table:
    """A game under some rules. An event is a method, which gives the lines that were said."""

    def __init__(self, rules, **cast):
        self.rules, self.game = rules, rules.start(1)
        for id, fields in cast.items():
            self.enter(id=id, **fields)

    def __getattr__(self, event):
        def send(**fields):
            step = self.game.send({"event": event, **fields})
            return [each.text for each in step.outputs if each.kind == "say"]

        return send

    def __getitem__(self, place):
        id, field = place.split(".")
        return self.game.state["entities"][id][field]

    def resumed(self, rules=None):
        self.game = (rules or self.rules).resume(self.game.save())
        return self


@pytest.fixture
def variant(write):
    """The file of `top`, which extends each of the other texts, which each extend the library."""

    def variant(top, *middles):
        files = {"library.house": LIBRARY}
        for number, text in enumerate(middles):
            files[f"m{number}.house"] = 'extends "library"\n' + textwrap.dedent(text)
        bases = [*files][1:] or ["library.house"]
        extends = "".join(f'extends "{name}"\n' for name in bases)
        return write(files | {"top.house": extends + textwrap.dedent(top)})

    return variant


@pytest.fixture
def table(variant):
    return lambda *texts, **cast: Table(houserule.load(variant(*texts or [""])), **cast)


@pytest.fixture
def seat():
    return Table


@pytest.fixture
def mistakes(variant):
    def mistakes(*texts):
        with pytest.raises(houserule.CheckFailed) as caught:
            houserule.load(variant(*texts))
        return [each for each in caught.value.diagnostics if each.severity == "error"]

    return mistakes
