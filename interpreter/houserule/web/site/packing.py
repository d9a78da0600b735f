"""Packs the site's Python. `pack.mjs` runs this under Pyodide, with `/site` and `/sources` mounted.

Compiling source is most of what starting would cost. So the workbench is used once here, and all
that it imported is shipped as bytecode, with the cache that it filled. The rest is `rare`.
"""

import marshal
import shutil
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from itertools import filterfalse
from pathlib import Path

from compression import zstd  # type: ignore[import-not-found]

_APP, _LIBRARIES = Path("/app"), Path("/libraries")
_STANDARD = Path("/site/pyodide/python_stdlib.zip")
# Tools for programmers and for networks, which the site has no way to use.
_LEFT_OUT = {
    "_pyrepl", "bdb", "doctest", "ftplib", "imaplib", "mailbox", "pdb", "pickletools", "poplib",
    "pydoc", "smtplib", "unittest", "wsgiref", "xmlrpc",
}  # fmt: skip
_Member = tuple[str, bytes]


def main() -> None:
    shutil.copytree("/sources/app", _APP)
    shutil.copytree("/sources/libraries", _LIBRARIES)
    # The sampler's library is translated to WebAssembly from its source.
    for file in [each for each in _APP.rglob("*.py") if each.parent.name != "library"]:
        file.with_suffix(".pyc").write_bytes(_bytecode(file.read_bytes(), str(file), 2))
        file.unlink()
    sys.path += [str(_APP), str(_LIBRARIES)]
    # An import that fails, as PyYAML's of its compiled part does, must not unpack the rare ones.
    tried: set[str] = set()
    sys.addaudithook(lambda event, given: tried.add(given[0]) if event == "import" else None)
    from houserule.web.site.rare import NAMES
    from houserule.web.site.rehearsal import rehearse

    rehearse()
    with zipfile.ZipFile(_STANDARD) as archive:
        names = (e for e in archive.namelist() if Path(Path(e).parts[0]).stem not in _LEFT_OUT)
        standard = [(name, archive.read(name)) for name in names if name[-1] != "/"]
    libraries, used = list(_members(_LIBRARIES)), {*sys.modules, *tried}
    modules = {_module(name) for name, _ in (*standard, *libraries) if name.endswith(".py")}
    # Pyodide starts in other ways in a browser, before anything of ours can find a module for it.
    rare = {each for each in modules - used if "pyodide" not in each}

    def is_rare(member: _Member) -> bool:
        """Data goes with the package that it is in."""
        places = member[0], *map(str, Path(member[0]).parents)
        return next((each for each in map(_module, places) if each in modules), "") in rare

    NAMES.write_text("\n".join(sorted(rare)), "utf-8")
    _write(Path("/sources/rare"), filter(is_rare, (*standard, *libraries)), zipfile.ZIP_STORED)
    _write(_APP / "libraries.zip", _compiled(filterfalse(is_rare, libraries)), zipfile.ZIP_STORED)
    Path("/site/python/app.zst").write_bytes(_packed(_members(_APP)))
    _write(_STANDARD, _compiled(filterfalse(is_rare, standard)))


def _packed(members: Iterable[_Member]) -> bytes:
    """Whole, which is a third smaller than a zip. It unpacks three times as fast as xz would."""
    how = zstd.CompressionParameter
    options = {how.compression_level: 19, how.window_log: 25, how.enable_long_distance_matching: 1}
    return bytes(zstd.compress(marshal.dumps(list(members)), options=options))


def _module(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _members(folder: Path) -> Iterator[_Member]:
    files = sorted(each for each in folder.rglob("*") if each.is_file())
    return ((str(file.relative_to(folder)), file.read_bytes()) for file in files)


def _compiled(members: Iterable[_Member]) -> Iterator[_Member]:
    for name, data in members:
        if name.endswith(".py"):
            # Pyodide reads its own docstrings.
            yield f"{name}c", _bytecode(data, name, 0 if "pyodide" in name else 2)
        else:
            yield name, data


def _bytecode(source: bytes, name: str, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _write(path: Path, members: Iterable[_Member], how: int = zipfile.ZIP_DEFLATED) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members:
            archive.writestr(zipfile.ZipInfo(name), data, how, 9)


if __name__ == "__main__":
    main()
