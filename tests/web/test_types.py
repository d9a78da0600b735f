from pathlib import Path


def test_the_pages_types_are_those_of_the_routes(bench):
    from houserule.web.typescript import declarations

    written = Path(__file__).parents[2] / ".ci" / "js" / "api.d.ts"
    cure = "run `python -m houserule.web.typescript > .ci/js/api.d.ts`"
    assert written.read_text("utf-8") == declarations() + "\n", cure
