from typing import Any

from django.http import HttpRequest

from rulesets.core.changes.command import Perform
from rulesets.core.fights import odds as rules
from tabletop.api.fights import FIGHT
from tabletop.api.kit.callers import by, by_and_key
from tabletop.api.kit.routes import Answers, AnswersAndDice, Done, In, Out, Routes
from tabletop.api.kit.shapes import Entry, Question, entry
from tabletop.encounters.viewpoint import FightId
from tabletop.services.fights import attacks, lineup, turns

routes = Routes("A fighter's turn")
FIGHTER = FIGHT + "/fighters/{fighter}"


class Odds(Out):
    """Exact, as fractions such as "5/8"."""

    target: str
    defense: str
    hit: str
    drop: str
    harm: dict[str, str]
    """The chance of each loss."""


class Forecast(Question):
    odds: list[Odds]
    no_odds: str
    """Why there are none."""
    price: str
    barred: str
    """Why it cannot be made."""
    caught: list[str]
    """For a blast on a board, the ids of those whom you can see it catch."""


class Defending(AnswersAndDice):
    """`defense` and the pause's `inputs`, or the `faces` that it needs."""

    needs: str = ""
    """The pause's `needs`."""
    typing: bool = False
    """Choose a defense now, and be asked for its faces next."""


class Narration(In):
    narration: str


def _odds(target: str, found: rules.Odds) -> Odds:
    harm = {str(loss): str(chance) for loss, chance in found.harm.items()}
    chances = {"hit": str(found.hit), "drop": str(found.drop)}
    return Odds(target=target, defense=found.defense, harm=harm, **chances)


@routes.get(FIGHTER + "/attack", response=Forecast)
def get_attack(request: HttpRequest, id: str, fight: str, fighter: str) -> Forecast:
    """What an attack asks, and its odds. Give answers so far in the query, as `?target=ID`."""
    so_far: dict[str, Any] = {k: sent if sent[1:] else sent[0] for k, sent in request.GET.lists()}
    found = attacks.ask_to_attack(by(request), FightId(id, fight), fighter, so_far)
    return Forecast(
        **Question.fields_of(found.question) | {"seen": found.seen},
        odds=[_odds(*each) for each in found.odds],
        no_odds=found.no_odds,
        price=found.price,
        barred=found.barred,
        caught=[each.id for each in found.caught],
    )


@routes.post(FIGHTER + "/attack", response=Entry)
def attack(
    request: HttpRequest, id: str, fight: str, fighter: str, body: AnswersAndDice = AnswersAndDice()
) -> Entry:
    """The entry's event is "attacked", or "attack_paused" if it waits for someone's answer."""
    who, key = by_and_key(request)
    return entry(attacks.attack(who, key, FightId(id, fight), fighter, body.answers, body.faces))


@routes.post(FIGHTER + "/answer", response=Entry)
def answer_attack(
    request: HttpRequest, id: str, fight: str, fighter: str, body: Defending = Defending()
) -> Entry:
    """Answers the attack that waits for this fighter."""
    (who, key), here, answers = by_and_key(request), FightId(id, fight), body.model_extra or {}
    how: dict[str, Any] = {"typing": body.typing, "seen": body.seen or ""}
    return entry(attacks.answer(who, key, here, fighter, body.needs, answers, body.faces, **how))


@routes.post(FIGHT + "/call-off", response=Entry)
def call_off(request: HttpRequest, id: str, fight: str) -> Entry:
    """Drops the attack that is waiting."""
    return entry(attacks.call_off(*by_and_key(request), FightId(id, fight)))


@routes.post(FIGHT + "/steps/{step}/outcome", response=Entry)
def overrule(request: HttpRequest, id: str, fight: str, step: str, body: Answers) -> Entry:
    """Changes the latest attack's `outcome` ("hit" or "miss") or `harm`, for all or for `whom`."""
    return entry(attacks.overrule(*by_and_key(request), FightId(id, fight), step, body.answers))


@routes.get(FIGHTER + "/moves/{key}", response=Question)
def get_move(request: HttpRequest, id: str, fight: str, fighter: str, key: str) -> Question:
    """What one of the fighter's `moves` asks."""
    return Question.of(turns.ask_to_move(by(request), FightId(id, fight), fighter, key))


@routes.post(FIGHTER + "/moves/{key}", response=Entry)
def move(
    request: HttpRequest,
    id: str,
    fight: str,
    fighter: str,
    key: str,
    body: AnswersAndDice = AnswersAndDice(),
) -> Entry:
    """Makes it. The fight's steps have the working."""
    command = Perform(key, body.answers, tuple(body.faces))
    return entry(turns.move(*by_and_key(request), FightId(id, fight), fighter, command)[0])


@routes.post(FIGHTER + "/end-turn", response=Entry)
def end_turn(request: HttpRequest, id: str, fight: str, fighter: str) -> Entry:
    """It must be the fighter's turn."""
    return entry(turns.end_turn(*by_and_key(request), FightId(id, fight), fighter))


@routes.get(FIGHTER + "/delay", response=Question)
def get_delay(request: HttpRequest, id: str, fight: str, fighter: str) -> Question:
    """Until when the fighter can wait."""
    return Question.of(turns.ask_to_delay(by(request), FightId(id, fight), fighter))


@routes.post(FIGHTER + "/delay", response=Entry)
def delay(
    request: HttpRequest, id: str, fight: str, fighter: str, body: Answers = Answers()
) -> Entry:
    """Acts later this round."""
    return entry(turns.delay(*by_and_key(request), FightId(id, fight), fighter, body.answers))


@routes.get(FIGHTER + "/defense", response=Question)
def get_defense(request: HttpRequest, id: str, fight: str, fighter: str) -> Question:
    """How the fighter can defend."""
    return Question.of(turns.ask_to_prefer(by(request), FightId(id, fight), fighter))


@routes.post(FIGHTER + "/defense", response=Done)
def set_defense(request: HttpRequest, id: str, fight: str, fighter: str, body: Answers) -> Done:
    """Sets how it defends when attacked."""
    _, words = turns.prefer(*by_and_key(request), FightId(id, fight), fighter, body.answers)
    return Done(message=words)


@routes.get(FIGHTER + "/place", response=Question)
def get_place(request: HttpRequest, id: str, fight: str, fighter: str) -> Question:
    """What a GM can change of its side and its place in the order."""
    return Question.of(lineup.ask_to_arrange(by(request), FightId(id, fight), fighter))


@routes.post(FIGHTER + "/place", response=Entry)
def arrange(request: HttpRequest, id: str, fight: str, fighter: str, body: Answers) -> Entry:
    """Moves it, or removes it from the fight."""
    return entry(lineup.arrange(*by_and_key(request), FightId(id, fight), fighter, body.answers))


@routes.post(FIGHT + "/narration", response=Entry)
def narrate(request: HttpRequest, id: str, fight: str, body: Narration) -> Entry:
    """Adds your words to the fight."""
    return entry(turns.narrate(*by_and_key(request), FightId(id, fight), body.answers))
