import json


def test_a_clean_ruleset_passes(cli):
    result = cli("check", "giving-quarter")
    assert (result.status, result.out, result.err) == (0, "giving-quarter: no mistakes\n", "")


def test_mistakes_go_to_standard_error_and_fail(cli, write):
    result = cli("check", write({"r.house": "define a = b\ndefine c = 1 + yes\n"}))
    assert (result.status, result.err.count("error: ")) == (1, 2)
    assert result.out.endswith("2 errors\n")


def test_a_warning_does_not_fail(cli, write):
    result = cli("check", write({"r.house": "setting a: number = 1\n"}))
    assert (result.status, result.err[:8]) == (0, "warning:")


def test_json_gives_each_mistakes_place_and_cure(cli, write):
    path = write({"r.house": "define half = 1\ndefine a = hlaf\n"})
    result = cli("check", path, "--format", "json")
    [found] = json.loads(result.out)
    assert result.status == 1
    assert (found["file"], found["line"], found["column"]) == (str(path), 2, 12)
    assert (found["severity"], found["fix"]) == ("error", "half")


def test_what_cannot_be_read_or_used_exits_with_2(cli, tmp_path):
    assert cli("check", tmp_path / "gone.house").status == 2
    assert cli("check", tmp_path).status == 2
    assert cli("check", "srd-5e", "--set", "nothing=1").status == 2
    assert cli("chek").err == "error: there is no command `chek`\n  did you mean `check`?\n"


def test_a_manifest_tells_of_a_roll_that_only_a_base_makes(cli, write, tmp_path):
    base = "entity boxer:\n    wind: number\nevent hit\nrule land on hit:\n    roll force = d6\n"
    (tmp_path / "base").mkdir()
    (tmp_path / "base/base.house").write_text(base)
    (tmp_path / "base/ruleset.yaml").write_text(
        "{name: base, rules: [base.house], table: {tells: [force]}}"
    )
    assert cli("check", write({"r.house": 'extends "base"\n'})).status == 0
    for roll, status in ("force", 0), ("froce", 1):
        manifest = f"{{name: r, rules: [r.house], table: {{tells: [{roll}]}}}}"
        (tmp_path / "ruleset.yaml").write_text(manifest)
        assert cli("check", tmp_path).status == status
