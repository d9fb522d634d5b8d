"""Preparing an encounter, and changing who is in it."""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from rulesets.core.errors import Refusal
from rulesets.core.fights import turns
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.state import MAX_FIGHTERS, Fighter
from rulesets.core.inputs import Input, choice, choices, flag, number, text
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters.access import in_play
from tabletop.characters.models import Character
from tabletop.encounters import calls
from tabletop.encounters.decorators import fight_dialog
from tabletop.encounters.models import Encounter, fighting_in
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.pages import Notice, go, request_key

MAX_OPEN_ENCOUNTERS = 100
PARTY, FOES = "Party", "Foes"
FIGHTING = "fighting"


def _available(member: Member) -> list[Character]:
    return [each for each in in_play(member) if each.role != Character.Role.STASH]


def _obstacles(member: Member, among: Sequence[Character]) -> dict[str, str]:
    """Why the GM may not want some of them in a fight."""
    found = dict.fromkeys(fighting_in(member.campaign), FIGHTING)
    for each in among:
        subject = each.subject
        me = Combatant(Fighter(id="", side=""), subject.game, subject.rules, subject.character)
        me.start_from(subject)
        if me.down:
            found[each.public_id] = me.condition.lower()
    return found


def _who(key: str, label: str, among: Sequence[Character], obstacles: dict[str, str]) -> Input:
    names = {each.public_id: each.document["name"] or "Unnamed" for each in among}
    marked = {k: f"{name} ({obstacles[k]})" for k, name in names.items() if k in obstacles}
    return choices(key, label, names | marked)


def enlist(member: Member, encounter: Encounter, key: str, sides: dict[str, str]) -> None:
    """`sides` says, by character, which side each is on."""
    viewpoint = Viewpoint.of(member, encounter, tuple(sides))
    arena = viewpoint.arena
    newcomers = [each for each in sides if each not in arena.everyone]
    if len(arena.everyone) + len(newcomers) > MAX_FIGHTERS:
        raise Refusal(f"A fight can have {MAX_FIGHTERS} fighters.")
    recent = member.campaign.encounters.order_by("-pk")[:10]
    habits = {each.id: each for other in list(recent)[::-1] for each in other.fight.fighters}
    for each in newcomers:
        character = viewpoint.characters[each]
        fighter = Fighter(id=each, side=sides[each])
        if habit := habits.get(each):
            fighter.preference, fighter.ticks = habit.preference, habit.ticks
        me = arena.add(fighter, character.game.load(character.document), character.hidden)
        turns.join(arena, me, SystemRandom())
    everyone = [arena[each].character.title for each in newcomers]
    seen = [arena[each].name for each in newcomers if not arena[each].hidden]
    calls.make_call(
        viewpoint,
        key,
        f"Joining the fight: {', '.join(seen or everyone)}",
        secret=not seen,
        kind=calls.TURN if not seen else "fight",
    )


@asking
def prepare(request: HttpRequest, campaign_id: str) -> Dialog:
    member = seat(request, campaign_id, gm=True)
    everyone, encounters = _available(member), member.campaign.encounters
    party = [each for each in everyone if each.in_the_party]

    def submit(given: answers.Given) -> HttpResponse:
        key = request_key(request)
        encounter = encounters.filter(calls__entry__key=key).first()
        if encounter is None:
            if encounters.exclude(phase=Encounter.Phase.ENDED).count() >= MAX_OPEN_ENCOUNTERS:
                raise Refusal(f"{MAX_OPEN_ENCOUNTERS} fights are open already. End or delete some.")
            encounter = encounters.create(name=given["name"])
            enlist(
                member,
                encounter,
                key,
                dict.fromkeys(given["party"], PARTY) | dict.fromkeys(given["foes"], FOES),
            )
        return go(request, reverse("encounter", args=[campaign_id, encounter.public_id]))

    obstacles = _obstacles(member, everyone)
    ready = [each.public_id for each in party if obstacles.get(each.public_id) in (None, FIGHTING)]
    foes = sorted(everyone, key=lambda each: each.in_the_party)
    inputs = [
        text(
            "name",
            "Name",
            f"Fight {encounters.count() + 1}",
            help="Players see it once the fight starts.",
            required=True,
        ),
        replace(_who("party", "On the party's side", party, obstacles), default=ready),
        _who("foes", "Against them", foes, obstacles),
    ]
    help_ = "Anyone ticked twice is against the party. You can add more fighters and sides next."
    if party == everyone:
        help_ = f"You have no NPCs yet: close this and add some, or set up a duel. {help_}"
    return Dialog("Prepare a fight", inputs, "Prepare it", help_, submit=submit)


@fight_dialog(gm=True)
def add(request: HttpRequest, viewpoint: Viewpoint) -> Dialog:
    outside = [
        each
        for each in _available(viewpoint.member)
        if each.public_id not in viewpoint.arena.everyone
    ]
    if viewpoint.arena.fight.ended or not outside:
        raise Refusal("There is nobody to add. NPCs are made on the Party page.")

    def submit(given: answers.Given) -> Notice:
        if not given["who"]:
            raise Refusal("Tick at least one.")
        enlist(
            viewpoint.member,
            viewpoint.encounter,
            request_key(request),
            dict.fromkeys(given["who"], str(given["side"])),
        )
        return Notice()

    side = text("side", "Side", FOES, most=40, help="Any name makes a side.", required=True)
    who = _who("who", "Who", outside, _obstacles(viewpoint.member, outside))
    return Dialog("Add fighters", [who, side], "Add", submit=submit)


@fight_dialog(gm=True)
def arrange(request: HttpRequest, viewpoint: Viewpoint, fighter_id: str) -> Dialog:
    me, arena = viewpoint.changeable(fighter_id), viewpoint.arena
    fighter, running = me.fighter, arena.fight.running

    def submit(given: answers.Given) -> Notice:
        fighter.side, fighter.flat = given["side"], bool(given.get("flat"))
        with turns.reordering(arena):
            if given.get("initiative") not in (None, fighter.initiative):
                turns.set_initiative(arena, me, given["initiative"])
            if place := given.get("place"):
                turns.move_after(arena, me, None if place == "first" else arena[place])
            if running and given["done"] != (me.id in arena.fight.done):
                arena.fight.done = [*set(arena.fight.done) ^ {me.id}]
            if given.get("remove"):
                arena.remove(me.id)
        text_ = (
            f"{me.character.title} {'leaves the fight' if given.get('remove') else 'is rearranged'}"
        )
        calls.make_call(
            viewpoint,
            request_key(request),
            text_,
            kind="fight" if given.get("remove") else calls.TURN,
            secret=me.hidden,
        )
        return Notice()

    inputs = [text("side", "Side", fighter.side, most=40, required=True)]
    if running:
        others = {
            each.id: f"After {each.character.title}" for each in viewpoint.visible if each is not me
        }
        inputs += [
            number(
                "initiative",
                "Initiative",
                fighter.initiative,
                required=False,
                help="For real dice, type the total.",
            ),
            choice("place", "Move in the order", {"": "No change", "first": "To the top"} | others),
            flag("done", "Has had this round's turn", me.id in arena.fight.done),
        ]
    if (
        arena.combat.flat_initiative
        and viewpoint.characters[fighter.summoner or me.id].role == Character.Role.NPC
    ):
        inputs.append(flag("flat", arena.combat.flat_initiative, fighter.flat))
    if not fighter.summoner:
        recorded = running and arena.combat.verdict
        help_ = "Whoever is removed gets no result, so leave the beaten in." if recorded else ""
        inputs.append(flag("remove", "Remove from the fight", help=help_))
    return Dialog(me.character.title, inputs, submit=submit)


@fight_dialog(gm=True)
def configure(request: HttpRequest, viewpoint: Viewpoint) -> Dialog:
    encounter, campaign = viewpoint.encounter, viewpoint.member.campaign
    prepared = encounter.phase == Encounter.Phase.PREPARED

    def submit(given: answers.Given) -> Notice | HttpResponse:
        campaign.touch(players=not prepared)
        if given.get("delete"):
            encounter.delete()
            return go(
                request, reverse("encounters", args=[campaign.public_id]), f"Deleted {encounter}."
            )
        encounter.name, encounter.show_numbers = given["name"], given["show_numbers"]
        encounter.save(update_fields=["name", "show_numbers"])
        return Notice()

    inputs = [
        text("name", "Name", encounter.name, required=True),
        flag(
            "show_numbers",
            "Show players the numbers",
            encounter.show_numbers,
            help="Their opponents' pools, rolls and the odds. Hidden fighters stay hidden.",
        ),
        *([flag("delete", "Delete this fight")] if prepared else []),
    ]
    return Dialog("This fight", inputs, submit=submit)
