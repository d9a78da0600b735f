"""The files of a new ruleset: one small rule that works on any base, and a scenario for it.

Under the rule come changes to the base's own settings, tables and prompts, written as comments.
Each works as it stands once its `# ` marks are taken off.
"""

import json
import textwrap
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import count

import yaml

from houserule.game.ruleset import Ruleset
from houserule.ir.types import FLAG
from houserule.linker.about import LANGUAGE_VERSION
from houserule.linker.files import MANIFEST
from houserule.linker.linker import Linked
from houserule.lsp import quoting
from houserule.names import listed, spoken
from houserule.syntax import nodes

SCENARIO = "tests/first.yaml"

_RULES = """\
## {title}: say here what these rules are for.
{extends}
# A first house rule, to change or to replace with your own. {scenario} plays it.

## How often fortune has smiled.
track {lucky_breaks}: number = 0

event {try_luck}

## On a 5 or a 6, something goes the party's way.
rule {roll_for_luck} on {try_luck}:
    say "The party tries its luck."
    roll {luck} = d6
    if {luck} >= 5:
        say "Fortune smiles."
        add 1 to {lucky_breaks}
"""

_SCENARIO = """\
# `houserule test` plays these events, checks each `expect`, and compares the story that they tell
# with the transcript beside this file.
title: Fortune smiles once
{hints}events:
  - event: {try_luck}
    rolls: {{{luck}: 4}}
    expect:
      - {lucky_breaks} is 0
  - event: {try_luck}
    rolls: {{{luck}: 5}}
    expect:
      - {lucky_breaks} is 1
"""


@dataclass(frozen=True)
class Base:
    linked: Linked
    rules: Ruleset
    # What follows `extends`: a bundled name, or a path from the new folder in quotes.
    reference: str

    @property
    def names(self) -> set[str]:
        return {name for _, name in self.linked.entries}


def files(name: str, base: Base | None) -> dict[str, str]:
    """Each file's text, by its path in the folder."""
    title = spoken(name).replace("-", " ")
    title = title[:1].upper() + title[1:]
    own = ("lucky_breaks", "try_luck", "roll_for_luck", "luck")
    names = {word: _unused(word, base.names if base else ()) for word in own}
    extends = f"extends {base.reference}\n" if base else ""
    rules = _RULES.format(title=title, extends=extends, scenario=SCENARIO, **names)
    manifest = {
        "name": name,
        "title": title,
        "version": "0.1.0",
        "language": LANGUAGE_VERSION,
        **({"credit": f"Built on {base.rules.name}."} if base else {}),
        "rules": [f"{name}.house"],
    }
    return {
        MANIFEST: yaml.safe_dump(manifest, sort_keys=False, allow_unicode=True),
        f"{name}.house": rules + (_ideas(base) if base else ""),
        SCENARIO: _SCENARIO.format(hints=_scenario_hints(base.rules) if base else "", **names),
    }


def _unused(word: str, taken: Container[str]) -> str:
    """The base may itself have begun as these files."""
    return next(name for n in count(1) if (name := f"{word}_{n}" if n > 1 else word) not in taken)


def _ideas(base: Base) -> str:
    ideas = ["\n".join(quoting.comment(quoting.laid_out(lines))) for lines in _changes(base)]
    lead = "# To try one of the changes below, take the `# ` off the start of its lines."
    return "".join(f"\n{each}\n" for each in (lead, *ideas)) if ideas else ""


def _changes(base: Base) -> Iterator[list[str]]:
    """One of each kind. The nearer a table or prompt is to the top, the likelier it matters."""
    linked, program = base.linked, base.rules.program
    distance = {layer: index for index, layer in enumerate(reversed(linked.layers))}
    for name, setting in program.settings.items():
        if setting.type == FLAG:
            yield [f"set {name} to {'no' if base.rules.settings[name] else 'yes'}"]
            break
    tables = sorted(linked.each(nodes.Table), key=lambda entry: distance[entry.layer])
    for table in tables[:1]:
        header, _, row, *_ = quoting.table_rows(table, program)
        yield [f"amend table {table.node.name.text}:", f"    {header}", f"    {row}"]
    prompts = [entry for entry in linked.each(nodes.Prompt) if entry.node.options]
    for prompt in sorted(prompts, key=lambda entry: distance[entry.layer])[:1]:
        option = _unused("something_else", prompt.parts)
        yield [
            f"amend prompt {prompt.node.name.text}:",
            f'    option {option} "Something else":',
            '        say "The game master decides."',
        ]
    for event in _input_events(base.rules)[:1]:
        yield [
            f"rule {_unused('remark', base.names)} after {event}:",
            '    say "The crowd murmurs."',
        ]


def _scenario_hints(rules: Ruleset) -> str:
    hints = []
    if events := _input_events(rules):
        hints += textwrap.wrap(f"Other events to play: {listed(events, 'and')}.", 96)
    if rules.presets:
        preset = json.dumps(next(iter(rules.presets)), ensure_ascii=False)
        hints += ["Those who take part go in a cast:", f"cast: {{someone: {{from: {preset}}}}}"]
    return "".join(f"# {hint}\n" for hint in hints)


def _input_events(rules: Ruleset) -> list[str]:
    return list(rules.program.inputs)
