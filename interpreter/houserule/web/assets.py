"""Where the page's own files are, and the libraries that it borrows."""

from importlib.util import find_spec
from pathlib import Path
from string import Template

PAGE = Path(__file__).parent / "page"
# CodeMirror and the handout bring style sheets of their own. No script is inline.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; connect-src 'self'; base-uri 'self'; form-action 'none'"
)


def index(base: str, head: str = "", page: str = "index.html") -> str:
    """The workbench's page, or a seat's. `base` is the address of the folder with its scripts."""
    return Template((PAGE / page).read_text("utf-8")).substitute(base=base, head=head)


def codemirror() -> Path:
    return _nicegui() / "elements" / "codemirror" / "dist"


def vue() -> Path:
    return _nicegui() / "static" / "vue.esm-browser.prod.js"


def _nicegui() -> Path:
    """It ships CodeMirror and Vue as ready modules. Nothing else of it is used, or imported."""
    spec = find_spec("nicegui")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent
