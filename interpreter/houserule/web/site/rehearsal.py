"""Uses the workbench as a first visitor would, to fill the cache and to learn what it imports."""

import json
from pathlib import Path
from typing import Any

from houserule import bundled
from houserule.web.questions import EXAMPLE
from houserule.web.site.answering import answerer


def rehearse() -> None:
    answer = answerer("/tmp")

    def call(route: str, **body: Any) -> Any:
        reply = json.loads(answer(route, json.dumps(body)))
        assert not reply.get("failed"), reply
        return reply

    example = call("opening")["example"]
    # The cache takes only what has been saved, and finds it again by its content.
    Path("/tmp/houserule", example["name"]).write_text(example["text"], "utf-8")
    draft = {"rules": example["name"], "unsaved": {}}
    script = {"text": (EXAMPLE / "party.yaml").read_text("utf-8")}
    for name in bundled.rulesets():
        call("check", draft={"rules": name, "unsaved": {}})
    call("check", draft=draft)
    call("colours", text=example["text"])
    call("encounters", draft=draft, tried=[])
    call("encounter", draft=draft, script=script)
    call("encounter/presets", draft=draft, script=script)
    call("contents", draft=draft, script=script)
    call("complete", draft=draft, name=draft["rules"], before=example["text"], after="")
    call("manual", page="tutorial.md")
    call("archive", unsaved={})
    call("odds/start", draft=draft, script=script, asking={})
