"""What the Write view can ask for. Each part is imported when it is first wanted."""

from houserule.documents.text import clean, decode
from houserule.errors import Error
from houserule.linker.linker import Linked, link
from houserule.web.dispatcher import Reply, Routes, decoded
from houserule.web.drafts import Draft
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText


class WritingRoutes:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.routes: Routes = {
            "complete": self._complete,
            "hover": self._hover,
            "contents": self._contents,
            "contents/change": self._change,
            "manual": self._manual,
            "text": self._text,
        }

    def _complete(self, draft: Draft, name: str, before: str, after: str) -> Reply:
        from houserule.web.writing.assistance import completions

        return completions(self._folder, draft, name, before, after)

    def _hover(self, draft: Draft, name: str, before: str, after: str) -> Reply:
        from houserule.web.writing.assistance import hover

        return hover(self._folder, draft, name, before, after)

    def _contents(self, draft: Draft, script: ScenarioText | None = None) -> Reply:
        from houserule.web.writing.contents import listing

        return listing(self._folder, self._linked(draft, script))

    def _change(self, draft: Draft, key: str, script: ScenarioText | None = None) -> Reply:
        from houserule.web.writing.contents import change

        return change(self._linked(draft, script), key)

    def _manual(self, page: str) -> Reply:
        from houserule.web.writing import manual

        return manual.page(page)

    def _text(self, name: str, data: str) -> Reply:
        """A dropped file, read as one on disk would be."""
        return {"text": clean(decode(decoded(data), name))}

    def _linked(self, draft: Draft, script: ScenarioText | None) -> Linked:
        """With the scenario's add-ons, if those can be told."""
        try:
            return link(draft.read(self._folder, script.addons(self._folder) if script else ()))
        except Error:
            return draft.linked(self._folder)
