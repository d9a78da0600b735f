"""Files as people save them become clean text, and text becomes a file whole or not at all."""

import contextlib
import os
import re
import stat
import time
from pathlib import Path

from houserule.diagnostics import Source
from houserule.errors import Unreadable

_RESAVE = "save it as plain text, in UTF-8"
_NEVER_IN_TEXT = re.compile("[\x00-\x06]")
_ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le",
    "utf-32-be", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874",
    "cp932", "gb18030", "cp949", "cp950",
)  # fmt: skip
_DRAFT = re.compile(r"\.(?:(.+)\.)?[0-9a-f]{12}\.draft")
_LONGEST_WRITE_SECONDS = 60


def read_source(path: Path, name: str, limit: int, *, pipes: bool = False) -> Source:
    """`name` is for messages. Allow `pipes` only for a path that the user gave: one may block."""
    return Source(name, clean(decode(read_bytes(path, name, limit, pipes=pipes), name)), str(path))


def read_bytes(path: Path, name: str, limit: int, *, pipes: bool = False) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise Unreadable(f"`{name}` is a folder, not a file")
        if not (stat.S_ISREG(mode) or (pipes and stat.S_ISFIFO(mode))):
            raise Unreadable(f"`{name}` is a device or a pipe, not a file")
        data = bytearray()
        with path.open("rb") as file:
            while len(data) <= limit and (chunk := file.read(1 << 16)):
                data += chunk
    except (FileNotFoundError, NotADirectoryError):
        raise Unreadable(f"there is no file `{name}`") from None
    except OSError as error:
        raise Unreadable(f"`{name}` cannot be read: {error.strerror}") from None
    except ValueError:
        raise Unreadable(f"`{name}` cannot be a file's name") from None
    if len(data) > limit:
        raise Unreadable(f"`{name}` is too big (the limit on its size is {limit:,} bytes)")
    return bytes(data)


def decode(data: bytes, name: str) -> str:
    """UTF-8, -16 or -32, with or without a byte order mark, or a Windows code page."""
    not_text = f"`{name}` is not a text file"
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = clean(error.object[: error.start].decode(error.encoding, "replace")).count("\n") + 1
        what = f"line {line} of `{name}` is damaged"
        raise Unreadable(what if encoding else not_text, cure=_RESAVE) from None
    if _NEVER_IN_TEXT.search(text):
        raise Unreadable(not_text, cure=_RESAVE)
    if text.startswith("{\\rtf"):
        raise Unreadable(f"`{name}` is a word processor's rich text", cure=_RESAVE)
    return text


def _encoding_of(data: bytes) -> str | None:
    """Sound UTF-8 leaves nothing to detect, and the detector takes longer to load than we do."""
    with contextlib.suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf-8-sig"
    import chardet

    return chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]


def clean(text: str) -> str:
    """Text with no byte order mark, whose lines end in `\\n`."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, text: str) -> None:
    """Write UTF-8, so that a crash leaves the old file or the new one. Links and modes are kept."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{target.name[:100]}.{os.urandom(6).hex()}.draft"
    try:
        data = text.encode(errors="backslashreplace")
        if path.exists() and not path.is_file():
            # Renaming would put a plain file in the place of `/dev/null` or a pipe.
            path.write_bytes(data)
            return
        if target.exists() and not os.access(target, os.W_OK):
            raise Unreadable(f"`{path}` cannot be written: it is read-only")
        _clear_drafts(target)
        with draft.open("xb") as file:
            with contextlib.suppress(OSError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise Unreadable(f"`{path}` cannot be written: {error.strerror}") from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _clear_drafts(target: Path) -> None:
    """Those that a crash left. Another process may be writing a fresh one, for another file."""
    for other in target.parent.glob(".*.draft"):
        if found := _DRAFT.fullmatch(other.name):
            with contextlib.suppress(OSError):
                is_old = time.time() - other.stat().st_mtime > _LONGEST_WRITE_SECONDS
                if is_old or found[1] in (None, target.name[:100]):
                    other.unlink()
