"""One creature as a ruleset takes it, with what was lost on the way, and its text in a file."""

import textwrap
from dataclasses import dataclass, field
from typing import Any

import yaml

_WIDTH = 100


@dataclass
class Preset:
    key: str
    name: str
    fields: dict[str, Any] = field(default_factory=dict)
    # What the fields could not hold, with the source's words where they tell more than a name.
    left_out: list[str] = field(default_factory=list)
    # Attacks and figures that are missing because their words could not be read.
    not_understood: list[str] = field(default_factory=list)
    # The year of the rules that a stat block was written for, if that can be told.
    edition: int | None = None


def comment(text: str, first: str = "# ", others: str = "# ") -> str:
    text = "".join(char if char.isprintable() else "?" for char in text)
    return textwrap.fill(text, _WIDTH, initial_indent=first, subsequent_indent=others) + "\n"


def bullets(heading: str, items: list[str]) -> str:
    lines = [comment(each, "  # - ", "  #   ") for each in items]
    return "".join([f"  # {heading}:\n", *lines]) if items else ""


def entry(preset: Preset) -> str:
    """A field to a line, and a line to each record of a list."""
    lines = [f"{_flow(preset.key)}:\n"]
    for name, value in preset.fields.items():
        is_nested = isinstance(value, list) and any(isinstance(e, dict | list) for e in value)
        if name == "attacks" or is_nested:
            lines += [f"  {name}:\n", *(f"    - {_flow(each)}\n" for each in value)]
        else:
            lines.append(f"  {name}: {_flow(value)}\n")
    return "".join(lines)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _flow(value: Any) -> str:
    """A value on one line. Dumping it inside a list keeps YAML from ending the document."""
    if type(value) is int:
        return str(value)
    text = yaml.dump(
        [value],
        Dumper=_Dumper,
        default_flow_style=True,
        sort_keys=False,
        allow_unicode=True,
        width=float("inf"),
    )
    return text.strip()[1:-1]
