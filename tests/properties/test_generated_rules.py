"""What holds for every ruleset that checks, tried on random ones."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from random import Random
from typing import get_args

import pytest
from effort import SEEDS, tries
from hypothesis import assume, event, given, note
from random_members import rules_for
from random_rules import CAST
from twin import Failed, Twin, words

import houserule
from houserule.diagnostics import Source
from houserule.ir import code, effects, walk
from houserule.runtime.showing import shown
from houserule.syntax.export import to_json
from houserule.syntax.formatter import format_source
from houserule.syntax.parser import parse

pytestmark = pytest.mark.filterwarnings("error::SyntaxWarning")

# Division by zero, an index or key that is not there, impossible dice, or a limit.
LISTED_FAILURES = re.compile(
    r"division by zero|there is no item|an empty list|nothing in the list is called|has no row"
    r"|dice|no highest total|the limit on"
)
LIMITS = houserule.Limits(steps=20_000, prompts=30, nested_events=12)


@dataclass
class Played:
    outputs: list = field(default_factory=list)
    # Each an option's place, a value or None; and a note.
    replies: list = field(default_factory=list)
    refusal: houserule.Refused | None = None

    def of_kind(self, kind):
        return [each for each in self.outputs if each.kind == kind]


def loaded(load, rules):
    """The largest number can be added to constant dice, which checking already turns down."""
    try:
        return load(rules, limits=LIMITS)
    except houserule.CheckFailed as error:
        assume(not all("the limit on number" in each.message for each in error.diagnostics))
        raise


def started(rules, **options):
    game = rules.start(7, **options)
    for id, fields in CAST.items():
        game.send({"event": "enter", "id": id, **fields})
    return game


def play(game, sent, random):
    played = Played()
    try:
        step = game.send(sent)
        while prompt := step.prompt:
            played.outputs += step.outputs
            if random.random() < 0.3:
                reply = choice = None
            elif prompt.options:
                reply = random.randrange(len(prompt.options))
                choice = prompt.options[reply].name
            elif isinstance(prompt.default, str):
                reply = choice = "axe"
            else:
                reply = choice = random.randint(
                    prompt.low or 0, 3 if prompt.high is None else prompt.high
                )
            played.replies.append((reply, random.choice((None, "So."))))
            step = game.answer(choice, played.replies[-1][1])
        played.outputs += step.outputs
    except houserule.Refused as refusal:
        played.refusal = refusal
        played.outputs = [each for each in refusal.trace if isinstance(each, houserule.Output)]
    return played


def story(outputs):
    for each in outputs:
        match each.kind:
            case "event" | "threshold":
                yield "event", each.name
            case "roll":
                yield "roll", each.name, each.total, each.by
            case "prompt":
                yield "prompt", each.text, each.to
            case "say":
                yield "say", each.text


def script(played):
    rolls, answers = defaultdict(list), defaultdict(list)
    for roll in played.of_kind("roll"):
        rolls[roll.name].append({"faces": roll.faces})
    for each in played.of_kind("answer"):
        answers[each.name].append(
            {"choice": None if each.default else each.choice, "note": each.note}
        )
    return {"rolls": rolls, "answers": answers}


def in_words(game):
    for id, entity in game._world.entities.items():
        for part in entity.declared.fields.values():
            yield id, part.name, shown(part.type, getattr(entity, f"f{part.index}"), 10**9)
    for index, track in enumerate(game.rules.program.tracks.values()):
        yield None, track.name, shown(track.type, getattr(game._world.tracks, f"f{index}"), 10**9)


def twin_in_words(twin):
    for id, being in twin.beings.items():
        for part in being.kind.fields.values():
            yield id, part.name, words(being[part.index], part.type)
    for track in twin.program.tracks.values():
        yield None, track.name, words(twin.values[track], track.type)


def hold_to_every_promise(rules, events, random):
    try:
        game, explained, scripted = started(rules), started(rules, explain=True), started(rules)
    except houserule.Refused as refusal:
        assert LISTED_FAILURES.search(refusal.text)
        return
    twin = Twin(rules.program)
    for id, fields in CAST.items():
        twin.enter(id, fields)
    for sent in events:
        before, seed = game.save(), random.random()
        played, again = play(game, sent, Random(seed)), play(explained, sent, Random(seed))
        faces = [roll.faces for roll in again.of_kind("roll")]
        event(f"an event is {'refused' if played.refusal else 'accepted'}")
        if refusal := played.refusal:
            assert refusal.text == "Refused." or LISTED_FAILURES.search(refusal.text)
            assert refusal.span is not None
            # Only the count of tries may differ, which gives the next event fresh dice.
            assert game.save() | {"tries": None} == before | {"tries": None}
            assert again.refusal is not None
            if "the limit on" not in refusal.text:
                assert again.refusal.text == refusal.text
                with pytest.raises(Failed):
                    twin.send(sent, faces, again.replies)
            continue
        assert (again.refusal, again.outputs) == (None, played.outputs)
        step = scripted.send(sent | script(played))
        assert (step.prompt, step.unused, step.outputs) == (None, (), played.outputs)
        assert game.state == explained.state == scripted.state
        twin.send(sent, faces, played.replies)
        assert list(story(played.outputs)) == twin.story
        assert list(in_words(game)) == list(twin_in_words(twin))
        json.dumps([each.to_json() for each in played.outputs])
        saved = game.save()
        game = rules.resume(json.loads(json.dumps(saved)))
        assert game.save() == saved
        undone = rules.resume(saved)
        undone.undo()
        assert undone.save() == before


@pytest.mark.slow
@tries(60, 1500)
@given(SEEDS)
def test_a_well_typed_ruleset_checks_and_plays_as_its_twin_does(seed):
    made = rules_for(seed, random := Random(seed))
    note(made.base)
    rules = loaded(houserule.load_text, made.base)
    hold_to_every_promise(rules, [made.event() for _ in range(5)], random)


@tries(15, 300)
@given(SEEDS)
def test_a_variant_of_a_ruleset_keeps_the_same_promises(tmp_path_factory, seed):
    made, folder = rules_for(seed, random := Random(seed)), tmp_path_factory.mktemp("variant")
    note(f"{made.base}\n# The variant\n{made.variant}")
    (folder / "base.house").write_text(made.base, encoding="utf-8")
    (folder / "top.house").write_text(f'extends "base.house"\n{made.variant}', encoding="utf-8")
    rules = loaded(houserule.load, folder / "top.house")
    hold_to_every_promise(rules, [made.event() for _ in range(5)], random)


@pytest.mark.slow
@tries(120, 5000)
@given(SEEDS)
def test_a_ruleset_with_slips_is_turned_down_or_else_is_sound(seed):
    made = rules_for(seed, random := Random(seed), slips=0.004)
    note(made.base)
    try:
        rules = houserule.load_text(made.base, limits=LIMITS)
    except houserule.CheckFailed:
        event("turned down")
        return
    hold_to_every_promise(rules, [made.event() for _ in range(5)], random)


def without_places(tree):
    if isinstance(tree, dict):
        return {k: without_places(v) for k, v in tree.items() if k not in ("line", "column")}
    return [without_places(each) for each in tree] if isinstance(tree, list) else tree


def tree_of(text):
    file, mistakes = parse(Source("rules.house", text))
    assert not mistakes
    return without_places(to_json(file))


@tries(15, 300)
@given(SEEDS)
def test_formatting_keeps_the_tree_and_settles_at_once(seed):
    made = rules_for(seed, Random(seed))
    text = (made.base + made.variant).replace("    ", "\t").replace(", ", " ,")
    neat = format_source(Source("rules.house", text))
    assert tree_of(neat) == tree_of(text)
    assert format_source(Source("rules.house", neat)) == neat


def test_the_random_rules_reach_every_statement_and_operation():
    left = {*get_args(code.Operation), *get_args(code.Expression), *get_args(code.Statement)}
    left -= {code.Choose, code.Note, code.Charge, "id"}  # Only lowering makes these,
    left -= {code.Let, code.Fused, code.Spawn, "expect"}  # and only optimising or staging these.
    for seed in range(100):
        checked = houserule.load_text(rules_for(seed, Random(seed)).base).program
        for body in (body for owner in checked.owners for body in effects.bodies(owner)):
            for statement in walk.statements(body):
                parts = [p for each in walk.expressions(statement) for p in walk.parts(each)]
                left -= {
                    *map(type, (statement, *parts)),
                    *(vars(p).get("operation") for p in parts),
                }
        if not left:
            break
    assert not left
