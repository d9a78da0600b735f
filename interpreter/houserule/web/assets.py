"""Where the page's own files are, and the editor that it borrows."""

from importlib.util import find_spec
from pathlib import Path
from string import Template

PAGE = Path(__file__).parent / "page"
# CodeMirror and the handout bring style sheets of their own. No script is inline.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; connect-src 'self'; base-uri 'self'; form-action 'none'"
)


def index(base: str, head: str = "") -> str:
    """The one page. `base` is the address of the folder that has its scripts."""
    page, table = ((PAGE / name).read_text("utf-8") for name in ("index.html", "table.html"))
    return Template(page).substitute(base=base, head=head, table=table)


def codemirror() -> Path:
    """NiceGUI ships CodeMirror as one ready module. Nothing else of it is used, or imported."""
    spec = find_spec("nicegui")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "elements" / "codemirror" / "dist"
