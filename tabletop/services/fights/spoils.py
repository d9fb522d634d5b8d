"""Offering a fight's spoils, claiming them, and sharing them out in one step."""

import json
from dataclasses import replace

from django.db import transaction

from rulesets.core.action import Answers, found
from rulesets.core.dice import RandomDice
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, choice, flag, number
from rulesets.core.play import playing, spoils
from rulesets.core.play.spoils import MONEY, Award, Claim, Spoils
from rulesets.core.shape import MAX_MONEY, MAX_ROWS
from rulesets.core.sheet import Button
from rulesets.core.subject import Subject
from rulesets.core.words import dotted, listed
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Campaign
from tabletop.characters.models import Character
from tabletop.encounters.models import Encounter, fighting_in
from tabletop.encounters.spoils import Offered, beaten_in, offered
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of
from tabletop.errors import Stale
from tabletop.history.events import Event
from tabletop.history.receipts import once
from tabletop.history.visibility import VisibleEntry
from tabletop.services import dice, together, undo
from tabletop.services.questions import Question
from tabletop.services.saving import Saved, save
from tabletop.services.threads import news


def _keep(viewpoint: Viewpoint, kept: Spoils | None) -> None:
    encounter = viewpoint.encounter
    encounter.spoils = kept and kept.model_dump(mode="json")
    encounter.save(update_fields=["spoils", "shared_by"])
    encounter.touch(viewpoint.member.campaign)


def on_ending(viewpoint: Viewpoint) -> list[Input]:
    """What the end of a fight asks, if the beaten carried anything."""
    beaten = [each.subject for each in beaten_in(viewpoint) if not each.hidden]
    things = list(dict.fromkeys(thing.name for each in beaten for thing in spoils.loose(each)))
    things += [each.currency for each in beaten if each.character.state.money][:1]
    help_ = f"The beaten carried: {listed(things[:10])}{', and more' * (len(things) > 10)}."
    usual = viewpoint.encounter.spoils is not None or not viewpoint.encounter.day_id
    return [flag("spoils", "Offer the spoils to the players", usual, help=help_)] * bool(things)


def end_with(viewpoint: Viewpoint, wanted: bool | None) -> None:
    """Part of ending a fight. Claims and additions outlast an ending that was undone."""
    left = {each.public_id: spoils.belongings(each.subject) for each in beaten_in(viewpoint)}
    viewpoint.arena.fight.left_behind = left
    if wanted not in (None, viewpoint.encounter.spoils is not None):
        _keep(viewpoint, Spoils() if wanted else None)


@transaction.atomic
def offer(by: Viewer, key: str, fight: FightId) -> None:
    once(key)
    viewpoint = viewpoint_of(by, fight, gm=True)
    if viewpoint.encounter.phase != Encounter.Phase.ENDED:
        raise Refusal("End the fight first.")
    if viewpoint.encounter.shared_by_id:
        raise Stale("The spoils have been shared out.")
    if viewpoint.encounter.spoils is None:
        _keep(viewpoint, Spoils())


def look(by: Viewer, fight: FightId) -> Offered | None:
    return offered(viewpoint_of(by, fight))


def way_to_undo(now: Offered) -> str:
    """The id of a character through which the GM can undo the sharing, if that would work."""
    entry, member = now.viewpoint.encounter.shared_by, now.viewpoint.member
    if not (entry and member.gm):
        return ""
    line = VisibleEntry(entry, list(entry.changes.order_by("pk")))
    return undo.offered(member.viewer, [line], now.characters.values())[0].undo_through


def _open(by: Viewer, fight: FightId, *, gm: bool = True) -> Offered:
    now = offered(viewpoint_of(by, fight, gm=gm))
    if now is None or now.shared:
        raise Stale("The spoils have been shared out." if now else "No spoils are on offer.")
    return now


def _withdrawing(now: Offered) -> Question:
    help_ = "It all stays with the beaten. Claims, and what you added, are dropped."
    return Question(
        "Leave the spoils",
        [],
        "Leave them",
        help_,
        basis=json.dumps(now.viewpoint.encounter.spoils, sort_keys=True),
    )


def ask_to_withdraw(by: Viewer, fight: FightId) -> Question:
    return _withdrawing(_open(by, fight))


@transaction.atomic
def withdraw(by: Viewer, key: str, fight: FightId, answers: Answers) -> None:
    once(key)
    now = _open(by, fight)
    _withdrawing(now).check(answers)
    _keep(now.viewpoint, None)


def _claiming(now: Offered, lot_key: str) -> tuple[spoils.Lot, Question]:
    lot = found(next((each for each in now.lots if each.key == lot_key and not each.held), None))
    if not (names := {each.public_id: str(each) for each in now.claimants}):
        raise Refusal("You have no character in the party.")
    inputs = [
        choice("character", "For", names),
        number("quantity", "How many", 1, 0, help="0 takes a claim back."),
    ]
    return lot, Question(f"Claim {lot.thing.name}", inputs, "Claim", f"{lot.quantity} in all.")


def ask_to_claim(by: Viewer, fight: FightId, lot_key: str) -> Question:
    return _claiming(_open(by, fight, gm=False), lot_key)[1]


@transaction.atomic
def claim(by: Viewer, key: str, fight: FightId, lot_key: str, answers: Answers) -> None:
    """In place of that character's earlier claim. The first to claim a thing has it."""
    once(key)
    now = _open(by, fight, gm=False)
    lot, question = _claiming(now, lot_key)
    given = question.check(answers)
    who, quantity = given["character"], given["quantity"]
    lot.claims.pop(who, None)
    if quantity > lot.left:
        others = listed(str(now.characters[each]) for each in lot.claims)
        first = f"{others} claimed first. " * bool(others)
        raise Refusal(f"{first}{lot.thing.name}: {lot.left or 'none'} left.")
    lot.claims |= {who: quantity} if quantity else {}
    claims = [
        Claim(lot=each.key, character=character, quantity=n)
        for each in now.hoard.lots.values()
        for character, n in each.claims.items()
    ]
    if len(claims) > spoils.MAX_CLAIMS:
        raise Refusal("There are too many claims. The rest can be taken from the stash.")
    _keep(now.viewpoint, now.hoard.spoils.model_copy(update={"claims": claims}))


@transaction.atomic
def hold_back(by: Viewer, key: str, fight: FightId, what: str, *, held: bool) -> None:
    """`what` is a lot, which then stays with whoever had it; or an award, which is dropped."""
    once(key)
    now = _open(by, fight)
    kept = now.hoard.spoils
    if what in now.hoard.lots:
        kept.held[what] = held
    else:
        kept.awards.remove(found(next((each for each in kept.awards if each.id == what), None)))
    _keep(now.viewpoint, kept)


def additions(campaign: Campaign) -> list[Button]:
    things = [each for each in together.loot(campaign, "Add") if each.action != "gain"]
    money = Button(MONEY, f"Change the {campaign.game.kit.currency(campaign.rules)}")
    return [money, *things, *campaign.game.awards(campaign.rules)]


def _trial(now: Offered, action_key: str) -> tuple[Subject, bool]:
    """Whom an addition is tried on, and whether it is an award."""
    campaign = now.viewpoint.member.campaign
    if all(each.action != action_key for each in campaign.game.awards(campaign.rules)):
        empty = campaign.game.load({"name": "?", "npc": True, "items": [], "committed": {}})
        return Subject(campaign.game, campaign.rules, empty), False
    if not now.party:
        raise Refusal("There is nobody to award it to yet.")
    return now.party[0].subject, True


def _adding(now: Offered, action_key: str) -> Question:
    campaign, kept = now.viewpoint.member.campaign, now.hoard.spoils
    button = found(next((each for each in additions(campaign) if each.action == action_key), None))
    if action_key == MONEY:
        theirs = f"With the {now.hoard.carried:,} that the beaten carried"
        inputs = [
            number("amount", "Add", kept.money, 0, MAX_MONEY),
            flag("carried", theirs, not kept.held.get(MONEY)),
        ]
        return Question(button.label, inputs)
    subject, award = _trial(now, action_key)
    action = playing.action(subject.scratch(), action_key)
    inputs = [each for each in action.inputs if each.key not in ("pay", "reason")]
    help_ = "For each who shares the spoils, when they are shared out." if award else action.help
    return Question(button.label, inputs, "Add it", help_)


def ask_to_add(by: Viewer, fight: FightId, action_key: str) -> Question:
    return _adding(_open(by, fight), action_key)


@transaction.atomic
def add(by: Viewer, key: str, fight: FightId, action_key: str, answers: Answers) -> None:
    once(key)
    now = _open(by, fight)
    question, kept = _adding(now, action_key), now.hoard.spoils
    given = question.check(answers)
    if max(len(kept.added), len(kept.awards)) >= MAX_ROWS:
        raise Refusal(f"You can add {MAX_ROWS} things, and as many awards.")
    if action_key == MONEY:
        kept.money, kept.held[MONEY] = given["amount"], not given["carried"]
    else:
        subject, award = _trial(now, action_key)
        tried = playing.perform(subject, action_key, given, RandomDice(dice.chance()))
        if award:
            shown = (each.show(given[each.key]) for each in question.inputs if given[each.key])
            words = ": ".join(filter(None, [question.title, dotted(*shown)]))
            kept.awards.append(Award(action=action_key, answers=given, words=words))
        else:
            kept.added += [each.model_dump(mode="json") for each in tried.subject.character.owned]
    _keep(now.viewpoint, kept)


def _sharing(now: Offered) -> Question:
    hoard, viewpoint = now.hoard, now.viewpoint
    fought = [each for each in now.party if each.public_id in viewpoint.characters]
    who = replace(together.who(now.party, fought), label="Money and awards go to")
    help_ = (
        "Each gets what they claimed, and the stash gets the rest. Money is split evenly, with "
        "the remainder to the stash. One undo takes it all back."
    )
    lots = [(e.key, e.quantity, e.held, sorted(e.claims.items())) for e in hoard.lots.values()]
    basis = lots, hoard.money, [each.id for each in hoard.spoils.awards]
    inputs = [who, *news.where_to_announce(viewpoint.member)]
    return Question("Share out the spoils", inputs, "Share them out", help_, basis=basis)


def ask_to_share(by: Viewer, fight: FightId) -> Question:
    return _sharing(_open(by, fight))


@transaction.atomic
def share(by: Viewer, key: str, fight: FightId, answers: Answers) -> Saved:
    once(key)
    now = _open(by, fight)
    given, rows, kept = _sharing(now).check(answers), now.characters, now.hoard.spoils
    if busy := now.hoard.beaten.keys() & fighting_in(now.viewpoint.member.campaign):
        raise Refusal(f"{rows[min(busy)]} is fighting again. End that fight first.")
    [stash] = (each for each in rows.values() if each.role == Character.Role.STASH)
    party = {each.public_id: each.subject for each in now.party}
    outcomes = spoils.share_out(now.hoard, party, given["who"], (stash.public_id, stash.subject))
    takers = [key for key in (*party, stash.public_id) if outcomes[key].told.text]
    if not takers:
        raise Refusal("There is nothing to share out.")
    changed = [(rows[k], each) for k, each in outcomes.items() if each.told.text]
    saved = save(by, key, changed, Event.SPOILS_SHARED.of(sheets=len(changed)))
    kept.shares = [(str(rows[each]), outcomes[each].told.text) for each in takers]
    now.viewpoint.encounter.shared_by = saved.entry
    _keep(now.viewpoint, kept)
    news.announce(now.viewpoint.member, given.get(news.ANNOUNCE, ""), saved)
    return saved
