"""Uses the workbench as a first visitor would, to fill the cache and to learn what it imports."""

import json
from pathlib import Path
from typing import Any

from houserule import cache
from houserule.odds.report.comparison import Column
from houserule.web.drafts import Draft
from houserule.web.folder import Folder
from houserule.web.questions import EXAMPLE
from houserule.web.scenarios import ScenarioText
from houserule.web.site.answering import answerer
from houserule.web.study import Asking, Study


def rehearse() -> None:
    answer = answerer("/tmp")

    def call(route: str, **body: Any) -> Any:
        reply = json.loads(answer(route, json.dumps(body)))
        assert not reply.get("failed"), reply
        return reply

    example = call("opening")["example"]
    # The cache takes only what has been saved, and finds it again by its content.
    Path("/tmp/houserule", example["name"]).write_text(example["text"], "utf-8")
    draft: dict[str, Any] = {"rules": example["name"], "unsaved": {}}
    script = {"text": (EXAMPLE / "party.yaml").read_text("utf-8")}
    call("check", draft=draft)
    call("colours", text=example["text"])
    call("encounters", draft=draft, tried=[])
    call("encounter", draft=draft, script=script)
    call("encounter/presets", draft=draft, script=script)
    call("contents", draft=draft, script=script)
    call("complete", draft=draft, name=draft["rules"], before=example["text"], after="")
    call("manual", page="tutorial.md")
    call("archive", unsaved={})
    known: dict[object, list[Column]] = {}
    folder = Folder(Path("/tmp/houserule"))
    list(Study(folder, Draft(**draft), ScenarioText(**script), Asking(), known).steps())
    for key, columns in known.items():
        cache.remember(key, columns.copy)
    call("odds/start", draft=draft, script=script, asking={})
    call("table/begin", draft=draft, cast=script, journal="", dice="roll")
