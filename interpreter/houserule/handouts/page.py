"""What a handout says, whatever it is printed as. Every string here is plain text."""

from dataclasses import dataclass
from typing import Literal

from houserule.linker.about import About

# What a variant did to one row or option of something that it amended.
Mark = Literal["", "new", "changed"]


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    mark: Mark = ""
    # From 0 to 1, where the last cell is a chance.
    chance: float | None = None


@dataclass(frozen=True)
class Grid:
    headings: tuple[str, ...]
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Point:
    """A line of a list: an option, a field or a rule."""

    name: str
    text: str = ""
    aside: str = ""
    mark: Mark = ""


@dataclass(frozen=True)
class Item:
    """One declaration, or with no title a section's own list."""

    title: str = ""
    aside: str = ""
    paragraphs: tuple[str, ...] = ()
    points: tuple[Point, ...] = ()
    grid: Grid | None = None


@dataclass(frozen=True)
class Section:
    title: str
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Page:
    title: str
    subtitle: str
    paragraphs: tuple[str, ...]
    sections: tuple[Section, ...]
    # The ruleset's own first, then those of its bases.
    credits: tuple[About, ...]
    # It is read from top to bottom, where a reference is looked things up in.
    flows: bool = False
