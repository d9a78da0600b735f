import json
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator
from referencing.exceptions import Unresolvable

from houserule import bundled
from houserule.diagnostics import Source
from houserule.documents.reading import read_document
from houserule.documents.schemas import problems, validate
from houserule.errors import Unreadable

GOOD = {"name": "grim", "rules": ["a.house"]}


def reported(text, name="manifest"):
    try:
        validate(read_document(Source("a.yaml", text)), name)
    except Unreadable as error:
        return [(each.span.line, each.message, each.cure) for each in error.diagnostics]
    return []


def test_the_manifest_schema_is_right_for_other_validators_too():
    schema = json.loads((bundled.folder("schemas") / "manifest.schema.json").read_bytes())
    Draft202012Validator.check_schema(schema)
    assert Draft202012Validator(schema).is_valid({**GOOD, "language": 1, "version": 1.5})
    assert not Draft202012Validator(schema).is_valid({**GOOD, "language": "one"})


def test_text_that_spells_a_number_counts_as_one_and_is_held_to_its_bounds():
    assert reported("name: 1984\nlanguage: 1\nlicense: MIT\nfiles: [a.house]") == []
    assert len(problems({**GOOD, "language": "0"}, "manifest")) == 1


@pytest.mark.parametrize("value", [1.0, True, "1.0", "one"])
def test_only_a_whole_number_is_an_integer(value):
    (found,) = problems({**GOOD, "language": value}, "manifest")
    assert "a whole number" in found


def test_every_problem_is_reported_once_with_its_line():
    assert reported("nmae: grim\ntitle: {a: b}\nrules:\n  - a.house\n  - [b]\n  - a.house") == [
        (1, "the manifest has no key `nmae`", "did you mean `name`?"),
        (
            2,
            "`title` should be text or a number, not a mapping",
            "if it is text with `: ` or brackets in it, put it in quotes",
        ),
        (
            5,
            "item 2 of `rules` should be a path from the ruleset's folder, not a list",
            "if it is text with `: ` or brackets in it, put it in quotes",
        ),
        (6, "`rules` has `a.house` twice", "keep one"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the manifest is empty"),
        ("name: grim", "the manifest needs `rules`"),
        ("name: grim\nrules: []", "`rules` is empty"),
        ("name: grim\nrules: [a]\nfiles: [b]", "the manifest has both `rules` and `files`"),
    ],
)
def test_a_problem_is_put_in_plain_words(text, message):
    assert [found for _, found, _ in reported(text)] == [message]


def test_a_slip_in_a_required_key_is_pointed_at():
    assert reported("events:\n  - target: osk\n    evnet: swing", "scenario") == [
        (3, "item 1 of `events` needs `event`", "did you mean `event`?")
    ]


def test_a_reference_is_never_followed_out_of_its_schema(tmp_path, monkeypatch):
    (tmp_path / "other.json").write_text("{}")
    schema = {"$schema": "", "$ref": (tmp_path / "other.json").as_uri()}
    (tmp_path / "outward.schema.json").write_text(json.dumps(schema))
    monkeypatch.setattr(bundled, "folder", lambda _: tmp_path)
    with pytest.raises(Unresolvable):
        problems({}, "outward")


def test_checking_leaves_the_schema_that_threads_share_as_it_was():
    assert problems({"events": []}, "scenario") == []
    written = (bundled.folder("schemas") / "scenario.schema.json").read_bytes()
    assert bundled.schema("scenario") == json.loads(written)


def test_a_clean_verdict_is_remembered_so_that_jsonschema_is_not_imported_again(tmp_path):
    script = """
import os, sys
os.environ["HOUSERULE_CACHE"] = sys.argv[1]
from houserule.diagnostics import Source
from houserule.documents import reading, schemas
schemas.validate(reading.read_document(Source("a", "{name: a, rules: [b]}")), "manifest")
print("jsonschema" in sys.modules)
"""
    command = [sys.executable, "-c", script, str(tmp_path / "cache")]
    assert [subprocess.check_output(command, text=True) for _ in range(2)] == ["True\n", "False\n"]


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        ({"answers": "disarm", "events": []}, "`{prompt: disarm}`"),
        ({"events": [{"event": "go", "answers": "disarm"}]}, "`{prompt: disarm}`"),
        ({"events": [{"event": "go", "answers": ["a", "b"]}]}, "`{prompt: …}`"),
        ({"events": [{"event": "go", "rolls": "15"}]}, "`{roll: 15}`"),
    ],
)
def test_a_value_given_without_its_name_is_shown_with_one(data, shown):
    (found,) = problems(data, "scenario")
    assert shown in found
