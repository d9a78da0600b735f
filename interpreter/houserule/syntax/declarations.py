"""Parse trees of declarations, as AST nodes. One that holds a mistake becomes a `Broken`."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar, cast

from houserule.diagnostics import Diagnostic, Span
from houserule.errors import Invalid
from houserule.names import slug, spoken
from houserule.syntax import nodes
from houserule.syntax.columns import parse_column
from houserule.syntax.grammar import Part
from houserule.syntax.layout import MEMBER_HEAD, MOST_MISTAKES, Layout, Line
from houserule.syntax.rows import is_separator, split_row
from houserule.syntax.statements import Statements
from houserule.syntax.words import KINDS, NO_KIND, PREFIXES, any_of

_T = TypeVar("_T")

_HEAD = re.compile(
    rf"(?:{any_of(PREFIXES)}\s+)*({any_of(KINDS | {'extends'})})?\s*",
    re.IGNORECASE,
)
_INNER_NAME = re.compile(
    rf"^[ \t]++(?:{any_of(PREFIXES)} +)*(?:{any_of(KINDS)}|(?!{any_of(NO_KIND)})\w+) +(\w+)", re.M
)


class Declarations(Statements):
    def __init__(self, layout: Layout, unread: dict[int, Line]) -> None:
        super().__init__(layout, unread)
        self._docs = layout.docs
        self._spoilt = False

    def read(self, file: Part, lines: list[Line]) -> list[nodes.Declaration]:
        """What one declaration's lines declare: one thing, or with `extends` one for each base."""
        part = file.children[0]
        if part.kind == "extends":
            return [self._base(base.children[0]) for base in part.children]
        declaration = self._attempt(self._declaration, part)
        if declaration is None or self._spoilt or self._unread:
            return self.broken(lines)
        return [declaration]

    def broken(self, lines: list[Line]) -> list[nodes.Declaration]:
        """It stands for the names that it seems to declare: its own, and those in a member."""
        head = lines[0]
        found = cast(re.Match[str], _HEAD.match(head.text))
        kind = found[1] and found[1].lower()
        name = self._name_at(head, found.end()) if kind and kind != "extends" else None
        if kind is None and (guess := re.compile(r"\w+\s+(?=\w)").match(head.text, found.end())):
            name = self._name_at(head, guess.end())
        span, names = Span(self.source, head.start, lines[-1].end), [name]
        if member := head.kind and MEMBER_HEAD.match(head.text):
            inner = (each[1] for each in _INNER_NAME.finditer(span.text))
            names = [nodes.Name(each, span=span) for each in (_word(member["name"]), *inner)]
        return [nodes.Broken(kind, each, span=span) for each in names]

    def _each(self, build: Callable[[Part], _T], parts: list[Part]) -> tuple[_T, ...]:
        """Parts that a declaration cannot do without. A mistake in one does not hide the next."""
        built = [self._attempt(build, part) for part in parts]
        self._spoilt |= any(each is None for each in built)
        return tuple(each for each in built if each is not None)

    def _where(self, part: Part) -> dict[str, Any]:
        return {"span": self.span(part), "doc": self._docs.get(part.start, "")}

    def _base(self, word: Part) -> nodes.Extends:
        return nodes.Extends(word.words[0].strip('"'), word.kind == "PATH", span=self.span(word))

    def _declaration(self, part: Part) -> nodes.Declaration:
        if part.kind == "language":
            return nodes.Language(self.number(part.children[0]), span=self.span(part))
        if part.kind == "private":
            return self._private(part)
        if part.kind == "hook":
            return self._hook(part)
        if part.kind == "rename":
            *owner, old, new = map(self._key, part.children)
            return nodes.Rename(owner[0] if owner else None, old, new, **self._where(part))
        if part.kind == "migration":
            inner = self._each(self._declaration, part.children[1:])
            return nodes.Migration(self._key(part.children[0]), inner, **self._where(part))
        if part.children[0].kind == "MEMBER":
            return self._member(part)
        is_value = part.kind in ("setting", "track", "define", "question", "situation")
        name = (self.new_value if is_value else self.name)(part.children[0])
        words: list[Any] = part.words
        where = self._where(part)
        named = {**where, "replaces": words[0] == "replace"}
        match part.kind, part.children[1:]:
            case "setting", [type_, value]:
                return nodes.Setting(name, self.type(type_), self.expression(value), **named)
            case "track", [type_, value]:
                first, internal = self.expression(value), "internal" in words
                return nodes.Track(name, self.type(type_), first, internal, **named)
            case "enum", values:
                return nodes.Enum(name, tuple(map(self.name, values)), **named)
            case "fields", fields if "event" in words:
                internal = "internal" in words
                return nodes.Event(name, self._each(self._field, fields), internal, **named)
            case "fields", fields:
                kind = nodes.Record if "record" in words else nodes.Entity
                return kind(name, self._each(self._field, fields), **named)
            case "define" | "situation", [parameters, value]:
                made = nodes.Define if part.kind == "define" else nodes.Situation
                return made(name, self._parameters(parameters), self.expression(value), **named)
            case "rule", rest:
                return nodes.Rule(name, **self._rule(*rest), **named)
            case "step", [event, hints, when]:
                order = self._hinted(hints, "ahead_of"), self._hinted(hints, "behind")
                phase, test = words[-1], self.clause(when)
                return nodes.Step(name, phase, self.name(event), *order, test, **named)
            case "modifier", [entity, field, value]:
                place = self.name(entity), self.name(field)
                return nodes.Modifier(name, *place, self.expression(value), **named)
            case "kind", rest:
                at = next(index for index, each in enumerate(rest) if each.kind == "parameter")
                for word in name, *map(self.name, rest[:at]):
                    if word.text.lower() in NO_KIND:
                        message = f"`{word.text}` is a word of the language, so it opens no block"
                        raise Invalid(message, word.span, "choose another name for the kind")
                return nodes.Kind(
                    name,
                    tuple(map(self.name, rest[:at])),
                    self._field(rest[at]),
                    tuple(map(self.expression, rest[at + 1].children)),
                    self._each(self._field, rest[at + 2 :]),
                    **named,
                )
            case "alias", [event]:
                return nodes.Alias(name, self.name(event), **named)
            case "blow", [event, *body]:
                default = "default" in words
                return nodes.Blow(name, self.name(event), default, self._block(body), **named)
            case "threshold", [event, crossing, unless, when]:
                value, level = map(self.expression, crossing.children)
                return nodes.Threshold(
                    name,
                    self.name(event),
                    value,
                    crossing.words[0],
                    level,
                    tuple(map(self.name, unless.children)) if unless else (),
                    self.clause(when),
                    **named,
                )
            case "table", [record, key, grid]:
                dice = self.clause(key) if key.children else None
                keyed: Any = "dice" if key.children else key.words[1]
                rows = self._grid(grid)
                return nodes.Table(name, self._named_in(record), keyed, dice, rows, **named)
            case "prompt", [parameters, to, text, *replies]:
                answers = replies[0].kind == "answer"
                return nodes.Prompt(
                    name,
                    self._parameters(parameters),
                    self.clause(to),
                    self.expression(text),
                    () if answers else self._each(self._option, replies),
                    self._answer(replies[0]) if answers else None,
                    internal="internal" in words,
                    **named,
                )
            case "question", [value]:
                return nodes.Question(name, self.expression(value), **named)
            case "section", [title, *topics]:
                told = tuple(map(self.name, topics))
                return nodes.Section(name, self.expression(title), told, **named)
            case "spelling", [near] if "else" in words:
                return nodes.Spelling(name, None, (), self.name(near), **where)
            case "spelling", [pattern, *fixed]:
                given = self.arguments(fixed[-1] if fixed else None)
                return nodes.Spelling(name, self.expression(pattern), given, None, **where)
            case "set_default", [value]:
                return nodes.SetDefault(name, self.expression(value), **where)
            case "amend_fields", fields:
                return nodes.AmendFields(words[1], name, self._each(self._field, fields), **where)
            case "amend_enum", values:
                return nodes.AmendEnum(name, tuple(map(self.name, values)), **where)
            case "amend_table", [grid]:
                return nodes.AmendTable(name, self._grid(grid), **where)
            case "amend_prompt", changes:
                options = [each for each in changes if each.kind == "option"]
                removed = tuple(self.name(each) for each in changes if each.kind != "option")
                return nodes.AmendPrompt(name, self._each(self._option, options), removed, **where)
            case "remove", _:
                return nodes.Remove(words[1], name, **where)
        raise AssertionError(part.kind)

    def _key(self, word: Part) -> nodes.Name:
        name = self.name(word)
        return replace(name, text=name.text.strip('"'))

    def _private(self, part: Part) -> nodes.Declaration:
        """What no other ruleset can see cannot be sent or set from outside either."""
        inner: Any = self._declaration(part.children[0])
        if inner.replaces:
            cure = "take `private` out: a replacement is seen by whoever saw the old one"
            raise Invalid("a replacement cannot be private", self.span(part), cure)
        hidden = {"internal": True} if isinstance(inner, nodes.Track | nodes.Event) else {}
        made: nodes.Declaration = replace(inner, private=True, **hidden, **self._where(part))
        return made

    def _rule(
        self, trigger: Part, hints: Part | None, when: Part | None, body: Part
    ) -> dict[str, Any]:
        ahead_of, behind = self._hinted(hints, "ahead_of"), self._hinted(hints, "behind")
        event, *step = map(self.name, trigger.children)
        return {
            "phase": trigger.words[0],
            "event": event,
            "step": step[0] if step else None,
            "ahead_of": ahead_of[0] if ahead_of else None,
            "behind": behind[0] if behind else None,
            "also_ahead_of": ahead_of[1:],
            "also_behind": behind[1:],
            "when": self.clause(when),
            "body": self._block([body]),
        }

    def _member(self, part: Part) -> nodes.Member | nodes.Remove:
        kind, word, *parts = part.children
        name, title = self._member_name(word)
        if part.kind == "remove":
            return nodes.Remove(self.name(kind).text, name, **self._where(part))
        own: dict[str, list[Part]] = {"entry": [], "held": [], "state": [], "unhook": []}
        inner: list[Part] = []
        for each in parts:
            own.get(each.kind, inner).append(each)
        if own["held"][1:]:
            cure = "join the two conditions with `or`"
            raise Invalid("a member has one `held when`", self.span(own["held"][1]), cure)
        given: set[str] = set()
        for entry in (self.name(each.children[0]) for each in own["entry"]):
            # A line that was mended, to read on, has a stand-in for its name.
            if entry.text in given and entry.span.text.lower() == entry.text.lower():
                twice = Diagnostic(f"`{entry.text}` is given twice", entry.span, "keep one of them")
                self._diagnostics.append(twice)
            given.add(entry.text)
        return nodes.Member(
            name,
            self.name(kind),
            title,
            "amend" in part.words,
            self._each(self._entry, own["entry"]),
            self.clause(own["held"][0].children[0]) if own["held"] else None,
            self._each(self._field, own["state"]),
            tuple(self._trigger(each.children[0]) for each in own["unhook"]),
            self._each(self._declaration, inner),
            replaces="replace" in part.words,
            **self._where(part),
        )

    def _member_name(self, word: Part) -> tuple[nodes.Name, str]:
        """Its name in small letters, and how it is shown if that is otherwise."""
        written = word.words[0] if word.kind == "PATH" else self.new_value(word).text
        name = nodes.Name(_word(written), span=self.span(word))
        if "@" in written or not any(map(str.isalnum, written)):
            raise Invalid("this cannot be a name", name.span, "write words, without any `@`")
        if word.kind == "PATH":
            return name, written.strip('"').strip()
        return name, "" if written == name.text else spoken(written)

    def _entry(self, part: Part) -> nodes.Entry:
        name, value = part.children
        return nodes.Entry(self.name(name), self.expression(value), **self._where(part))

    def _trigger(self, part: Part) -> nodes.Name:
        event = ".".join(self.name(each).text for each in part.children)
        return nodes.Name(f"{part.words[0]} {event}", span=self.span(part))

    def _hook(self, part: Part) -> nodes.Hook:
        trigger, holder, *rest = part.children
        names: list[nodes.Name | None] = [*map(self.name, holder.children if holder else ())]
        field, who = [*([None] if holder and "for" in holder.words else []), *names, None, None][:2]
        return nodes.Hook(
            self._trigger(trigger),
            **self._rule(trigger, *rest),
            field=field,
            holder=who,
            replaces="replace" in part.words,
            **self._where(part),
        )

    def _named_in(self, clause: Part | None) -> nodes.Name | None:
        return None if clause is None else self.name(clause.children[0])

    def _hinted(self, hints: Part | None, kind: str) -> tuple[nodes.Name, ...]:
        given = [hint for hint in hints.children if hint.kind == kind] if hints else []
        return tuple(self.name(rule) for hint in given for rule in hint.children)

    def _parameters(self, part: Part | None) -> tuple[nodes.Field, ...]:
        return self._each(self._field, part.children) if part else ()

    def _field(self, part: Part) -> nodes.Field:
        name, *middle, default = part.children[:4]
        starts_at = [self.name(each) for each in part.children[4:] if each]
        holder = self.name(middle.pop(0)) if part.kind == "computed" else None
        type_, choices, *_ = *middle, None
        return nodes.Field(
            self.new_value(name) if part.kind == "parameter" else self.name(name),
            self.type(type_),
            self.clause(choices),
            self.clause(default),
            "internal" in part.words or "private" in part.words,
            "replace" in part.words,
            "private" in part.words,
            "cumulative" in part.words,
            holder,
            *starts_at,
            **self._where(part),
        )

    def _option(self, part: Part) -> nodes.Option:
        name, text, when, *body = part.children
        return nodes.Option(
            self.name(name),
            self.expression(text),
            self.clause(when),
            self._block(body),
            "default" in part.words,
            "replace" in part.words,
            **self._where(part),
        )

    def _answer(self, part: Part) -> nodes.Answer:
        name, type_, allowed, default, *body = part.children
        low = high = choices = None
        if allowed is not None and allowed.kind == "bounds":
            low, high = map(self.expression, allowed.children)
        else:
            choices = self.clause(allowed)
        return nodes.Answer(
            self.new_value(name),
            self.type(type_),
            low,
            high,
            choices,
            self.clause(default),
            self._block(body),
            **self._where(part),
        )

    def _grid(self, part: Part) -> nodes.Grid | nodes.GridFile:
        if part.kind == "grid_file":
            path = part.children[0]
            return nodes.GridFile(path.words[0].strip('"'), span=self.span(path))
        header, *rows = (
            nodes.Row(split_row(self.span(row)), span=self.span(row)) for row in part.children
        )
        if not header.cells or is_separator(header.cells):
            cure = "start with a row of headings, such as `| roll | effect |`"
            raise Invalid("this table has no headings", header.span, cure)
        columns = []
        for index, cell in enumerate(header.cells):
            try:
                columns.append(parse_column(cell, self.limits, key=index == 0))
            except Invalid as mistake:
                self._diagnostics += mistake.diagnostics
                self._spoilt = True
                if len(self._diagnostics) > MOST_MISTAKES:
                    break
        kept = (
            row
            for row in rows
            if any(cell.text for cell in row.cells) and not is_separator(row.cells)
        )
        span = Span(self.source, header.span.start, part.end)
        return nodes.Grid(tuple(columns), tuple(kept), span=span)


def _word(name: str) -> str:
    return slug(name.strip('"“”'))
