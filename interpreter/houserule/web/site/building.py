"""Writes the static site, from this installation and the `pyodide` package of npm."""

import base64
import hashlib
import json
import lzma
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
from importlib.metadata import distribution
from pathlib import Path

import houserule
from houserule import bundled
from houserule.errors import Unreadable
from houserule.web import assets

PYODIDE = "314.0.8"
_PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
_PYODIDE_FILES = (
    "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip",
)  # fmt: skip
# Those with compiled parts all fall back on Python where these are missing.
_LIBRARIES = (
    "attrs", "chardet", "dacite", "et-xmlfile", "jinja2", "jsonschema",
    "jsonschema-specifications", "lark", "markdown-it-py", "markupsafe", "mdurl", "openpyxl",
    "pyyaml", "referencing", "rich",
)  # fmt: skip
_COMPILED = (".pyc", ".so", ".pyd", ".dylib", ".c", ".pyi")
_HERE = Path(__file__).parent
_MARK = "service-worker.js"
# The page's own policy, less what only a header can say.
_HEAD = f'<meta http-equiv="Content-Security-Policy" content="{assets.POLICY}" data-static>'


def build(site: Path) -> None:
    """`site` is new, empty, or an earlier build. It is touched only once the new one is whole."""
    _check_is_free(site)
    with tempfile.TemporaryDirectory() as scratch:
        made, sources = Path(scratch, "site"), Path(scratch, "sources")
        shutil.copytree(_HERE / "files", made)
        _copy_page(made)
        # For a browser, since many hosts serve `.mjs` with a type that it will not run.
        shutil.copy(made / "houserule.mjs", made / "houserule.js")
        _write_package_json(made)
        _unpack_pyodide(made / "pyodide", Path(scratch))
        _copy_package(sources / "app" / "houserule")
        _copy_libraries(sources / "libraries", made / "licences")
        _run("node", str(_HERE / "pack.mjs"), str(made), str(sources))
        (made / "python" / "rare.xz").write_bytes(lzma.compress((sources / "rare").read_bytes()))
        _write_service_worker(made)
        shutil.copytree(made, site, dirs_exist_ok=True)


def _check_is_free(site: Path) -> None:
    if site.exists() and not site.is_dir():
        raise Unreadable(f"`{site}` is a file, not a folder", cure="name a new folder")
    has_files = site.is_dir() and any(name[0] != "." for name in os.listdir(site))
    if has_files and not (site / "houserule.mjs").exists():
        raise Unreadable(f"`{site}` has other files in it", cure="name a new or empty folder")


def _write_package_json(site: Path) -> None:
    """So that `npm pack` makes a package of the module, without the page."""
    about = distribution("houserule").metadata
    package = {
        "name": "houserule",
        "version": about["Version"],
        "description": about["Summary"],
        "license": "MIT",
        "type": "module",
        "engines": {"node": ">=20"},
        "types": "types.d.ts",
        "exports": {".": {"types": "./types.d.ts", "default": "./houserule.mjs"}},
        "files": ["houserule.mjs", "types.d.ts", "licences", "pyodide", "python"],
    }
    (site / "package.json").write_text(json.dumps(package, indent=2), "utf-8")


def _copy_page(site: Path) -> None:
    shutil.copytree(assets.PAGE, site / "page", ignore=shutil.ignore_patterns("*.html"))
    (site / "index.html").write_text(assets.index("page/", _HEAD), "utf-8")
    (site / "vue").mkdir()
    shutil.copy(assets.vue(), site / "vue" / "index.js")
    (site / "codemirror").mkdir()
    _copy_editor("index.js", site / "codemirror")


def _copy_editor(name: str, folder: Path) -> None:
    """A module and all that it imports. Of the editor's hundred languages, the page loads YAML."""
    text = Path(shutil.copy(assets.codemirror() / name, folder)).read_text("utf-8")
    for other in re.findall(r'(?:from ?|import ?|name:"YAML",[^}]*?import\()"\./([^"]+)"', text):
        if not (folder / other).exists():
            _copy_editor(other, folder)


def _unpack_pyodide(folder: Path, scratch: Path) -> None:
    _run("npm", "pack", f"pyodide@{PYODIDE}", "--prefer-offline", f"--pack-destination={scratch}")
    package = scratch / f"pyodide-{PYODIDE}.tgz"
    if hashlib.sha512(package.read_bytes()).digest() != base64.b64decode(_PYODIDE_SHA512):
        raise Unreadable(f"what npm gave is not Pyodide {PYODIDE}", cure="check npm's registry")
    with tarfile.open(package) as archive:
        for name in _PYODIDE_FILES:
            member = archive.extractfile(f"package/{name}")
            assert member
            # `load.js` says why.
            (folder / name.replace(".mjs", ".mjs.js")).write_bytes(member.read())


def _copy_package(package: Path) -> None:
    unused = shutil.ignore_patterns(
        "__pycache__", "_bundled", "cli", "page", "server", "*.transcript.txt"
    )
    shutil.copytree(Path(houserule.__file__).parent, package, ignore=unused)
    for name in "docs", "grammar", "rulesets", "schemas":
        shutil.copytree(bundled.folder(name), package / "_bundled" / name, ignore=unused)


def _copy_libraries(folder: Path, licences: Path) -> None:
    for name in _LIBRARIES:
        for file in distribution(name).files or ():
            if file.parts[0].endswith(".dist-info"):
                is_wanted = file.name.upper().startswith(("LICEN", "COPYING"))
                target = licences / name / file.name
            else:
                is_wanted = file.suffix not in _COMPILED and not {"..", "tests"} & {*file.parts}
                target = folder / file
            if is_wanted:
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(str(file.locate()), target)
    shutil.copy(_HERE / "rpds.py", folder)


def _write_service_worker(site: Path) -> None:
    files = sorted(each for each in site.rglob("*") if each.is_file())
    version = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
    names = [file.relative_to(site).as_posix() for file in files]
    needed = [name for name in names if not name.startswith("licences/")]
    settings = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(needed)};\n"
    (site / _MARK).write_text(settings + (_HERE / _MARK).read_text("utf-8"), "utf-8")


def _run(program: str, *words: str) -> None:
    found = shutil.which(program)
    if found is None:
        cure = "install Node.js 20 or later, which brings it"
        raise Unreadable(f"building the site needs `{program}`", cure=cure)
    done = subprocess.run([found, *words], capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = (done.stdout + done.stderr).strip()[-2000:]
        raise Unreadable(f"`{program}` failed while building the site:\n{said}")
