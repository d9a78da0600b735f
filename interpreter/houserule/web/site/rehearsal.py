"""Uses the workbench as a first visitor would, to fill the cache and to learn what it imports."""

import json
from pathlib import Path
from typing import Any

from houserule import bundled
from houserule.web.site.answering import answerer


def rehearse() -> None:
    answer = answerer("/tmp", lambda _: None)

    def call(route: str, **body: Any) -> Any:
        reply = json.loads(answer(route, json.dumps(body)))
        assert not (isinstance(reply, dict) and reply.get("failed")), reply
        return reply

    name, text = "./my-rules.house", call("files/start")["example"]
    # The cache takes only what has been saved, and finds it again by its content.
    Path("/tmp/houserule", name).write_text(text, "utf-8")
    draft: dict[str, Any] = {"rules": name, "unsaved": {}}
    script = {"text": (bundled.folder("rulesets") / "example" / "party.yaml").read_text("utf-8")}
    call("files/look", stamps={name: None})
    call("writing/check", draft=draft)
    call("writing/colours", text=text)
    call("contents/listing", draft=draft, script=script)
    call("assistance/complete", draft=draft, name=name, before=text, after="")
    call("encounter/listing", revision="")
    call("encounter/fitting", draft=draft, last=None, tried=[])
    call("encounter/palette", draft=draft, script=script)
    call("encounter/members", draft=draft, script=script)
    call("encounter/parties", draft=draft, script=script)
    # Only compiled rules and modules are cached. The figures are worked out anew for each visitor.
    question = {"draft": draft, "script": script}
    while call("odds/work", question=question)["stage"] in ("sharpening", "reaching"):
        pass
    call("archives/changed")
    call("manual/page", name="tutorial.md")
