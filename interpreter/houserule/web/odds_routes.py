"""What the Odds view can ask for. Each is passed to the analyst, wherever that runs."""

from operator import methodcaller

from houserule.web.analyst import Runner
from houserule.web.dispatcher import Reply, Routes
from houserule.web.drafts import Draft
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText
from houserule.web.study import Asking


class OddsRoutes:
    def __init__(self, folder: Folder, runner: Runner) -> None:
        self._folder, self._runner = folder, runner
        self.routes: Routes = {
            "odds": self._chart,
            "odds/start": self._start,
            "odds/more": self._more,
            "odds/example": self._example,
            "odds/report": self._report,
            "odds/stop": self._stop,
        }

    def _chart(
        self, draft: Draft, script: ScenarioText, expression: str, unscripted: bool
    ) -> Reply:
        self._runner.stop()
        return self._runner.run(methodcaller("chart", draft, script, expression, unscripted))

    def _start(self, draft: Draft, script: ScenarioText, asking: Asking) -> Reply:
        folder = self._folder
        stamps = folder.stamps([*draft.names(folder, script.addons(folder)), *script.presets()])
        return self._runner.run(methodcaller("start", draft, script, asking)) | {"stamps": stamps}

    def _more(self, job: int) -> Reply:
        return self._runner.run(methodcaller("more", job))

    def _example(self, job: int, column: int, question: str, values: list[str]) -> Reply:
        return self._runner.run(methodcaller("example", job, column, question, values))

    def _report(self, job: int) -> Reply:
        return self._runner.run(methodcaller("report", job))

    def _stop(self) -> Reply:
        self._runner.stop()
        return {}
