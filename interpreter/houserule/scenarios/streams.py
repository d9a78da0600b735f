"""A bare stream of events, one JSON object a line, read as it comes and never held whole."""

import codecs
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from io import BufferedIOBase, BufferedReader
from itertools import chain
from pathlib import Path

from houserule.diagnostics import Source
from houserule.documents.reading import Document, read_json_line
from houserule.documents.schemas import problems
from houserule.documents.text import clean, decode
from houserule.errors import Unreadable
from houserule.game.ruleset import Ruleset
from houserule.ir.types import Entity
from houserule.limits import Limits
from houserule.scenarios.finding import shown
from houserule.scenarios.reading import CHECKS, Reader, note_type
from houserule.scenarios.scenario import Cue

_LINE_END = re.compile(rb"\r\n|\r|\n")
_SHAPE = 'each line is one whole event, such as {"event": "leave", "id": "rat"}'


def open_stream(path: Path) -> BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise Unreadable(f"`{shown(path)}` cannot be read: {error.strerror}") from None


def read_stream(
    stream: BufferedIOBase, name: str, rules: Ruleset, types: dict[str, Entity]
) -> Iterator[Cue | Unreadable]:
    """A cue for each line, or what is wrong with it. `types` gains each id that enters."""
    for number, data in enumerate(_lines(_as_utf8(stream), name, rules.limits), 1):
        try:
            line = _decoded(data, name, number)
            if line.text.strip():
                yield _cue(read_json_line(line, rules.limits), rules, types)
        except Unreadable as error:
            yield error


def _decoded(data: bytes, name: str, number: int) -> Source:
    try:
        text = data.decode()
    except UnicodeDecodeError:
        try:
            text = decode(data, name)
        except Unreadable:
            line = Source(name, data.decode(errors="replace"), first_line=number).line(number)
            raise Unreadable("this line is damaged, or is not text", line) from None
    # Files that were joined end to end have a byte order mark at the start of each part.
    return Source(name, clean(text), first_line=number)


def _cue(line: Document, rules: Ruleset, types: dict[str, Entity]) -> Cue:
    event = line.data
    if not isinstance(event, dict):
        raise Unreadable("this line is not an event", line.span(), _SHAPE)
    if "id" in event and len(types) < rules.limits.entities:
        note_type(event, rules, types)
    if CHECKS.isdisjoint(event) or "event" not in event:
        return Cue(event, line)
    if found := problems({"events": [event]}, "scenario"):
        raise Unreadable(found[0], line.span())
    reader = Reader(line, rules, types)
    reader.check_conditions([((), event)], cached=False)
    return replace(reader.cue(event, ()), warnings=reader.warnings())


def _as_utf8(stream: BufferedIOBase) -> Iterator[bytes]:
    """Whatever has arrived. A wide encoding is changed, so that its line ends can be found."""
    chunks = iter(partial(stream.read1, 1 << 16), b"")
    start = b""
    for chunk in chunks:
        start += chunk
        if len(start) >= 4:
            break
    every = chain([start], chunks)
    if encoding := _wide_encoding(start):
        return (text.encode() for text in codecs.iterdecode(every, encoding, "replace"))
    return every


def _wide_encoding(start: bytes) -> str | None:
    found = json.detect_encoding(start[:4])
    return None if found.startswith("utf-8") else found


def _lines(chunks: Iterator[bytes], name: str, limits: Limits) -> Iterator[bytes]:
    begun = bytearray()
    after_return = False
    for chunk in chunks:
        # A line is given as soon as its `\r` is here; its `\n` may come in the next chunk.
        *ended, rest = _LINE_END.split(chunk.removeprefix(b"\n") if after_return else chunk)
        after_return = chunk.endswith(b"\r")
        for piece in ended:
            yield bytes(begun) + piece
            begun.clear()
        begun += rest
        if len(begun) > limits.scenario_size:
            raise Unreadable(limits.passed("scenario_size", f"a line of `{name}` is too long"))
    if begun:
        yield bytes(begun)
