"""Older saves under rules that say, by `rename` and `migration`, how they map to the new shape."""

import copy
import io
import json
import re

import pytest

import houserule
from houserule import CheckFailed, Limits, Unreadable
from houserule.diagnostics import Source
from houserule.rpc import Server
from houserule.session.session import Session
from houserule.syntax.formatter import format_source

RULES = """\
setting bonus: number = 0
enum mood: calm, cross
record scar:
    place: text
    deep: flag = no
table arms by name:
    | name  | damage: dice |
    | club  | 1d4          |
    | sword | 1d8          |
entity fighter:
    grit: number = 20
    moods: list of mood = []
    arm: arms = club
    foe: fighter or none
    scars: list of scar = []
    knacks: list of knack = []
entity door:
    ajar: flag = no
kind knack(who: fighter) in who.knacks:
    taught_by: fighter or none = none
knack feint
track noise: number = 0
event tick:
    whose: fighter
    pace: mood = calm
event sting:
    victim: fighter
    feeling: mood
event hit:
    attacker: fighter
    target: fighter
    using: arms = attacker.arm
default blow jab on hit
blow lunge on hit
rule wound on hit:
    roll damage = using.damage + bonus by attacker
    subtract damage from target.grit
    subtract 1 from attacker.grit until the 2nd tick(whose: target, pace: calm)
    add 1 to noise until next tick
    set target.foe to attacker
    add feint with (taught_by: attacker) to target.knacks
    add scar(place: "arm", deep: yes) to target.scars
    do sting(victim: target, feeling: cross) at next tick(whose: attacker)
    ask react(who: target)
    ask react(who: attacker)
rule stung on sting:
    add feeling to victim.moods
prompt react(who: fighter) to who:
    "Well?"
    option shrug "Shrug"
    option rage "Rage":
        add cross to who.moods until next tick(whose: who)
"""
CHANGED = "the rules have changed since this game was saved"
HIT = {"event": "hit", "attacker": "ann", "target": "bob", "blow": "lunge", "using": "sword"}
EVENTS = [
    {"event": "enter", "id": "ann", "arm": "sword", "grit": 30},
    {"event": "enter", "id": "bob", "knacks": ["feint"], "moods": ["cross"]},
    {"event": "enter", "id": "cy"},
    {"event": "enter", "id": "gate", "entity": "door", "ajar": True},
    HIT | {"attacker": "cy", "answers": {"react": ["rage", "shrug"]}},
    {"event": "override", "id": "cy", "grit": 7},
    {"event": "leave", "id": "cy"},
    HIT | {"answers": {"react": ["rage", "rage"]}},
    HIT,
]
RENAMES = [
    ("fighter.", "grit", "vigour"), ("", "noise", "clamour"), ("track ", "noise", "clamour"),
    ("", "bonus", "edge"), ("mood.", "cross", "livid"), ("mood.", "calm", "serene"),
    ("scar.", "deep", "wide"), ("arms.", "sword", "sabre"), ("knack.", "feint", "ruse"),
    ("knack ", "feint", "ruse"), ("knack.", "taught_by", "tutor"), ("fighter.", "moods", "humours"),
    ("", "fighter", "hero"), ("", "door", "portal"), ("", "hit", "strike"), ("", "tick", "beat"),
    ("", "sting", "smart"), ("tick.", "whose", "actor"), ("sting.", "victim", "burnt"),
    ("hit.", "using", "wielding"), ("hit.", "lunge", "thrust"), ("", "react", "respond"),
    ("react.", "rage", "fume"),
]  # fmt: skip
EVERY = {old: new for _, old, new in RENAMES}
EVERY_LINE = "".join(f"rename {at}{old} to {new}\n" for at, old, new in RENAMES)


def reworded(data, words):
    if not isinstance(data, str):
        return json.loads(reworded(json.dumps(data), words))
    return re.sub(r"\w+", lambda word: words.get(word[0], word[0]), data)


def played(text=RULES, words=None, waiting=True, **options):
    """The same game, in whichever words."""
    words = words or {}
    rules = houserule.load_text(reworded(text, words), reworded({"bonus": 1}, words), **options)
    game = rules.start(seed=3)
    for event in reworded(EVENTS if waiting else EVENTS[:-1], words):
        game.send(event)
    if waiting:
        game.answer(reworded("rage", words))
    return game


def stored(game):
    return json.loads(json.dumps(game.save(), sort_keys=True))


def states(game):
    """Every state that `undo` leads to."""
    found = [(game.state, game.durations)]
    while game.state["entities"]:
        game.undo()
        found.append((game.state, game.durations))
    return found


def edited(*pairs, add="", text=RULES):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text + add


@pytest.fixture(scope="module")
def waiting():
    return stored(played())


@pytest.fixture(scope="module")
def saved():
    return stored(played(waiting=False))


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        *((f"rename {at}{old} to {new}\n", {old: new}) for at, old, new in RENAMES),
        (EVERY_LINE, EVERY),
        ("rename fighter.pluck to vigour\nrename fighter.grit to pluck\n", {"grit": "vigour"}),
    ],
    ids=lambda each: "-".join(each) if isinstance(each, dict) and len(each) == 1 else "",
)
def test_a_renamed_game_is_the_one_that_was_played_under_the_new_names(waiting, lines, words):
    given, text = copy.deepcopy(waiting), reworded(RULES, words)
    game, native = houserule.load_text(text + lines).resume(given), played(words=words)
    assert given == waiting
    assert game.notes[0] == CHANGED
    assert game.notes[1:] and all(each.startswith("migrated: ") for each in game.notes[1:])
    assert {**stored(game), "rules": None} == {**stored(native), "rules": None}
    assert game.rules.resume(stored(game)).notes == ()
    assert states(game) == states(native)


def test_the_note_names_what_was_renamed(saved):
    text = edited("grit", "vigour", "noise", "din")
    game = houserule.load_text(f"{text}rename fighter.grit to vigour\nrename noise to din").resume(
        saved
    )
    assert game.notes[1:] == (
        "migrated: `grit` of `fighter` is now `vigour`",
        "migrated: the track `noise` is now `din`",
    )


def test_an_old_name_can_be_used_again_or_taken_back(saved):
    text = edited("grit", "vigour", "    foe:", "    grit: number = 1\n    foe:")
    text += "rename fighter.grit to vigour\n"
    game = houserule.load_text(text).resume(saved)
    then = played(waiting=False).state["entities"]["ann"]["grit"]
    assert [game.state["entities"]["ann"][each] for each in ("vigour", "grit")] == [then, 1]
    assert houserule.load_text(text + "event later").resume(stored(game)).state == game.state

    lines = "rename fighter.grit to vigour\nrename fighter.vigour to grit\n"
    back = houserule.load_text(RULES + lines)
    assert back.resume(saved).notes == (CHANGED,)
    assert back.resume(stored(played(words={"grit": "vigour"}))).state == played().state


def test_a_rename_never_overwrites_a_value():
    both = stored(played(edited("    foe:", "    vigour: number = 1\n    foe:"), waiting=False))
    rules = houserule.load_text(edited("grit", "vigour", add="rename fighter.grit to vigour"))
    with pytest.raises(Unreadable, match="has no field `grit`"):
        rules.resume(both)


def test_a_rename_does_not_let_a_waiting_event_into_rules_that_do_otherwise(waiting):
    text = edited("grit", "vigour", "+ bonus", "+ bonus + 1", add="rename fighter.grit to vigour")
    with pytest.raises(Unreadable, match="replayed into other rules"):
        houserule.load_text(text).resume(waiting)


@pytest.mark.parametrize(
    ("line", "message", "cure"),
    [
        ("fighter.grit to vigour", "`fighter` has no `vigour`", "change the declaration"),
        ("fighter.pluck to gritt", "`fighter` has no `gritt`", "did you mean `grit`?"),
        ("figther.pluck to grit", "there is no entity, record", "did you mean `fighter`?"),
        ("pluck to grit", "there is no track, setting", "write `rename fighter.pluck to grit`"),
        ("track din to bonus", "there is no track `bonus`", "change the declaration"),
        ("mood.calm to cross", "there is still a value called `calm`", "take it out"),
        ("tick to sting", "there is still an event called `tick`", "take it out"),
        ("fighter.a to grit\nrename fighter.a to foe", "`a` is renamed twice", "keep one"),
        ("fighter.a to b\nrename fighter.b to a", "`fighter` has no `b`", "change the"),
        ("fighter.a to grit\nrename fighter.grit to foe", "both an old name and a new", "choose"),
        ("fighter.pluck grit", "`to` is missing", "add `to`"),
    ],
)
def test_a_mistaken_rename_is_reported_at_its_line(line, message, cure):
    with pytest.raises(CheckFailed) as failure:
        houserule.load_text(f"{RULES}rename {line}\n")
    first = failure.value.diagnostics[0]
    assert (message in first.message, cure in first.cure) == (True, True), first
    assert first.span.line > RULES.count("\n")


# `foe` has become a list, a scar's `deep` a number, and the mood `cross` a timed bonus.
RESHAPED = edited(
    "calm, cross", "calm, sore", "feeling: cross", "feeling: calm",
    "    foe: fighter or none\n", "    private foes: list of fighter = []\n    fury: number = 0\n",
    "set target.foe to attacker", "add attacker to target.foes",
    "deep: flag = no", "depth: number = 0", "deep: yes", "depth: 2",
    "add cross to who.moods", "add 2 to who.fury",
    "ajar: flag = no", "ajar: number",
)  # fmt: skip
MIGRATION = """\
migration "the great reform":
    rename door.ajar to was_ajar
    amend entity door:
        was_ajar: flag = no
    amend entity fighter:
        foe: fighter or none
    amend record scar:
        deep: flag = no
    amend enum mood: cross

    rule reform on migrate:
        for it in every door:
            set it.ajar to 45 if it.was_ajar else 0
        for who in every fighter:
            let foe = who.foe
            if foe is not none:
                add foe to who.foes
            set who.scars to [s with (depth: 2 if s.deep else 1) for s in who.scars]
            if cross in who.moods:
                add 2 to who.fury until next tick(whose: who)
                set who.moods to [m for m in who.moods where m is not cross]
"""
# Nothing is timed that names `cross`.
BEFORE = edited("feeling: cross", "feeling: calm", "moods until next tick(whose: who)", "moods")


@pytest.fixture(scope="module")
def before():
    return stored(played(BEFORE))


@pytest.fixture(scope="module")
def reshaped():
    return houserule.load_text(RESHAPED + MIGRATION)


def test_a_migration_fills_the_new_state_and_starts_durations(before, reshaped):
    game = reshaped.resume(before)
    assert game.notes == (CHANGED, "migrated: the great reform (`rules`)")
    assert (game.prompt.name, game.prompt.to) == ("react", "ann")
    game.undo()
    bob, gate = (game.state["entities"][id] for id in ("bob", "gate"))
    assert (bob["foes"], bob["moods"], bob["fury"], gate["ajar"]) == (["ann"], [], 2, 45)
    assert bob["scars"] == [{"place": "arm", "depth": 2}] * 2
    game.send({"event": "tick", "whose": "bob"})
    assert [game.state["entities"][id]["fury"] for id in ("ann", "bob")] == [2, 0]
    again = reshaped.resume(stored(game))
    assert (again.notes, again.state) == ((), game.state)


def test_a_waiting_event_must_come_to_the_same_prompt_and_tells_what_else_differs(before):
    harder = houserule.load_text(edited("+ bonus", "+ bonus + 1", text=RESHAPED + MIGRATION))
    assert harder.resume(before).notes[-1].endswith("`grit` of `bob` at another value than before")
    text = edited("react(who: attacker)", "react(who: target)", text=RESHAPED + MIGRATION)
    with pytest.raises(Unreadable, match="replayed into other rules"):
        houserule.load_text(text).resume(before)


def test_undo_leads_to_each_earlier_state_as_if_it_had_been_saved_then(before, reshaped):
    old, game = played(BEFORE), reshaped.resume(before)
    while old.state["entities"]:
        old.undo()
        game.undo()
        then = reshaped.resume(stored(old))
        assert (game.state, game.durations) == (then.state, then.durations)


def test_one_who_has_left_is_migrated_and_keeps_no_duration(reshaped):
    old = played(BEFORE, waiting=False)
    old.send({"event": "leave", "id": "ann"})
    game = reshaped.resume(stored(old))
    [ann] = (each for each in game.save()["state"]["entities"] if each["id"] == "ann")
    assert (ann["left"], ann["fields"]["moods"]) == (True, [])
    assert [each.entity for each in game.durations if "fury" in each.what] == ["bob"]


def test_a_migration_is_not_in_force_nor_run_for_a_save_of_the_new_shape(before, reshaped):
    assert "foe" not in reshaped.program.entities["fighter"].fields
    game = reshaped.resume(before)
    game.undo()
    later = houserule.load_text(edited("noise", "din", text=RESHAPED + MIGRATION))
    with pytest.raises(Unreadable, match="no track `noise`"):
        later.resume(stored(game))
    assert later.resume(stored(game), force=True).state["entities"] == game.state["entities"]


def test_a_change_of_type_alone_calls_for_the_migration(saved):
    migration = MIGRATION[: MIGRATION.index("    amend entity fighter")]
    migration += "    rule r on migrate:\n        for it in every door: set it.ajar to 45\n"
    rules = houserule.load_text(edited("ajar: flag = no", "ajar: number = 0", add=migration))
    assert rules.resume(saved).state["entities"]["gate"]["ajar"] == 45


@pytest.mark.parametrize(
    ("edit", "loss"),
    [
        (("m is not cross]", "yes]"), "`cross` is not a mood"),
        (
            ("        deep: flag = no", "        deep: number = 0", "if s.deep", "if s.deep > 0"),
            "`deep`",
        ),
        (
            ("    amend enum mood: cross\n", "", "cross in", "calm in", "not cross", "not calm"),
            "`cross`",
        ),
        (
            ("set it.ajar to 45 if it.was_ajar else 0", "say it.name"),
            "no saved value and no default",
        ),
    ],
)
def test_what_a_migration_leaves_behind_is_never_lost_in_silence(before, edit, loss):
    rules = houserule.load_text(RESHAPED + edited(*edit, text=MIGRATION))
    with pytest.raises(Unreadable, match=f"data would be lost.*{loss}"):
        rules.resume(before)
    assert [each for each in rules.resume(before, force=True).notes if loss in each]


def test_migrations_follow_each_other_and_a_variant_s_follow_its_base_s(write, tmp_path):
    write(
        {
            "old.house": "setting rate: number = 1\ntrack a: number = 3\ntrack x: number = 5\n",
            "base.house": """\
                track c: number = 0
                migration first:
                    setting rate: number = 1
                    track a: number = 0
                    rule one on migrate: set b to a * rate
                migration second:
                    track b: number = 0
                    rule two on migrate: set c to b + 1
                """,
            "mine.house": """\
                extends "base.house"
                track y: number = 0
                migration third:
                    track x: number = 0
                    rule one on migrate: set y to x * c
                """,
        }
    )
    saved = stored(houserule.load(tmp_path / "old.house", {"rate": 2}).start(1))
    game = houserule.load(tmp_path / "mine.house").resume(saved)
    assert game.state["tracks"] == {"c": 7, "y": 35}
    assert [each.split()[1] for each in game.notes[1:]] == ["first", "second", "third"]


def test_a_member_that_a_migration_adds_does_not_start_again(saved):
    rules = houserule.load_text(
        edited("foe", "rival")
        + """\
rule costly after knack_starts: subtract 100 from who.grit
migration m:
    amend entity fighter:
        foe: fighter or none
    rule r on migrate:
        for who in every fighter where who.foe is not none:
            add feint to who.knacks
            add feint to who.knacks until next tick
"""
    )
    old, new = played(waiting=False).state["entities"], rules.resume(saved).state["entities"]
    assert new["bob"]["grit"] == old["bob"]["grit"]
    assert new["bob"]["knacks"] == [*old["bob"]["knacks"], "feint", "feint"]


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ('require no else "Not so."', "Not so."),
        ("set noise to 1 / (noise - noise)", "division by zero"),
        ("repeat 999999 times: add 1 to noise", "too many steps"),
        ("for f in every fighter: do hit(attacker: f, target: f)", "neither roll nor ask"),
        ("say nonsense", "nonsense"),
    ],
)
def test_a_migration_that_fails_refuses_the_save_until_forced(before, statement, cause):
    text = f"{RESHAPED}{MIGRATION}        {statement}\n"
    rules = houserule.load_text(text, limits=Limits(steps=20_000))
    with pytest.raises(Unreadable, match=f"cannot be migrated.*{cause}"):
        rules.resume(before)
    assert "a migration has failed, and is left out" in rules.resume(before, force=True).notes


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("who.foes", "who.fos"), "did you mean `foes`"),
        (
            ("let foe = who.foe", "let foe = who.foe\n            roll x = d6"),
            "neither roll nor ask",
        ),
        (
            ("was_ajar: flag", "ajar: flag = no\n        was_ajar: flag"),
            "rename door.ajar to old_ajar",
        ),
        (("to was_ajar", "to were_ajar"), "did you mean `was_ajar`"),
        (("    amend enum", "    entity wall\n    amend enum"), "cannot declare an entity"),
        (("migration ", "migration idle:\n    define x = 1\nmigration "), "would never run"),
        (("rule reform on migrate:", "rule reform on migrate"), "`:`"),
    ],
)
def test_check_finds_a_mistake_in_a_migration(cli, tmp_path, edit, message):
    path = tmp_path / "rules.house"
    path.write_text(RESHAPED + edited(*edit, text=MIGRATION), "utf-8")
    result = cli("check", path)
    assert (result.status, message in result.out + result.err) == (1, True), result


def test_a_sound_migration_checks_and_is_laid_out(cli, tmp_path):
    (path := tmp_path / "rules.house").write_text(RESHAPED + MIGRATION, "utf-8")
    assert cli("check", path).status == 0
    untidy = MIGRATION.replace("    ", "  ").replace("door.ajar", "door . ajar")
    assert format_source(Source("m.house", untidy)) == MIGRATION


def junked(data):
    items = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in list(items):
        for junk in None, 7, "x(", [[]], {"name": []}:
            data[key] = junk
            yield
        data[key] = value
        if isinstance(value, dict | list):
            yield from junked(value)


@pytest.mark.slow
def test_junk_anywhere_gives_unreadable_or_a_game(before):
    text = reworded(RESHAPED + MIGRATION, {"grit": "vigour", "hit": "strike", "rage": "fume"})
    text += "rename fighter.grit to vigour\nrename hit to strike\nrename react.rage to fume\n"
    rules, spoilt, opened = houserule.load_text(text), copy.deepcopy(before), 0
    for _ in junked(spoilt):
        try:
            rules.resume(spoilt, force=True)
            opened += 1
        except Unreadable:
            pass
    assert opened > 100


def test_serve_resumes_an_older_save(before, reshaped):
    request = {"jsonrpc": "2.0", "id": 1, "method": "resume", "params": {"saved": before}}
    [reply] = Server(reshaped.start()).replies(io.BytesIO(json.dumps(request).encode()))
    result = json.loads(reply)["result"]
    assert result["notes"][1].startswith("migrated: ")
    assert result["prompt"]["name"] == "react"


@pytest.fixture
def evening(tmp_path, monkeypatch):
    """Keeps a journal under some rules, which are then edited."""
    monkeypatch.chdir(tmp_path)

    def keep(old, new):
        (path := tmp_path / "rules.house").write_text(old, "utf-8")
        rules = houserule.load(path, {"bonus": 1})
        with Session(
            rules, tmp_path / "game.jsonl", seed=3, dice="roll", source=str(path)
        ) as table:
            for event in EVENTS:
                table.send(event)
            table.answer("rage")
        path.write_text(new, "utf-8")
        return houserule.load(path), tmp_path / "game.jsonl"

    return keep


@pytest.mark.parametrize("flags", [(), ("--force",)])
def test_a_journal_is_played_on_and_undone_across_a_migration(evening, cli, monkeypatch, flags):
    evening(BEFORE, RESHAPED + MIGRATION)

    def play(text):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        result = cli("play", "rules.house", "--journal", "game.jsonl", *flags)
        assert result.status == 0, result
        return result.out + result.err

    first = play("shrug\ntick bob\n")
    assert "migrated: the great reform" in first
    assert "bob: +2 fury wears off" in first
    second = play("undo\nundo\nundo\ntick bob\n")
    assert ("migrated" in second, "bob is down to 0 fury, from 2." in second) == (False, True), (
        second
    )


def test_a_journal_s_past_events_follow_their_new_names(evening, cli):
    rules, journal = evening(RULES, reworded(RULES, EVERY) + EVERY_LINE)
    with Session(rules, journal, dice=None) as table:
        table.answer("shrug")
        ended = table.game.state
        table.take_back()
        table.redo()
        for step in *[table.undo] * 5, *[table.redo] * 5:
            step()
        assert table.game.state == ended
    assert cli("journal", journal, "--output", "night.yaml").status == 0
    text = (journal.parent / "night.yaml").read_text("utf-8")
    assert ("bob.vigour is" in text, "edge: 1" in text, "grit" in text) == (True, True, False)
    assert "the story is the same" in cli("journal", journal, "--against", "rules.house").out
