"""What a bare word means: a local, a field of the event, a declaration, an enum value or a row."""

from collections.abc import Iterator, Mapping

from houserule.checker.coercion import apply, fits, is_mistake
from houserule.checker.context import mistake
from houserule.checker.scope import Scope
from houserule.diagnostics import Span
from houserule.ir import code, members
from houserule.ir.program import Define, Kind, Question, Setting, Table, Track
from houserule.ir.types import (
    TEXT,
    Enum,
    ListOf,
    Record,
    Type,
    described,
    innermost,
    kind_of,
    present,
)
from houserule.linker.linked import as_written
from houserule.names import fold, listed, slug
from houserule.syntax import nodes

Named = code.Variable | Setting | Track | Table | Define

_FROM_OTHER_LANGUAGES = {"true": "yes", "false": "no", "null": "none", "nil": "none"}


def meaning(scope: Scope, text: str) -> Named | None:
    """The value of that name: in the locals, the event's fields, then the ruleset."""
    if text in scope.locals:
        return scope.locals[text]
    context = scope.context
    if scope.event and (field := context.lookup(scope.layer, text, scope.event.fields)):
        return field.variable
    settings, tracks, tables, defines, *others = _books(scope)
    found = context.lookup(scope.layer, text, settings, tracks, tables, defines)
    return found or context.lookup(scope.layer, text, *others)


def _books(scope: Scope) -> tuple[Mapping[str, Named], ...]:
    """Questions and situations come last, so that `situation wet = wet` reads the track."""
    program = scope.context.program
    values = program.settings, program.tracks, program.tables, program.defines
    return *values, *([program.questions] if scope.is_question else []), program.situations


def word(scope: Scope, name: nodes.Name, expected: Type | None) -> code.Expression:
    """A value of that name wins, unless it does not fit and the expected type has such a word."""
    fill_blank(scope, name.text, expected, name.span)
    if scope.held and name.text == scope.held[0] and name.text not in scope.locals:
        return scope.held[1]
    found = meaning(scope, name.text)
    want = present(expected) if expected else None
    if found is not None and (want is None or not _has_word(scope, want, name.text)):
        return _value(scope, name, found)
    if found is not None and want is not None and _may_be(scope, found, want, name.span):
        return _value(scope, name, found)
    if isinstance(want, Enum) and _has_word(scope, want, name.text):
        return _enum_value(scope, name, want)
    if isinstance(want, Record) and (row := row_named(scope, want, name.text, name.span)):
        return row
    kind = want.kind if isinstance(want, Enum) else None
    if kind and (member := member_named(scope, kind, name.text, name.span)):
        return member
    unsure = scope.lacks_fields or (scope.event and scope.context.linked.excuses(scope.event.name))
    if unsure or (want is not None and is_mistake(want)):
        return mistake(name.span)
    return _without_context(scope, name, want)


def fill_blank(scope: Scope, text: str, expected: Type | None, span: Span) -> None:
    """If `text` is an editor's blank, tell it the values that could stand there."""
    blank = scope.context.blank
    if blank is None or text != blank.word:
        return
    blank.expected = expected
    blank.values = {name: found for name in _names_in(scope) if (found := meaning(scope, name))}
    want = innermost(expected) if expected else None
    if isinstance(want, Enum):
        known = (each for each in want.values if _has_word(scope, want, each))
        blank.words = {each: code.Variable(each, want, want.values[each]) for each in known}
    elif isinstance(want, Record):
        tables = _keyed_tables(scope, want, span)
        blank.words = {row.key: table for table in tables for row in table.rows}
    if want and (kind := kind_of(want)):
        seen = (
            (name, each)
            for name, each in kind.members.items()
            if scope.context.sees(scope.layer, each)
        )
        blank.words |= {as_written(name): member for name, member in seen}


def row_named(scope: Scope, record: Record, key: str, span: Span) -> code.Expression | None:
    """The row of that key, in the first of the record's `by name` tables that has it."""
    if record.kind and (member := member_named(scope, record.kind, key, span)):
        return member
    folded = fold(key)
    for table in _keyed_tables(scope, record, span):
        if folded in table.keys:
            scope.context.mentions.append((span, table))
            return row_of(table, code.Constant(key, type=TEXT, span=span), span)
    return None


def member_named(scope: Scope, kind: Kind, text: str, span: Span) -> code.Expression | None:
    context = scope.context
    if member := context.lookup(scope.layer, slug(text), kind.members):
        context.mentions.append((span, member))
        is_ready = kind.table is None or context.need(kind.table, span)
        return members.value_of(kind, member.key, span) if is_ready else mistake(span)
    values = (text, slug(text)) if isinstance(kind.type, Enum) else ()
    value = next((each for each in values if _has_word(scope, kind.type, each)), None)
    return members.value_of(kind, value, span) if value else None


def every_member(scope: Scope, kind: Kind, span: Span) -> code.Expression:
    if isinstance(kind.type, Enum):
        return code.Constant(tuple(kind.type.values), type=ListOf(kind.type), span=span)
    assert kind.table
    if not scope.context.need(kind.table, span):
        return mistake(span)
    return apply(
        "rows", ListOf(kind.type), span, code.Read(kind.table, type=kind.table.type, span=span)
    )


def row_keys(scope: Scope, record: Record, span: Span) -> list[str]:
    keys = [row.key for table in _keyed_tables(scope, record, span) for row in table.rows]
    keys += scope.context.visible(scope.layer, record.kind.members if record.kind else {})
    scope.context.spend(len(keys), span)
    return list({fold(each): each for each in keys}.values())


def row_of(table: Table, key: code.Expression, span: Span) -> code.Expression:
    whole = code.Read(table, type=table.type, span=span)
    return apply("row", table.row, span, whole, key)


def _keyed_tables(scope: Scope, record: Record, span: Span) -> Iterator[Table]:
    scope.context.spend(2 * len(record.tables), span)
    for table in record.tables:
        seen = table.key == "name" and scope.context.sees(scope.layer, table)
        if seen and scope.context.need(table, span):
            yield table


def _has_word(scope: Scope, type: Type, text: str) -> bool:
    if isinstance(type, Enum):
        return text in type.values and scope.context.sees(scope.layer, (type, text))
    if not isinstance(type, Record):
        return False
    scope.context.spend(len(type.tables) // 4, type.span)
    if type.kind and scope.context.lookup(scope.layer, text, type.kind.members):
        return True
    folded = fold(text)
    return any(folded in table.keys for table in type.tables)


def _may_be(scope: Scope, found: Named, want: Type, span: Span) -> bool:
    if isinstance(found, Question):
        return False
    if isinstance(found, Define):
        usable = not found.parameters.fields and scope.context.need(found, span)
        return usable and fits(present(found.value.type), want)
    return not isinstance(found, Table) and fits(present(found.type), want)


def _value(scope: Scope, name: nodes.Name, found: Named) -> code.Expression:
    context, span = scope.context, name.span
    field = scope.event.fields.get(name.text) if scope.event else None
    context.mentions.append((span, field if field and field.variable is found else found))
    if isinstance(found, Setting):
        context.used.add(found)
    if not isinstance(found, code.Variable) and not context.need(found, span):
        return mistake(span)
    if isinstance(found, Table):
        return code.Read(found, type=found.type, span=span)
    if not isinstance(found, Define):
        return code.Read(found, type=found.type, span=span)
    if found.parameters.fields:
        cure = f"write `{name.text}({', '.join(found.parameters.fields)})`"
        return context.error(f"`{name.text}` needs values in brackets after it", span, cure)
    return code.Call(found, (), type=found.value.type, span=span)


def _enum_value(scope: Scope, name: nodes.Name, enum: Enum) -> code.Expression:
    if enum.kind and scope.context.lookup(scope.layer, name.text, enum.kind.members):
        return member_named(scope, enum.kind, name.text, name.span) or mistake(name.span)
    value = code.Variable(name.text, enum, enum.values[name.text])
    scope.context.mentions.append((name.span, value))
    return code.Constant(name.text, type=enum, span=name.span)


def _without_context(scope: Scope, name: nodes.Name, want: Type | None) -> code.Expression:
    context, text = scope.context, name.text
    if text.lower() in _FROM_OTHER_LANGUAGES or text.lower() in ("yes", "no", "none"):
        fix = _FROM_OTHER_LANGUAGES.get(text.lower(), text.lower())
        return context.error(f"`{text}` is not a value here", name.span, f"write `{fix}`", fix=fix)
    if isinstance(want, Enum | Record) and context.linked.excuses(want.name):
        return mistake(name.span)
    for (space, gone), removal in context.linked.removed.items():
        if gone == text and space.startswith(("member of", "value")):
            message, related = f"`{text}` has been removed, but this still uses it", removal.span
            cure = "remove or replace this too"
            return context.error(message, name.span, cure, ((related, "it is removed here"),))
    words = []
    if isinstance(want, Enum):
        words = [value for value in want.values if _has_word(scope, want, value)]
    elif isinstance(want, Record):
        words = [fold(key) for key in row_keys(scope, want, name.span)]
    if want and words:
        cure = f"choose from {listed(f'`{each}`' for each in words)}"
        message = f"`{text}` is not {described(want)}"
        return context.unknown(message, name, (*words, *_names_in(scope)), cure)
    enums = [enum for enum in context.program.enums.values() if _has_word(scope, enum, text)]
    context.spend(len(context.program.enums) // 16, name.span)
    if len(enums) == 1:
        return _enum_value(scope, name, enums[0])
    kinds = context.program.kinds.values()
    having = [each for each in kinds if context.lookup(scope.layer, text, each.members)]
    if not enums and len(having) == 1:
        return member_named(scope, having[0], text, name.span) or mistake(name.span)
    if types := [*enums, *(each.type for each in having if each.table)]:
        return context.error(
            f"`{text}` could be {listed(map(described, types))}",
            name.span,
            "compare it with a field, or put it in one, so that its kind is clear",
        )
    return context.unknown(
        f"nothing here is called `{text}`", name, _names_in(scope), _hint(scope, text, want)
    )


def _names_in(scope: Scope) -> Iterator[str]:
    yield from scope.locals
    fields = scope.event.fields if scope.event else {}
    for book in fields, *_books(scope):
        yield from scope.context.visible(scope.layer, book)


def _hint(scope: Scope, text: str, want: Type | None) -> str:
    program = scope.context.program
    fields = scope.event.fields.values() if scope.event else ()
    for variable in (*(field.variable for field in fields), *scope.locals.values()):
        kind = kind_of(variable.type)
        if kind and text in kind.computed and len(kind.computed[text].parameters.fields) > 1:
            return f"say whose: `{variable.name}.{text}({kind.holder.name})`"
        if text in getattr(present(variable.type), "fields", ()):
            return f"say whose: `{variable.name}.{text}`"
    if text in program.questions:
        return "that is a question, which only the odds answer; a `define` can be read anywhere"
    if text in program.entities:
        return f"write `every {text}` for the list of them"
    if want == TEXT:
        return f'put text in quotes: "{text}"'
    names = listed(
        f"`{name}`" for name in dict.fromkeys((*scope.locals, *(f.name for f in fields)))
    )
    here = f"here you can name {names}; " if names else ""
    if scope.layer is None:
        return f"{here}a scenario knows only its cast and the ruleset's own names"
    if scope.event or scope.note:
        return f"{here}a name from `let` or `roll` lasts to the end of its block"
    return f"{here}a default can read only the fields above it" if names else "declare it first"
