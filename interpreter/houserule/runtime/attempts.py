"""`do … if able`: a `require` that fails undoes only the event that was attempted."""

from collections.abc import Callable
from typing import Any

from houserule.runtime import sites
from houserule.runtime.faults import Unmet
from houserule.runtime.world import World


def attempt(g: World, event: Callable[..., Any], *given: Any) -> Any:
    """The event's final fields, or None."""
    mark = len(g.log)
    try:
        return event(g, *given)
    except Unmet:
        if any(type(entry[0]) is sites.Rolled and entry[2] for entry in g.log[mark:]):
            g.thrown_in = g.log
        _take_back(g, mark)
        return None


def _take_back(g: World, mark: int) -> None:
    """What nobody saw leaves the log, but for its reasons. A change that was seen is reversed."""
    log, shown = g.log, max(mark, g.script.shown if g.script else 0)
    sites.roll_back(g, log[shown:])
    log[shown:] = [each for each in log[shown:] if type(each[0]) in (sites.Explained, sites.Veil)]
    # Going back through the veils keeps each reversal as secret as the change was.
    unseen = sites.veils_in(log[shown:])
    if unseen:
        log.append((sites.Veil(-unseen),))
    for site, *entry in reversed(log[mark:shown]):
        if type(site) is sites.Veil:
            log.append((sites.Veil(-site.change),))
        elif type(site) is sites.Adjusted:
            log.append((site._replace(adds=not site.adds), *entry))
        elif type(site) in (sites.Changed, sites.Scratch):
            owner, old, new = entry
            back = site._replace(shows_old=True) if type(site) is sites.Changed else site
            log.append((back, owner, new, old))
            setattr(owner, site.slot, old)
