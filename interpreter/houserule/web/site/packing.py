"""Packs the site's Python. `pack.mjs` runs this under Pyodide, with `/site` and `/sources` mounted.

Compiling source is most of what starting would cost. So the workbench is used once here, and all
that it imported is shipped as bytecode, with the cache that it filled.
"""

import lzma
import marshal
import shutil
import sys
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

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
    from houserule.web.site.rehearsal import rehearse

    rehearse()
    # Compressed whole, it is a third smaller than a zip, and `tarfile` is slow under Pyodide.
    Path("/site/python/app.xz").write_bytes(lzma.compress(marshal.dumps(list(_members(_APP)))))
    _write(stored := Path("/libraries.zip"), _compiled(_members(_LIBRARIES)), zipfile.ZIP_STORED)
    Path("/site/python/libraries.xz").write_bytes(lzma.compress(stored.read_bytes()))
    with zipfile.ZipFile(_STANDARD) as standard:
        names = (e for e in standard.namelist() if Path(Path(e).parts[0]).stem not in _LEFT_OUT)
        members = [(name, standard.read(name)) for name in names]
    _write(_STANDARD, _compiled(members))


def _members(folder: Path) -> Iterator[_Member]:
    files = sorted(each for each in folder.rglob("*") if each.is_file())
    return ((str(file.relative_to(folder)), file.read_bytes()) for file in files)


def _compiled(members: Iterable[_Member]) -> Iterator[_Member]:
    """Bytecode is the larger, so a module that was not used stays as source."""
    for name, data in members:
        module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        if name.endswith(".py") and module in sys.modules:
            # Pyodide reads its own docstrings.
            yield f"{name}c", _bytecode(data, name, 0 if "pyodide" in module else 2)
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
