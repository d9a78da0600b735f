"""A journal's file: append-only JSON lines, with one writer, each on the disk before it counts.

The first line names the format. Every later one ends with a `check` of itself and of all before
it, so a line that was altered, lost or moved is noticed. `history` says what the lines mean.

A checkpoint also has a checksum of all the bytes before it. While that holds, a game is resumed
from the last lines alone.
"""

import base64
import errno
import json
import os
import re
import stat
import sys
import zlib
from contextlib import suppress
from dataclasses import dataclass
from io import FileIO
from pathlib import Path
from typing import Any

from houserule.diagnostics import Source
from houserule.errors import Unreadable

VERSION = 2
CHECKPOINT = "checkpoint"

_HEADER = b'{"format":"houserule journal","version":%d}\n' % VERSION
_BOM = b"\xef\xbb\xbf"
_CHECKPOINT = b'\n{"%s":' % CHECKPOINT.encode()
# A longer line is compressed.
_LONGEST_PLAIN = 1024
_LARGEST_UNPACKED = 2**28
_LINES_BETWEEN_CHECKPOINTS = 100


@dataclass(frozen=True)
class Entry:
    """One line of a journal, without its check."""

    data: dict[str, Any]
    source: Source

    def damaged(self, cause: str) -> Unreadable:
        return _damaged(self.source, cause)


@dataclass(frozen=True)
class Contents:
    entries: tuple[Entry, ...] = ()
    # The bytes that are sound, and the check of the last sound line.
    length: int = 0
    check: int = 0
    # Whether more follows them: a line that a crash cut short.
    torn: bool = False


def read_journal(path: Path, last: int | None = None) -> Contents:
    """What a journal holds, or at least its `last` events. It takes no lock."""
    with _opened(path, "r") as file:
        return _parsed(file.readall(), str(path), last)


def is_journal(path: Path) -> bool:
    """By its first line, whatever it is called."""
    with suppress(OSError, Unreadable), _opened(path, "r") as file:
        return b'"houserule journal"' in (file.read(100) or b"").partition(b"\n")[0]
    return False


class Journal:
    """Opens or creates a journal and locks it. The file is left as it is until `append`.

    Its `contents` have at least the `last` events, or else all.
    """

    def __init__(self, path: Path, last: int | None = None) -> None:
        self.path = path
        self._file = _opened(path, "a+")
        try:
            _lock(self._file, path)
            self._file.seek(0)
            data = self._file.readall()
            self.contents = _parsed(data, str(path), last)
        except BaseException:
            self._file.close()
            raise
        self._length, self._check = self.contents.length, self.contents.check
        # What the next line needs before it: the header, or a line end that an editor took off.
        ended = data.endswith(b"\n", 0, self._length)
        self._lead = _HEADER if not self._length else b"" if ended else b"\n"
        self._summed = self._sum = 0
        older = re.match(rb'[^\n]*?"version"\s*:\s*1\b', data[:4096].lstrip(_BOM + b" \t\r\n"))
        self._older = data.index(older[0]) + len(older[0]) - 1 if older and self._length else None
        # Where the last checkpoint began and ended, and how many lines have come since.
        start = max(0, data.rfind(_CHECKPOINT, 0, self._length))
        self._mark = start, max(start, data.find(b"\n", start + 1))
        self._lines = data.count(b"\n", self._mark[1])

    @property
    def wants_checkpoint(self) -> bool:
        """They are far enough apart never to be more than a third of the file."""
        start, end = self._mark
        return self._lines > _LINES_BETWEEN_CHECKPOINTS and self._length - end > 2 * (end - start)

    def append(self, data: dict[str, Any]) -> None:
        """Returns once the line is on the disk. If it raises, the line does not count."""
        self._write(_packed(data))

    def checkpoint(self, events: int, data: dict[str, Any]) -> None:
        """Add a line from which the game can be resumed, when so many events stand."""
        self._file.seek(self._summed)
        self._sum = zlib.crc32(self._file.readall()[: self._length - self._summed], self._sum)
        self._summed = start = self._length
        self._write({CHECKPOINT: events, "before": f"{self._sum:08x}", **_packed(data)})
        self._mark, self._lines = (start, self._length), 0

    def _write(self, stored: dict[str, Any]) -> None:
        if self._file.closed:
            raise Unreadable(f"the journal `{self.path}` has been closed")
        check = _check(stored, self._check)
        line = self._lead + _encoded({**stored, "check": f"{check:08x}"}) + b"\n"
        try:
            self._raise_version()
            self.drop_torn_line()
            left = memoryview(line)
            while left:
                left = left[self._file.write(left) :]
            os.fsync(self._file.fileno())
        except OSError as error:
            with suppress(OSError):
                self.drop_torn_line()
            raise Unreadable(
                f"the journal `{self.path}` cannot be written: {error.strerror}",
                cure="nothing has changed; put that right and try again",
            ) from None
        if not self._length:
            _sync_folder(self.path)
        self._length, self._check, self._lead = self._length + len(line), check, b""
        self._lines += 1

    def _raise_version(self) -> None:
        """So that an older release says that it is too old, and not that the journal is damaged."""
        if self._older is not None:
            with FileIO(self.path, "r+") as file:
                file.seek(self._older)
                file.write(b"%d" % VERSION)
            self._older = None

    def drop_torn_line(self) -> None:
        if os.fstat(self._file.fileno()).st_size > self._length:
            self._file.truncate(self._length)

    def close(self) -> None:
        self._file.close()


def _opened(path: Path, mode: str) -> FileIO:
    try:
        if path.exists() and not stat.S_ISREG(path.stat().st_mode):
            what = "a folder" if path.is_dir() else "not an ordinary file"
            raise Unreadable(f"`{path}` is {what}, so it cannot be a journal", cure="name a file")
        return FileIO(path, mode)
    except FileNotFoundError:
        missing = f"journal `{path}`" if mode == "r" else f"folder `{path.parent}` for the journal"
        raise Unreadable(f"there is no {missing}") from None
    except OSError as error:
        raise Unreadable(f"the journal `{path}` cannot be opened: {error.strerror}") from None


def _lock(file: FileIO, path: Path) -> None:
    """The system lets go of this lock when the process ends, however it ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # Windows bars readers from locked bytes, so the lock is far beyond the end.
            file.seek(2**31 - 2)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno in (errno.EAGAIN, errno.EACCES) or sys.platform == "win32":
            raise Unreadable(
                f"the journal `{path}` is locked: it is in use by another game",
                cure="quit that `houserule play` or `houserule web` first",
            ) from None
        raise Unreadable(f"the journal `{path}` cannot be locked: {error.strerror}") from None


def _sync_folder(path: Path) -> None:
    """A new file's name is in its folder. Not every system lets a folder be synced."""
    with suppress(OSError):
        folder = os.open(path.resolve().parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _check(data: dict[str, Any], before: int) -> int:
    """It does not depend on how the line is laid out, so an editor's habits do no harm."""
    return zlib.crc32(json.dumps(data, sort_keys=True, separators=(",", ":")).encode(), before)


def _encoded(data: dict[str, Any]) -> bytes:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace")


def _packed(data: dict[str, Any]) -> dict[str, Any]:
    if len(text := _encoded(data)) <= _LONGEST_PLAIN:
        return data
    return {"packed": base64.b64encode(zlib.compress(text, 9)).decode()}


def _unpacked(stored: dict[str, Any], source: Source) -> dict[str, Any]:
    if "packed" not in stored:
        return stored
    try:
        packed = base64.b64decode(stored.pop("packed"))
        data = _object(zlib.decompressobj().decompress(packed, _LARGEST_UNPACKED))
    except (TypeError, ValueError, zlib.error):
        data = None
    if data is None:
        raise _damaged(source, "this line cannot be unpacked")
    return stored | data


def _parsed(data: bytes, name: str, last: int | None) -> Contents:
    start = len(opening := data[:4096]) - len(opening.removeprefix(_BOM).lstrip())
    if _HEADER[:-2].startswith(data) or start == len(data) or data == _HEADER[:-3] + b"1":
        return Contents(torn=bool(data.strip()))
    _refuse_resaved(data, name)
    end = data.find(b"\n", start) % (len(data) + 1)
    _read_header(data[start:end], name)
    if last is not None and (vouched := _checkpoint_before(data, last)):
        return _lines(data, name, vouched, data.count(b"\n", 0, vouched) + 2, None)
    return _lines(data, name, end, data.count(b"\n", 0, start) + 2, 0)


def _checkpoint_before(data: bytes, events: int) -> int | None:
    """Where one begins that is so many events before the last, if all up to the last is intact."""
    at, latest = len(data), None
    while (at := data.rfind(_CHECKPOINT, 0, at)) > 0:
        match _object(data[at : data.find(b"\n", at + 1) % (len(data) + 1)]):
            case {"checkpoint": int(count), "before": before} if latest is None:
                if before != f"{zlib.crc32(memoryview(data)[: at + 1]):08x}":
                    return None
                latest = count
            case {"checkpoint": int(count)} if latest is not None and count <= latest - events:
                return at
    return None


def _lines(data: bytes, name: str, length: int, first: int, check: int | None) -> Contents:
    """Those after `length` bytes. With no `check` so far, the first line's own is trusted."""
    entries: list[Entry] = []
    lines = data[length:].split(b"\n")[1:]
    for number, line in enumerate(lines, start=first):
        length += 1
        if line.strip():
            source = Source(name, line.decode(errors="replace").rstrip(), first_line=number)
            found = _object(line)
            if found is None and number == first + len(lines) - 1:
                return Contents(tuple(entries), length, check or 0, torn=True)
            if found is None:
                raise _damaged(source, "this line is not a JSON object")
            written = str(found.pop("check", None))
            if check is None and re.fullmatch("[0-9a-f]{8}", written):
                check = int(written, 16)
            elif written != f"{(check := _check(found, check or 0)):08x}":
                raise _damaged(source, "this line was altered, or one before it is missing")
            entries.append(Entry(_unpacked(found, source), source))
        length += len(line)
    return Contents(tuple(entries), length, check or 0)


def _refuse_resaved(data: bytes, name: str) -> None:
    """Lines are added in UTF-8 with `\\n`, which would spoil a file that has other ways."""
    encoding = json.detect_encoding(data)
    start = data[:200].decode(encoding, errors="replace")
    is_wide = not encoding.startswith("utf-8")
    if "houserule journal" in start and (is_wide or "}\r{" in start):
        how = f"as {encoding[:6].upper()}" if is_wide else "with the line ends of an old Mac"
        cure = "save it as UTF-8, with LF or CRLF line ends"
        raise Unreadable(f"the journal `{name}` has been saved {how}", cure=cure)


def _read_header(line: bytes, name: str) -> None:
    source = Source(name, line.decode(errors="replace").rstrip())
    header = _object(line) or {}
    if header.get("format") != "houserule journal":
        raise Unreadable(
            f"`{name}` is not a journal, or its first line is damaged",
            source.line(1),
            "it has been left as it is; a new game needs a new file",
        )
    version = header.get("version")
    if type(version) is not int or version < 1:
        raise _damaged(source, "this line gives no version")
    if version > VERSION:
        raise Unreadable(
            f"this journal is from a newer houserule: it has version {version}, not {VERSION}",
            source.line(1),
            "upgrade houserule to open it",
        )


def _object(line: bytes) -> dict[str, Any] | None:
    try:
        found = json.loads(line.decode())
    except (ValueError, RecursionError):
        return None
    return found if isinstance(found, dict) else None


def _damaged(source: Source, cause: str) -> Unreadable:
    number = source.first_line
    cure = f"restore a backup, or play on from a copy of the lines above line {number}"
    return Unreadable(f"the journal is damaged: {cause}", source.line(number), cure)
