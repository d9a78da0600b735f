"""The files that an editor has open, and one check of each ruleset that they belong to."""

from pathlib import Path

from houserule.checker.context import Blank
from houserule.diagnostics import Diagnostic
from houserule.lsp.analysis import Analysis, View, Where, analyse, preset_mistakes, root_of


class Documents:
    """Any open file counts as unsaved text, but only a rule file brings its ruleset in."""

    def __init__(self) -> None:
        self.texts: dict[Where, str] = {}
        self.rule_files: set[Where] = set()
        self._analyses: dict[Where, Analysis] = {}
        self._in_presets: dict[Where, tuple[Diagnostic, ...]] = {}

    def edit(self, where: Where, text: str) -> None:
        self.texts[where] = text
        if where not in self.rule_files:
            self.reread()
        # A missing base leaves no trace in `read`, and may be the file that has just appeared.
        self._analyses = {
            root: analysis
            for root, analysis in self._analyses.items()
            if where not in analysis.read and not analysis.checked.linked.incomplete
        }

    def close(self, where: Where) -> None:
        self.texts.pop(where, None)
        self.rule_files.discard(where)
        self.reread()

    def reread(self) -> None:
        """Something on disk may have changed."""
        self._analyses.clear()
        self._in_presets.clear()

    def view(self, where: Where) -> View | None:
        return self._checked(where)[1].view(where) if where in self.rule_files else None

    def trial(self, where: Where, text: str, blank: Blank) -> View | None:
        """The file as it would be with that text."""
        return analyse(self._root(where), {**self.texts, where: text}, blank).view(where)

    def findings(self, where: Where) -> tuple[Analysis, list[Diagnostic]]:
        """Every mistake in the ruleset of an open rule file."""
        root, analysis = self._checked(where)
        if root not in self._in_presets:
            self._in_presets[root] = preset_mistakes(analysis)
        return analysis, [*analysis.checked.diagnostics, *self._in_presets[root]]

    def _checked(self, where: Where) -> tuple[Where, Analysis]:
        root = self._root(where)
        return root, self._analysis(root)

    def _root(self, where: Where) -> Where:
        """A manifest that speaks of a file without listing it does not make it a part."""
        root = root_of(where)
        if root == where or not isinstance(root, Path):
            return where
        folder = self._analysis(root)
        return root if where in folder.read or not folder.checked.linked.layers else where

    def _analysis(self, root: Where) -> Analysis:
        if root not in self._analyses:
            self._analyses[root] = analyse(root, self.texts)
        return self._analyses[root]
