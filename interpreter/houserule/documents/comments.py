"""Finds the text that YAML takes for a comment: `name: Goblin #2` names a "Goblin"."""

import re

from houserule.diagnostics import Diagnostic, Source, Span

# A comment that is meant as one has a space after its `#`, and is more than a number.
_MEANT_AS_TEXT = re.compile(r"(?<=\S)[ \t]+(#(?:[^\s#].*| \d+[ \t]*$))", re.MULTILINE)


def lost_to_comments(source: Source) -> list[Diagnostic]:
    """Warnings only. A file that is not YAML gets its error from whatever reads it."""
    if not _MEANT_AS_TEXT.search(source.text):
        return []
    import yaml

    from houserule.documents.yaml_text import LOADER

    found = []
    try:
        for event in yaml.parse(source.text, LOADER):
            if type(event) is not yaml.ScalarEvent or event.style or not event.end_mark:
                continue
            lost = _MEANT_AS_TEXT.match(source.text, event.end_mark.index)
            # After a figure, as in `hp: 7 #wounded`, it can only be a comment.
            if lost and not re.fullmatch(r"[-+\dd. ]+|yes|no|true|false", event.value):
                found.append(_warning(event.value, Span(source, *lost.span(1))))
    except (yaml.YAMLError, ValueError, OverflowError):
        pass
    return found


def _warning(kept: str, lost: Span) -> Diagnostic:
    return Diagnostic(
        f"` #` starts a comment, so this value is {f'only `{kept}`' if kept else 'empty'}",
        lost,
        "to keep the rest, put the whole text in quotes",
        severity="warning",
    )
