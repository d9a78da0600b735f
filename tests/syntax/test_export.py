import dataclasses
import json

import jsonschema
import pytest

from houserule import bundled
from houserule.diagnostics import Source
from houserule.syntax import nodes
from houserule.syntax.export import problems, to_json
from houserule.syntax.parser import parse

SCHEMA = json.loads((bundled.folder("schemas") / "ruleset.schema.json").read_bytes())


def ruleset(file):
    return json.loads(json.dumps({"language": 1, "name": "test", "files": [to_json(file)]}))


def kinds(value):
    if isinstance(value, tuple):
        return {kind for item in value for kind in kinds(item)}
    if not isinstance(value, nodes.Node):
        return set()
    parts = (getattr(value, f.name) for f in dataclasses.fields(value) if f.name != "span")
    return {type(value)} | kinds(tuple(parts))


def test_a_declaration_exports_with_its_places(parsed):
    assert to_json(parsed("## Half.\ndefine x = -none")) == {
        "file": "test.house",
        "declarations": [
            {
                "line": 2,
                "column": 1,
                "define": {
                    "doc": "Half.",
                    "name": "x",
                    "replaces": False,
                    "parameters": [],
                    "value": {
                        "line": 2,
                        "column": 12,
                        "unary": {
                            "operator": "-",
                            "operand": {"line": 2, "column": 13, "constant": None},
                        },
                    },
                },
            }
        ],
    }


def test_every_kind_of_node_fits_the_schema(everything):
    file, _ = parse(Source("test.house", everything.text + "rule r on e:\n  let x =\nevent @\n"))
    classes = {each for each in vars(nodes).values() if dataclasses.is_dataclass(each)}
    assert kinds(file) == classes - {nodes.Node, nodes.Documented, nodes.Named}
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    jsonschema.validate(ruleset(file), SCHEMA)
    assert problems(ruleset(file)) == []


@pytest.mark.slow
def test_the_bundled_rules_fit_the_schema():
    for path in bundled.folder("rulesets").rglob("*.house"):
        file, _ = parse(Source(path.name, path.read_text("utf-8")))
        assert problems(ruleset(file)) == [], path


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"operator": "+"', '"operator": "%"'),
        ('"binary"', '"ternary"'),
        ('"left"', '"lift"'),
        ('"phase": "on", ', ""),
        ('"constant": 1', '"constant": "1"'),
        ('"constant": 1', '"constant": 1, "name": "x"'),
        ('"line": 2', '"line": 0'),
        ('"parts": ["a"', '"parts": [3'),
        ('"language": 1', '"language": 2'),
    ],
)
def test_the_schema_refuses_a_tree_that_no_file_gives(parsed, old, new):
    text = json.dumps(ruleset(parsed('rule r on e:\n  say "a{1 + b}"')))
    assert old in text
    changed = json.loads(text.replace(old, new))
    assert problems(changed)
    assert not jsonschema.Draft202012Validator(SCHEMA).is_valid(changed)


def test_the_deepest_file_validates(parsed):
    ifs = "".join(f"{' ' * n}if a:\n" for n in range(1, 17))
    file = parsed(f"rule r on e:\n{ifs}{' ' * 17}say {'f(' * 100}1{')' * 100}")
    assert problems(ruleset(file)) == []
