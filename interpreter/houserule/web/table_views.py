"""What the Table shows: to the game master, and to the players."""

import re
from typing import Any

from houserule.errors import Error, Refused
from houserule.ir import types
from houserule.names import spoken
from houserule.runtime.outputs import Prompt
from houserule.scenarios.descriptions import Describer
from houserule.session import cards, rolls, turns
from houserule.session.actions import Offer, offers
from houserule.session.audience import without_numbers
from houserule.session.scene import Scene
from houserule.session.session import Session
from houserule.transcript.transcript import Line
from houserule.web import forms
from houserule.web.dispatcher import Reply

# An evening's play is in the journal. The page shows the end of it.
_MOST_EPISODES = 60
# What a cure says to programmers, and what it says here.
_CURES = {
    r"go (ahead|on without it) with `force=True`": "go on anyway",
    r"give the add-on where it is now": "put the add-on back",
    r"give the newcomer another id.*": "give the newcomer another name",
    r".*\{\"\w+\":.*|add one, as in.*": "",
}


def game_masters(session: Session) -> Reply:
    scene, plan = session.scene, session.plan
    episodes = session.story.episodes[-_MOST_EPISODES:]
    acting = None if session.prompt else scene.acting
    view = {
        "title": session.story.title,
        "rules": " + ".join([session.rules.name, *(e.name for e in session.rules.compiled.addons)]),
        "seed": session.game.seed,
        "dice": session.dice,
        "standing": turns.standing(session),
        "cards": [card.to_json() for card in cards.cards(session)],
        "tracks": [": ".join(each) for each in cards.tracks(session, zeros=True)],
        "events": forms.events(session.game),
        "prompt": session.prompt and _prompt(session, session.prompt),
        "episodes": [_lines(*each.lines, *dict.fromkeys(each.why)) for each in episodes],
        "can": {"back": session.can_take_back, "redo": session.can_redo},
        "plan": {
            "next": plan.next,
            "auto": plan.auto if plan.next else None,
            "end": plan.end,
            "actions": bool(plan.actions),
            "players": bool(plan.player),
        },
        "fighting": bool(scene.order),
        "over": scene.is_over,
        "acting": scene.acting,
        "actions": [_offer(session, e) for e in offers(scene, acting) if e.action.by]
        if acting
        else [],
    }
    warnings = (each.message for each in session.warnings)
    return view | {"notes": [*session.notes, *warnings, *scene.faults]}


def players(session: Session) -> Reply:
    scene, prompt = session.scene, session.prompt
    episodes = session.story.episodes[-_MOST_EPISODES:]
    secrets = session.rules.compiled.for_play.secrets
    plan = session.plan
    open_turns = not any(
        cards.reads_secret(session, e) for e in (plan.order, plan.acting, plan.over)
    )
    view: Reply = {
        "standing": turns.standing(session) * (not secrets or open_turns),
        "cards": [card.to_json() for card in cards.cards(session, players=True)],
        "episodes": [_lines(*each.seen) for each in episodes if each.seen],
        "asked": "",
    }
    if prompt and prompt.to and not prompt.secret and not scene.is_game_masters(prompt.to):
        view["asked"] = f"{session.name(prompt.to)}: {_for_players(session, scene, prompt)}"
    return view


def sheet(session: Session, id: str) -> Reply:
    """All that can be done from one card."""
    scene = session.scene
    card = next(each for each in cards.cards(session) if each.id == id)
    main = {"name", session.plan.side, session.plan.player, *card.fields}
    return {
        "actions": [_offer(session, each) for each in offers(scene, id)],
        "controls": forms.correction(session.game, id, main),
    }


def newcomer(session: Session) -> Reply:
    """The form for adding someone. A preset needs none of its controls."""
    plan, rules = session.plan, session.rules
    fields = plan.entity.fields if plan.entity else {}
    needed = [name for name, each in fields.items() if each.default is None and name != "name"]
    names = list(dict.fromkeys([*needed, *plan.newcomer]))
    event = {"event": "enter"} | ({"entity": plan.entity.name} if plan.entity else {})
    controls = forms.asked(session.game, event, names)
    return {
        "presets": [spoken(each) for each in rules.presets],
        "controls": [each | {"needed": each["name"] in needed} for each in controls],
    }


def refusal(session: Session | None, error: Error) -> Reply:
    why = session.why() if session and isinstance(error, Refused) else []
    return {"refusal": str(Error(error.text, cure=cure(error))), "why_refused": _lines(*why)}


def cure(error: Error) -> str:
    text = error.cure
    for pattern, words in _CURES.items():
        text = re.sub(pattern, words, text)
    return text


def _for_players(session: Session, scene: Scene, prompt: Prompt) -> str:
    if prompt.kind == "roll":
        return f"roll {rolls.in_words(prompt.dice or '')} ({rolls.purpose(session, prompt)})."
    text = without_numbers(prompt.text, scene) if scene.plan.player else prompt.text
    return " ".join([text, " · ".join(each.text for each in prompt.options)])


def _offer(session: Session, offer: Offer) -> Reply:
    action = offer.action
    declared = session.rules.program.events.get(action.event)
    is_list = bool(
        declared and offer.aims and isinstance(declared.fields[action.to or ""].type, types.ListOf)
    )
    return {
        "label": offer.label,
        "name": action.event,
        "filled": forms.as_filled(offer.event),
        "own": action.by is not None,
        "aim": offer.aims and {"field": action.to, "most": action.most, "list": is_list},
        "targets": offer.targets,
        "blows": offer.blows,
        "controls": forms.asked(session.game, offer.event, action.asks),
    }


def _prompt(session: Session, prompt: Prompt) -> Reply:
    reply = prompt.to_json()
    reply["who"] = session.name(prompt.to) if prompt.to else "Game master"
    if prompt.kind == "roll":
        roll = rolls.Roll.of(session, prompt)
        handful = [[die.lowest, die.highest] for die in roll.handful or ()] or None
        about = {"words": roll.words, "handful": handful, "is_face": roll.is_face}
        return reply | {"roll": about | {"purpose": rolls.purpose(session, prompt)}}
    describer = Describer(session.rules)
    docs = {each.name: each.doc for each in session.rules.program.prompts[prompt.name].options}
    for option in reply["options"]:
        option["effect"] = " ".join(describer.for_players(docs.get(option["name"], "")).split())
    return reply


def _lines(*lines: Line) -> list[dict[str, Any]]:
    return [
        {"text": rolls.in_words(e.text) if e.style == "roll" else e.text, "style": e.style}
        for e in lines
    ]
