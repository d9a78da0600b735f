"""Work kept between runs in the user's own cache folder.

An entry is found by a hash of its key and of this package's code. Both are content, never paths
or times, so no entry is stale, and a folder of them can be built ahead and moved. A missing,
read-only or damaged cache only costs time.
"""

import contextlib
import functools
import gc
import hashlib
import io
import os
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from houserule import bundled

T = TypeVar("T")

_MOST_ENTRIES = 1000
_DIGEST_SIZE = 16

# In a browser, the folder is in memory and ends with the process.
is_lasting = True


@contextlib.contextmanager
def _without_collecting() -> Iterator[None]:
    """Rules are many small objects and no garbage, and looking for some would double the wait."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting()
def remember(
    key: object, make: Callable[[], T], shared: Sequence[object] = (), *, keep: bool = True
) -> T:
    """What `make` gave for a key with this `repr`. Nothing is kept if it raises.

    The value may point to objects in `shared`. These are kept as their places in the list, so
    that a later run's value points to that run's own. Without `keep`, the cache is only read.
    """
    path = None
    # Unpickling can raise anything, and any failure here is only a miss.
    with contextlib.suppress(Exception):
        if path := _path(key):
            data = path.read_bytes()
            if data[:_DIGEST_SIZE] == digest(data[_DIGEST_SIZE:]):
                unpickler = _Unpickler(io.BytesIO(data[_DIGEST_SIZE:]))
                unpickler.shared = shared
                kept: T = unpickler.load()
                # A full cache drops what has gone unused for longest.
                with contextlib.suppress(OSError):
                    os.utime(path)
                return kept
    value = make()
    if path and keep:
        with contextlib.suppress(OSError, RecursionError):
            _store(path, value, shared)
    return value


def is_on() -> bool:
    with contextlib.suppress(OSError):
        return _path(None) is not None
    return False


def digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:_DIGEST_SIZE]


class _Unpickler(pickle.Unpickler):
    shared: Sequence[object]

    def find_class(self, module: str, name: str) -> Any:
        if module == __name__:
            return self.shared.__getitem__
        return super().find_class(module, name)


def _store(path: Path, value: object, shared: Sequence[object]) -> None:
    places = {id(each): (_Unpickler, (place,)) for place, each in enumerate(shared)}
    pickler = pickle.Pickler(body := io.BytesIO(), 5)
    # Unlike `persistent_id`, a table by type costs no Python call for all the other objects.
    pickler.dispatch_table = dict.fromkeys(
        map(type, shared), lambda each: places.get(id(each)) or each.__reduce_ex__(5)
    )
    pickler.dump(value)
    draft = path.with_suffix(f".{os.urandom(4).hex()}")
    draft.write_bytes(digest(body.getvalue()) + body.getvalue())
    draft.replace(path)
    if len(os.listdir(path.parent)) > _MOST_ENTRIES:
        for old in sorted(path.parent.iterdir(), key=os.path.getmtime)[: _MOST_ENTRIES // 2]:
            old.unlink()


def _path(key: object) -> Path | None:
    chosen = os.environ.get("HOUSERULE_CACHE")
    if chosen == "":
        return None
    if chosen is None:
        import platformdirs

        chosen = platformdirs.user_cache_dir("houserule")
    folder = Path(chosen)
    if not os.path.isdir(chosen):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Entries are pickles, which run code: trust only a folder that nobody else can write to.
    status = folder.stat()
    if sys.platform != "win32" and (status.st_uid != os.getuid() or status.st_mode & 0o022):
        return None
    return folder / f"{digest(ascii((_code_version(), key)).encode()).hex()}.entry"


@functools.cache
def _code_version() -> bytes:
    digests = []
    for top in os.path.dirname(__file__), bundled.folder("grammar"), bundled.folder("schemas"):
        for folder, inner, names in os.walk(top):
            inner[:] = (each for each in inner if each not in ("__pycache__", "_bundled", "page"))
            for name in (each for each in names if each.endswith((".py", ".lark", ".json"))):
                with open(os.path.join(folder, name), "rb", buffering=0) as file:
                    digests.append(digest(file.read()))
    return digest(b"".join(sorted(digests)))
