"""All that is in force, as a list to search, with the lines that would change each in a variant."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from houserule import bundled
from houserule.checker.checker import check_ruleset
from houserule.diagnostics import Span
from houserule.errors import Error, Invalid
from houserule.ir.program import Program
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.layers import Layer
from houserule.linker.linked import Entry, Linked, as_written, kind_of, name_of
from houserule.linker.linker import link
from houserule.lsp import quoting
from houserule.lsp.descriptions import first_line
from houserule.names import fold, slug
from houserule.scenarios.descriptions import Describer, players_part
from houserule.syntax import nodes
from houserule.web.dispatcher import Workbench, route
from houserule.web.drafts import Draft, as_base, built, units
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText

_SHAPES = nodes.Entity | nodes.Record | nodes.Event | nodes.Kind
# Comments, and texts that work nothing out.
_WORDS = re.compile(r'#.*|"[^"{\n]*"')
_Item = tuple[Entry[Any], Entry[Any] | None]


@dataclass(frozen=True)
class Item:
    """A search `also` finds it by these words. `file` and `at` are where it was last changed.

    One that `is_inner` is part of how the rules work, and only their authors need it.
    """

    key: str
    kind: str
    name: str
    also: str
    head: str
    doc: str
    where: str
    is_own: bool
    is_inner: bool
    is_changeable: bool
    file: str
    at: int


@dataclass(frozen=True)
class StartingPoint:
    """A `whole` variant. Its `lines` can be added to rules that it `fits`, with those `bases`."""

    name: str
    title: str
    doc: str
    whole: str
    lines: str
    fits: bool
    bases: list[str]


@dataclass(frozen=True)
class Contents:
    items: list[Item]
    starts: list[StartingPoint]


@dataclass(frozen=True)
class Addition:
    """Lines for a variant, and the rulesets that it must extend for them."""

    text: str
    extends: list[str]


@route
def listing(bench: Workbench, draft: Draft, script: ScenarioText | None) -> Contents:
    """It needs only linking, so it stays on show while the rules have mistakes."""
    linked = _linked(bench.folder, draft, script)
    can_stand = _can_stand(linked)
    items = [_item(bench.folder, linked, can_stand, key, *item) for key, item in _items(linked)]
    with suppress(Error):
        describer = Describer(built(linked))
        items = [replace(each, doc=describer.filled(each.doc)) for each in items]
    return Contents(items, list(_starts(linked)))


@route
def change(
    bench: Workbench, draft: Draft, script: ScenarioText | None, key: str, file: str
) -> Addition:
    linked = _linked(bench.folder, draft, script)
    found = dict(_items(linked)).get(key)
    if found is None:
        raise Invalid("that is no longer part of these rules")
    entry, owner = found
    text = quoting.field(entry, owner) if owner else _change(entry, linked)
    authors = {each.layer for each in (entry, owner or entry, *entry.parts.values())}
    authors |= {each.layer for each in entry.amendments}
    authors |= {each.layer for each in entry.owner.amendments} if entry.owner else set()
    return Addition(text, _bases(linked, authors, file))


@route
def write(
    bench: Workbench, draft: Draft, script: ScenarioText | None, kind: str, name: str, file: str
) -> Addition:
    """A block for a name that the kind lacks. It counts as lacking until its author says not."""
    linked = _linked(bench.folder, draft, script)
    record = built(linked).program.records.get(kind)
    if record is None or record.near is None:
        raise Invalid("that is no longer part of these rules")
    if re.search(r'["“”„{}\\\n]', name):
        cure = "take those out of it on the sheet"
        raise Invalid("a block's name cannot have quotes, braces or backslashes", cure=cure)
    word = fold(name) if fold(name).isidentifier() else f'"{name}"'
    text = (
        f"{kind} {word}:\n"
        "    # It is listed as not modelled until you take the next line out.\n"
        f'    {record.near.name}: ""\n'
    )
    for start in _starts(linked):
        if found := re.match(rf"((?:##.*\n)*){kind} (\w+):\n((?s:.*))", start.lines):
            doc, example, rest = found.groups()
            told = "Here is an example to change. Take the # off each line that you want."
            text += "".join(f"    # {e.lstrip('# ')}\n" for e in (told, *doc.splitlines()))
            text += re.sub(r"(?m)^( *)(?=\S)", r"\1# ", rest.replace(example, word))
            break
    sources = {record.span.source.path, record.near.span.source.path}
    authors = {e for e in linked.layers if any(f.source.path in sources for f in e.rule_files)}
    return Addition(text, _bases(linked, authors, file))


def _bases(linked: Linked, authors: set[Layer], file: str) -> list[str]:
    """What that file must extend, to see what these layers declare."""
    needed = dict.fromkeys(
        ruleset for e in linked.layers if e in authors for ruleset in _rulesets(e)
    )
    return [as_base(each, file) for each in needed if each not in linked.top.sees]


def _linked(folder: Folder, draft: Draft, script: ScenarioText | None) -> Linked:
    """With the scenario's add-ons, if those can be told."""
    try:
        return link(draft.read(folder, script.addons(folder) if script else ()))
    except Error:
        return draft.linked(folder)


def _items(linked: Linked) -> Iterator[tuple[str, _Item]]:
    """What a variant can name. A member's rules are part of that member."""

    def is_listed(entry: Entry[Any]) -> bool:
        is_hidden = entry.private and entry.layer.ruleset is not linked.top
        return not is_hidden and entry.node.name.text.isidentifier()

    for (space, name), entry in linked.entries.items():
        if is_listed(entry):
            yield f"{space} {name}", (entry, None)
            for field, part in entry.parts.items() if isinstance(entry.node, _SHAPES) else ():
                if is_listed(part):
                    yield f"{space} {name}.{field}", (part, entry)


def _can_stand(linked: Linked) -> Callable[[Span], bool]:
    """Whether a copy of some text would be understood in a variant: it has no private name."""
    parts = (part for entry in linked.entries.values() for part in entry.parts.values())
    named = [
        (as_written(name_of(e.node).text), e.private) for e in (*linked.entries.values(), *parts)
    ]
    private = {name for name, is_private in named if is_private}
    return lambda span: private.isdisjoint(re.findall(r"\w+", _WORDS.sub("", span.text)))


def _item(
    folder: Folder,
    linked: Linked,
    can_stand: Callable[[Span], bool],
    key: str,
    entry: Entry[Any],
    owner: Entry[Any] | None,
) -> Item:
    node, span = entry.node, entry.span
    # What the variant has changed already is changed where that stands.
    own = [each.span for each in entry.amendments if each.layer is linked.top]
    place = own[-1] if own else span
    is_own = (bool(own) or entry.layer is linked.top) and not linked.top.bundled
    name, head = node.name.text, first_line(span)
    # The language declares some things by itself, such as the events of a kind.
    is_written = slug(span.text.strip('"')) == slug(name) and (
        owner is None or ":" in node.span.text
    )
    head = head if is_written and not head.startswith("|") else f"{kind_of(node)} {name}"
    is_copied = not isinstance(node, _SHAPES | nodes.Enum | nodes.Member)
    is_fixed = (
        isinstance(node, nodes.Track) or not is_written or (is_copied and not can_stand(node.span))
    )
    where = f"A field of {owner.node.name.text}, in" if owner else "In"
    where += f" {entry.layer.about.name}"
    if isinstance(node, nodes.Setting) and entry.amendments and entry.amendments[-1].node:
        where += f", where it is {node.value.span.text}"
        value = entry.amendments[-1].node.value.span.text
        head = f"setting {node.name.text}: {node.type.span.text} = {value}"
    elif isinstance(node, nodes.Enum):
        values = (text for text, part in entry.parts.items() if isinstance(part.node, nodes.Name))
        head = f"enum {name}: {', '.join(values)}"
    rows = [row.cells[0].text for row in getattr(getattr(node, "grid", None), "rows", ())]
    return Item(
        key,
        kind_of(node),
        node.name.text,
        " ".join([entry.layer.about.name, owner.node.name.text if owner else "", *rows]),
        head,
        node.doc,
        where,
        is_own,
        _is_inner(entry) or bool(owner and getattr(owner.node, "internal", False)),
        not (is_own or is_fixed),
        folder.name_of(place.source),
        units(place.source)(place.start),
    )


def _is_inner(entry: Entry[Any]) -> bool:
    """A bundled ruleset describes whatever its users are meant to know of."""
    node = entry.node
    is_told = bool(players_part(node.doc).strip()) or isinstance(
        node, nodes.Field | nodes.Setting | nodes.Member
    )
    return getattr(node, "internal", False) or (entry.layer.bundled and not is_told)


def _change(entry: Entry[Any], linked: Linked) -> str:
    node, name = entry.node, entry.node.name.text
    if isinstance(node, nodes.Setting):
        return quoting.setting(entry)
    if isinstance(node, nodes.Member):
        cells = quoting.cells(entry, linked, check_ruleset(linked, DEFAULT_LIMITS).program)
        return quoting.member(entry, list(cells), _can_stand(linked))
    if isinstance(node, nodes.Enum):
        return f"amend enum {name}: my_value\n"
    if isinstance(node, _SHAPES):
        return f"amend {kind_of(node)} {name}:\n    my_field: number = 0\n"
    if not isinstance(node, nodes.Table):
        return quoting.declaration(entry, Program(), "replace ")
    if name not in (program := check_ruleset(linked, DEFAULT_LIMITS).program).tables:
        raise Invalid(f"the table `{name}` has a mistake", cure="mend that first")
    return quoting.declaration(entry, program, "replace ")


def _rulesets(layer: Layer) -> tuple[Layer, ...]:
    """Glue is seen by whoever extends all that it joins."""
    return layer.joins or (layer,)


def _starts(linked: Linked) -> Iterator[StartingPoint]:
    """Each is a whole variant, which `fits` if its base is in force, if only as an add-on."""
    seen = {layer.about.name for layer in linked.top.sees}
    for file in sorted((bundled.folder("rulesets") / "example" / "starts").glob("*.house")):
        text = file.read_text("utf-8")
        parts = re.fullmatch(r"## (.*?): (.*)\nextends (.*)\n\n((?s:.*))", text)
        assert parts
        title, doc, base, lines = parts.groups()
        fits = any(layer.about.name == base for layer in linked.layers)
        yield StartingPoint(file.stem, title, doc, text, lines, fits, [base] * (base not in seen))
