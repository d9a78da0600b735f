"""A game as the game master or the players see it, in plain data that any front end can show."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from houserule.ir.effects import Reads
from houserule.ir.program import Field
from houserule.names import spoken
from houserule.runtime.outputs import Prompt
from houserule.scenarios.descriptions import Describer
from houserule.session import rolls
from houserule.session.actions import Button, buttons
from houserule.session.audience import veiled_prompt
from houserule.session.cards import Card, Cards, Detail, are_rows
from houserule.session.controls import Control, Filled, as_filled, as_text
from houserule.session.forms import EventName, Form, events
from houserule.session.history import Dice
from houserule.session.session import Session
from houserule.session.turns import standing
from houserule.transcript.transcript import Line
from houserule.transcript.wording import Wording

# An evening's play is in the journal. A view has the end of it.
_MOST_EPISODES = 60


@dataclass(frozen=True)
class Pick:
    """An option of a prompt, with what its documentation says that it does."""

    name: str
    text: str
    effect: str


@dataclass(frozen=True)
class Waiting:
    """The prompt that the game waits on. `to` is an id, or None for the game master."""

    to: str | None
    who: str
    text: str
    options: list[Pick]
    secret: bool = False
    default: str = ""
    low: int | None = None
    high: int | None = None
    # For a roll: each die's lowest and highest face, if the number of dice is fixed.
    faces: list[list[int]] | None = None
    # The roll's total is the face of one die, so that there is nothing to add up.
    is_face: bool = False


@dataclass(frozen=True)
class Screen:
    """What lies behind the game master's screen."""

    rules: str
    seed: int
    dice: Dice
    notes: list[str]
    tracks: list[Detail]
    events: list[EventName]
    # The event that was last undone, as its form would hold it.
    undone: tuple[str, Filled] | None
    can_take_back: bool
    can_redo: bool
    fighting: bool
    over: bool
    # The events that pass the turn, play one, and end a fight.
    next: str | None
    auto: str | None
    end: str | None
    has_actions: bool
    # What those whom the game master runs are called, if the rules tell them from players.
    others: str | None


@dataclass(frozen=True)
class GameView:
    standing: str
    cards: list[Card]
    episodes: list[list[Line]]
    prompt: Waiting | None
    # What whoever is acting can do.
    actions: list[Button]
    screen: Screen | None


@dataclass(frozen=True)
class Sheet:
    """All that can be done from one card: its actions, and a correction of any field."""

    actions: list[Button]
    controls: list[Control]
    filled: Filled


def masters_view(session: Session) -> GameView:
    cards, plan, prompt = Cards(session), session.plan, session.prompt
    scene, episodes = cards.scene, session.story.episodes[-_MOST_EPISODES:]
    shown = list(cards)
    can_act = scene.acting and not prompt and not scene.is_over
    actions = [each for each in buttons(scene, scene.acting or "") if each.own] if can_act else []
    screen = Screen(
        rules=" + ".join([session.rules.name, *(e.name for e in session.rules.compiled.addons)]),
        seed=session.game.seed,
        dice=session.dice,
        notes=[*session.notes, *(each.message for each in session.warnings), *scene.faults],
        tracks=tracks(session),
        events=events(session.rules.program),
        undone=_undone(session),
        can_take_back=session.can_take_back,
        can_redo=session.can_redo,
        fighting=bool(scene.order),
        over=scene.is_over,
        next=plan.next,
        auto=plan.auto if plan.next else None,
        end=plan.end,
        has_actions=bool(plan.actions),
        others=plan.others if plan.player else None,
    )
    told = [worded(session, *each.lines, *dict.fromkeys(each.why)) for each in episodes]
    heading = standing(session) or session.story.title or ""
    waiting = _waiting(session, prompt, session.name) if prompt else None
    return GameView(heading, shown, told, waiting, actions, screen)


def players_view(session: Session) -> GameView:
    cards, plan, prompt = Cards(session, players=True), session.plan, session.prompt
    is_open = cards.is_open(plan.order, plan.round, plan.acting, plan.over, plan.winner)
    told = [worded(session, *e.seen) for e in session.story.episodes[-_MOST_EPISODES:] if e.seen]
    waiting = None
    if prompt and prompt.to and not prompt.secret and not cards.scene.is_game_masters(prompt.to):
        waiting = _waiting(session, veiled_prompt(prompt, cards.scene), session.open_name)
        waiting = replace(waiting, default="", low=None, high=None)
    heading = standing(session, players=True) if is_open else ""
    return GameView(heading, list(cards), told, waiting, [], None)


def sheet(session: Session, id: str) -> Sheet:
    cards, form = Cards(session), Form(session.game, "override")
    gauges, changing, given = cards.fields(id)
    shown = [*gauges, *gauges.values(), *changing, *given]
    main = {each.name for each in shown if isinstance(each, Field) and not are_rows(each.type)}
    main |= {"name", session.plan.side or "", session.plan.player or ""}
    controls = [replace(each, main=each.name in main) for each in form.fill({"id": id})[1:]]
    filled = as_filled(controls, cards.scene.entities[id])
    return Sheet(list(buttons(cards.scene, id)), controls, filled)


def tracks(session: Session) -> list[Detail]:
    """One line has no room for those that are zero."""
    wording, values, plan = Wording(session.name), session.game.state["tracks"], session.plan
    # The line that says how the fight stands has these already.
    told = {read for each in (plan.round, plan.winner) if each for read in Reads()(each.expression)}
    found = []
    for name, track in session.rules.program.tracks.items():
        if not track.internal and track not in told and values[name] not in (None, []):
            text = wording.value(values[name], track.type)
            found.append(Detail(spoken(name), "fact", [text], text if values[name] else ""))
    lasting = (str(each) for each in session.game.durations if each.entity is None)
    return found + [Detail("for now", "fact", [each], each) for each in lasting]


def worded(session: Session, *lines: Line) -> list[Line]:
    """With the manifest's names for dice."""
    names = session.plan.dice
    return [
        replace(e, text=rolls.in_words(e.text, names)) if e.style == "roll" else e for e in lines
    ]


def _undone(session: Session) -> tuple[str, Filled] | None:
    event = session.undone
    if event is None or event["event"] in (session.plan.next, session.plan.auto, "enter"):
        return None
    form = Form(session.game, event["event"])
    form.event |= event
    return form.name, form.filled


def _waiting(session: Session, prompt: Prompt, name: Callable[[str], str]) -> Waiting:
    who = name(prompt.to) if prompt.to else "Game master"
    waiting = Waiting(prompt.to, who, prompt.text, [], prompt.secret, "", prompt.low, prompt.high)
    if prompt.kind == "roll":
        roll = rolls.Roll.of(session, prompt)
        faces = [[die.lowest, die.highest] for die in roll.handful or ()]
        text = f"{rolls.purpose(session, prompt, name)}: {roll.words}"
        return replace(waiting, text=text, faces=faces, is_face=roll.is_face)
    describe = Describer(session.rules).for_players
    docs = {each.name: each.doc for each in session.rules.program.prompts[prompt.name].options}
    options = [
        Pick(each.name, each.text, " ".join(describe(docs.get(each.name, "")).split()))
        for each in prompt.options
    ]
    return replace(waiting, options=options, default=as_text(prompt.default))
