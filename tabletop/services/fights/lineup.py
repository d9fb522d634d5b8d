"""Preparing a fight, and changing who is in it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.utils import timezone

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.fights import turns
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.matching import FOES, PARTY
from rulesets.core.fights.state import MAX_FIGHTERS, Fighter
from rulesets.core.inputs import Input, choice, choices, flag, number, text
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters.access import in_play
from tabletop.characters.models import Character
from tabletop.encounters.calls import TURN
from tabletop.encounters.models import Encounter, fighting_in, following_another
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of
from tabletop.history.events import Event
from tabletop.history.models import Entry
from tabletop.history.receipts import once
from tabletop.history.record import already
from tabletop.limits import MAX_OPEN_FIGHTS
from tabletop.services import dice
from tabletop.services.fights import rounds
from tabletop.services.fights.steps import by_name, save_step
from tabletop.services.questions import Question
from tabletop.services.threads import news

FIGHTING = "fighting"
FOLLOW = "As soon as everyone in sight has had their turn. Hidden fighters are not waited for."


def _available(member: Member) -> list[Character]:
    return [each for each in in_play(member) if each.role != Character.Role.STASH]


def as_a_fighter(character: Character) -> Combatant:
    """Outside any fight, to ask whether it could be in one."""
    subject = character.subject
    me = Combatant(Fighter(id="", side=""), subject.game, subject.rules, subject.character)
    me.start_from(subject)
    return me


def _obstacles(member: Member, among: Sequence[Character]) -> dict[str, str]:
    """Why the GM may not want some of them in a fight."""
    found = dict.fromkeys(fighting_in(member.campaign), FIGHTING)
    fighters = ((each.public_id, as_a_fighter(each)) for each in among)
    return found | {key: me.condition.lower() for key, me in fighters if me.down}


def _who(key: str, label: str, among: Sequence[Character], obstacles: dict[str, str]) -> Input:
    names = {each.public_id: each.document["name"] or "Unnamed" for each in among}
    marked = {k: f"{name} ({obstacles[k]})" for k, name in names.items() if k in obstacles}
    return choices(key, label, names | marked)


def whoever(member: Member, key: str, label: str) -> Input:
    everyone = sorted(_available(member), key=lambda each: not each.in_the_party)
    return _who(key, label, everyone, _obstacles(member, everyone))


def with_companions(member: Member, sides: dict[str, str]) -> dict[str, str]:
    """Each that can fight is on its keeper's side, unless it has been given another."""
    companions = {
        each.public_id: sides[keeper]
        for each in _available(member)
        if (keeper := each.played_as.public_id) in sides and each.public_id not in sides
        if not as_a_fighter(each).down
    }
    return sides | companions


def fighters_for(member: Member, sides: Mapping[Character, str]) -> list[Fighter]:
    """Each defends as it last did, and rides its own mount if that is beside it."""
    recent = member.campaign.encounters.order_by("-pk")[:10]
    habits = {each.id: each for other in list(recent)[::-1] for each in other.fight.fighters}
    mounts = {(e.keeper_id, side): e.public_id for e, side in sides.items() if e.mount}
    found = []
    for character, side in sides.items():
        found.append(fighter := Fighter(id=character.public_id, side=side))
        if habit := habits.get(fighter.id):
            fighter.preference, fighter.ticks = habit.preference, habit.ticks
        if character.game.combat.mounts:
            fighter.mount = mounts.get((character.pk, side), "")
    return found


def _enlist(member: Member, encounter: Encounter, key: str, sides: dict[str, str]) -> Entry:
    """`sides` says, by character, which side each is on."""
    viewpoint = Viewpoint.of(member, encounter, tuple(sides))
    arena, characters = viewpoint.arena, viewpoint.characters
    newcomers = [each for each in sides if each not in arena.everyone]
    if len(arena.everyone) + len(newcomers) > MAX_FIGHTERS:
        raise Refusal(f"A fight can have {MAX_FIGHTERS} fighters.")
    news.check_players_read(member, encounter, [characters[each] for each in newcomers])
    elsewhere = following_another(encounter, member.campaign) if arena.fight.running else ()
    for fighter in fighters_for(member, {characters[each]: sides[each] for each in newcomers}):
        character = characters[fighter.id]
        me = arena.add(fighter, character.game.load(character.document), character.hidden)
        arena.keep_apart(me, elsewhere)
        turns.join(arena, me, dice.chance())
    seen = [each for each in newcomers if not arena[each].hidden]
    what = Event.FIGHTERS_JOINED.of(fighters=[by_name(arena[each]) for each in seen or newcomers])
    return save_step(viewpoint, key, what, secret=not seen, kind="" if seen else TURN)


def next_name(member: Member) -> str:
    return f"Fight {member.campaign.encounters.count() + 1}"


def prepared_by(member: Member, key: str) -> Encounter | None:
    return member.campaign.encounters.filter(calls__entry__key=key).first()


def set_up(
    member: Member,
    key: str,
    name: str,
    sides: dict[str, str],
    *,
    thread_id: str = "",
    alone: bool = False,
    **fields: Any,
) -> Encounter:
    """Part of any preparing. Companions come too, unless the fighters are to be `alone`."""
    encounters = member.campaign.encounters
    if encounters.exclude(phase=Encounter.Phase.ENDED).count() >= MAX_OPEN_FIGHTS:
        raise Refusal(f"{MAX_OPEN_FIGHTS} fights are open already. End or delete some.")
    encounter = encounters.create(name=name, rounds_follow=bool(thread_id), **fields)
    news.place_fight(member, encounter, thread_id, ())
    _enlist(member, encounter, key, sides if alone else with_companions(member, sides))
    return encounter


def _prepare_question(member: Member) -> Question:
    everyone = _available(member)
    party, obstacles = (
        [each for each in everyone if each.in_the_party],
        _obstacles(member, everyone),
    )
    ready = [each.public_id for each in party if obstacles.get(each.public_id) in (None, FIGHTING)]
    foes = sorted(everyone, key=lambda each: (each.in_the_party, each.group))
    name, groups = next_name(member), {each.group: each.group for each in foes if each.group}
    inputs = [
        text("name", "Name", name, help="Players see it once the fight starts.", required=True),
        replace(_who("party", "On the party's side", party, obstacles), default=ready),
        *[choices("groups", "Whole groups against them", groups)] * bool(groups),
        _who("foes", "Against them", foes, obstacles),
        *news.where_to_fight(member),
    ]
    help_ = "Anyone ticked twice is against the party. You can add more fighters and sides next."
    if party == everyone:
        help_ = f"You have no NPCs yet: close this and add some, or set up a duel. {help_}"
    return Question("Prepare a fight", inputs, "Prepare it", help_)


def ask_to_prepare(by: Viewer, campaign_id: str) -> Question:
    return _prepare_question(seat(by, campaign_id, gm=True))


@transaction.atomic
def prepare(by: Viewer, key: str, campaign_id: str, answers: Answers) -> Encounter:
    member = seat(by, campaign_id, gm=True)
    if earlier := prepared_by(member, key):
        return earlier
    given = _prepare_question(member).check(answers)
    grouped = (each for each in _available(member) if each.group in given.get("groups", ()))
    standing = (e.public_id for e in grouped if not (e.companion or as_a_fighter(e).down))
    sides = dict.fromkeys(given["party"], PARTY) | dict.fromkeys([*standing, *given["foes"]], FOES)
    return set_up(member, key, given["name"], sides, thread_id=given.get("thread", ""))


def _add_question(viewpoint: Viewpoint) -> Question:
    member, arena = viewpoint.member, viewpoint.arena
    outside = [each for each in _available(member) if each.public_id not in arena.everyone]
    if arena.fight.ended or not outside:
        raise Refusal("There is nobody to add. NPCs are made on the Party page.")
    side = text("side", "Side", FOES, most=40, help="Any name makes a side.", required=True)
    who = _who("who", "Who", outside, _obstacles(member, outside))
    return Question("Add fighters", [who, side], "Add")


def ask_to_add(by: Viewer, fight: FightId) -> Question:
    return _add_question(viewpoint_of(by, fight, gm=True))


@transaction.atomic
def add(by: Viewer, key: str, fight: FightId, answers: Answers) -> Entry:
    viewpoint = viewpoint_of(by, fight, gm=True)
    if earlier := already(key):
        return earlier
    given = _add_question(viewpoint).check(answers)
    if not given["who"]:
        raise Refusal("Tick at least one.")
    sides = with_companions(viewpoint.member, dict.fromkeys(given["who"], str(given["side"])))
    return _enlist(viewpoint.member, viewpoint.encounter, key, sides)


def _arrange_question(viewpoint: Viewpoint, me: Combatant) -> Question:
    arena, fighter = viewpoint.arena, me.fighter
    inputs = [text("side", "Side", fighter.side, most=40, required=True)]
    if running := arena.fight.running:
        others = {
            each.id: f"After {each.character.title}" for each in viewpoint.visible if each is not me
        }
        help_ = "For real dice, type the total."
        inputs += [
            number("initiative", "Initiative", fighter.initiative, required=False, help=help_),
            choice("place", "Move in the order", {"": "No change", "first": "To the top"} | others),
            flag("done", "Has had this round's turn", me.id in arena.fight.done),
        ]
    npc = viewpoint.characters[fighter.summoner or me.id].role == Character.Role.NPC
    if arena.combat.flat_initiative and npc:
        inputs.append(flag("flat", arena.combat.flat_initiative, fighter.flat))
    if not fighter.summoner:
        help_ = ""
        if running and arena.combat.verdict:
            help_ = "Only the beaten still get a result when it ends."
        inputs.append(flag("remove", "Remove from the fight", help=help_))
    return Question(me.character.title, inputs, basis=(arena.fight.round, arena.fight.order))


def ask_to_arrange(by: Viewer, fight: FightId, fighter_id: str) -> Question:
    viewpoint = viewpoint_of(by, fight, gm=True)
    return _arrange_question(viewpoint, viewpoint.changeable(fighter_id))


@transaction.atomic
def arrange(by: Viewer, key: str, fight: FightId, fighter_id: str, answers: Answers) -> Entry:
    viewpoint = viewpoint_of(by, fight, gm=True)
    if earlier := already(key):
        return earlier
    me, arena = viewpoint.changeable(fighter_id), viewpoint.arena
    given, fighter = _arrange_question(viewpoint, me).check(answers), me.fighter
    fighter.side, fighter.flat = given["side"], bool(given.get("flat"))
    awaited = arena.fight.acting(arena.unseen)
    with turns.reordering(arena):
        if given.get("initiative") not in (None, fighter.initiative):
            turns.set_initiative(arena, me, given["initiative"])
        if place := given.get("place"):
            turns.move_after(arena, me, None if place == "first" else arena[place])
        if arena.fight.running and given["done"] != (me.id in arena.fight.done):
            arena.fight.done = [*set(arena.fight.done) ^ {me.id}]
        if given.get("remove"):
            arena.dismiss(me, fighting_in(viewpoint.member.campaign, besides=viewpoint.encounter))
    event = Event.FIGHTER_LEFT if given.get("remove") else Event.FIGHTER_ARRANGED
    entry = save_step(viewpoint, key, event.of(fighter=by_name(me)), secret=me.hidden)
    if awaited:
        rounds.follow_on(viewpoint)
    return entry


def _settings(viewpoint: Viewpoint) -> Question:
    encounter = viewpoint.encounter
    help_ = "Their opponents' pools, rolls and the odds. Hidden fighters stay hidden."
    inputs = [
        text("name", "Name", encounter.name, required=True),
        flag("show_numbers", "Show players the numbers", encounter.show_numbers, help=help_),
        flag(
            "rounds_follow", "Rounds follow on by themselves", encounter.rounds_follow, help=FOLLOW
        ),
        *news.where_to_fight(viewpoint.member, encounter),
    ]
    if encounter.phase == Encounter.Phase.PREPARED:
        inputs.append(flag("delete", "Delete this fight"))
    return Question("This fight", inputs)


def ask_to_configure(by: Viewer, fight: FightId) -> Question:
    return _settings(viewpoint_of(by, fight, gm=True))


@transaction.atomic
def configure(by: Viewer, key: str, fight: FightId, answers: Answers) -> tuple[Encounter, bool]:
    """And whether it was deleted."""
    once(key)
    viewpoint = viewpoint_of(by, fight, gm=True)
    encounter = viewpoint.encounter
    given = _settings(viewpoint).check(answers)
    encounter.touch(viewpoint.member.campaign)
    if given.get("delete"):
        if encounter.day:
            viewpoint.member.campaign.touch(players=encounter.day.announced)
        its_board = encounter.boards.filter(stamp=encounter.board_stamp)
        its_board.update(encounter=None, name=encounter.name, deleted=timezone.now())
        encounter.delete()
        return encounter, True
    encounter.name, encounter.show_numbers = given["name"], given["show_numbers"]
    followed, encounter.rounds_follow = encounter.rounds_follow, given["rounds_follow"]
    encounter.save(update_fields=["name", "show_numbers", "rounds_follow"])
    news.place_fight(
        viewpoint.member, encounter, given.get("thread", ""), viewpoint.characters.values()
    )
    if not followed:
        rounds.follow_on(viewpoint)
    return encounter, False
