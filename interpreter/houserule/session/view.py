"""A game as the game master or the players see it, in plain data that any front end can show."""

from dataclasses import dataclass, replace

from houserule.ir.effects import Reads
from houserule.ir.program import Field
from houserule.names import spoken
from houserule.runtime.outputs import Prompt
from houserule.runtime.privacy import has_private_terms, public_prompt
from houserule.scenarios.descriptions import Describer
from houserule.session import rolls
from houserule.session.actions import Button, buttons, general, offers
from houserule.session.cards import Card, Cards, Detail, are_rows
from houserule.session.controls import Control, Filled, as_filled, as_text
from houserule.session.forms import EventName, Form, events
from houserule.session.history import Dice
from houserule.session.scene import Scene
from houserule.session.seats import ONLOOKERS, Seat
from houserule.session.session import Session
from houserule.session.turns import standing
from houserule.transcript.transcript import Line
from houserule.transcript.wording import Wording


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
    # What the rules will add to it.
    bonus: int = 0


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
    # Those that are about nobody in particular.
    actions: list[Button]
    # What those whom the game master runs are called, if the rules tell them from players.
    others: str | None


@dataclass(frozen=True)
class GameView:
    standing: str
    cards: list[Card]
    # Those who take turns, while a fight is under way.
    order: list[str]
    episodes: list[list[Line]]
    # What this seat is asked. Those who only watch see what a player is asked in the open.
    prompt: Waiting | None
    waiting_for: str | None
    # What a player can do, or for the game master whoever is acting.
    actions: list[Button]
    # The event with which a player can end their turn.
    passes: str | None
    screen: Screen | None
    # A roll that everyone is making as a fight begins, and that this player has yet to be asked.
    coming: str | None = None


@dataclass(frozen=True)
class Sheet:
    """All that can be done from one card: its actions, and a correction of any field."""

    actions: list[Button]
    controls: list[Control]
    filled: Filled


def view_of(seat: Seat) -> GameView:
    return _masters_view(seat) if seat.is_master else _players_view(seat)


def _masters_view(seat: Seat) -> GameView:
    session = seat.session
    cards, plan, prompt = Cards(seat), session.plan, session.prompt
    scene, shown = cards.scene, list(cards)
    acting = None if prompt else scene.acting
    actions = [button for _, button in offers(scene, acting)] if acting else []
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
        actions=[] if prompt else general(scene),
        others=plan.others if plan.player else None,
    )
    told = [worded(session, *each.lines) for each in session.story.recent]
    heading = standing(session, scene) or session.story.title or ""
    waiting = _waiting(seat, prompt) if prompt else None
    return GameView(
        heading, shown, scene.order, told, waiting, seat.waiting_for, actions, None, screen
    )


def _players_view(seat: Seat) -> GameView:
    session, cards = seat.session, Cards(seat)
    scene, asked = cards.scene, session.prompt
    waiting = _waiting(seat, seat.prompt) if seat.prompt else None
    is_open = asked and asked.to and not asked.secret and not scene.is_game_masters(asked.to)
    if seat.id == ONLOOKERS and asked and is_open and not has_private_terms(asked):
        waiting = replace(_waiting(seat, public_prompt(asked)), default="", low=None, high=None)
    return GameView(
        standing=standing(session, scene),
        cards=list(cards),
        order=scene.order,
        episodes=[worded(session, *each.seen) for each in session.story.recent if each.seen],
        prompt=waiting,
        waiting_for=seat.waiting_for,
        actions=[] if asked else seat.buttons(scene),
        passes=scene.plan.next if seat.can_pass(scene) and not asked else None,
        screen=None,
        coming=spoken(asked.name) if asked and _is_coming(seat, scene, asked) else None,
    )


def _is_coming(seat: Seat, scene: Scene, asked: Prompt) -> bool:
    episode = seat.session.story.episodes[-1]
    is_start = episode.event["event"] == scene.plan.next and not scene.acting
    rollers = {each.get("by") for each in episode.of("roll") if each["name"] == asked.name}
    is_shared = is_start and asked.kind == "roll" and not asked.secret
    return is_shared and seat.id not in {ONLOOKERS, asked.to, *rollers}


def sheet(session: Session, id: str) -> Sheet:
    cards, form = Cards(Seat(session, None)), Form(session.game, "override")
    gauges, changing, given = cards.fields(id)
    shown = [*gauges, *gauges.values(), *changing, *given]
    main = {each.name for each in shown if isinstance(each, Field) and not are_rows(each.type)}
    # Whatever the order is sorted by is at hand.
    sorting = Reads()(session.plan.order.expression) if session.plan.order else ()
    main |= {each.name for each in sorting if isinstance(each, Field)}
    main |= {"name", session.plan.side or "", session.plan.player or ""}
    controls = [replace(each, main=each.name in main) for each in form.fill({"id": id})[1:]]
    filled = as_filled(controls, cards.scene.entities[id])
    return Sheet(list(buttons(cards.scene, id)), controls, filled)


def tracks(session: Session) -> list[Detail]:
    """One line has no room for those that are zero."""
    wording, values = Wording(session.name), session.game.state["tracks"]
    found, told = [], session.plan.heading
    for name, track in session.rules.program.tracks.items():
        if not track.internal and track not in told and values[name] not in (None, []):
            text = wording.value(values[name], track.type)
            found.append(Detail(spoken(name), "fact", [text], text if values[name] else ""))
    return found + [Detail("for now", "fact", [e], e) for e in session.scene.lasting(None)]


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


def _waiting(seat: Seat, prompt: Prompt) -> Waiting:
    session = seat.session
    name = session.name if seat.is_master else session.open_name
    who = name(prompt.to) if prompt.to else "Game master"
    waiting = Waiting(prompt.to, who, prompt.text, [], prompt.secret, "", prompt.low, prompt.high)
    if prompt.kind == "roll":
        roll = rolls.Roll.of(session, prompt, players=not seat.is_master)
        faces = [[die.lowest, die.highest] for die in roll.handful or ()]
        text = f"{rolls.purpose(session, prompt, name)}: {roll.words}"
        return replace(waiting, text=text, faces=faces, is_face=roll.is_face, bonus=roll.bonus)
    describe = Describer(session.rules).for_players
    docs = {each.name: each.doc for each in session.rules.program.prompts[prompt.name].options}
    options = [
        Pick(each.name, each.text, " ".join(describe(docs.get(each.name, "")).split()))
        for each in prompt.options
    ]
    return replace(waiting, options=options, default=as_text(prompt.default))
