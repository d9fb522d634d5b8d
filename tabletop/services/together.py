"""The GM awards, hurts, heals or rests one character, several or all, as one step with one undo."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db import transaction

from rulesets.core.action import Action
from rulesets.core.changes.answers import part_of
from rulesets.core.changes.command import Perform, carry_out
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, choices, flag
from rulesets.core.play import playing
from rulesets.core.sheet import Button
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.access import find_all, in_play
from tabletop.characters.models import Character
from tabletop.history.receipts import once
from tabletop.services import dice
from tabletop.services.questions import Question
from tabletop.services.saving import Saved, save
from tabletop.services.threads import news

HARM = [Button("hurt", "Damage"), Button("heal", "Heal")]
REST = Button("rest", "Rest")
CONDITION = Button("condition", "Condition")


def loot(campaign: Campaign, verb: str = "Award") -> list[Button]:
    game, rules = campaign.game, campaign.rules
    return [
        Button("gain", f"{verb} {game.kit.currency(rules)}"),
        *([Button("bestow", f"{verb} an item")] if rules.shop else []),
        *(
            Button(f"custom.{kind}", f"{verb} a custom {kind.replace('_', ' ')}")
            for kind in game.gear_kinds
        ),
    ]


def awards(campaign: Campaign) -> list[Button]:
    return [*campaign.game.awards(campaign.rules), *loot(campaign)]


def offered(campaign: Campaign) -> list[Button]:
    return [*HARM, REST, CONDITION, *awards(campaign)]


def who(candidates: Sequence[Character], ticked: Sequence[Character]) -> Input:
    names = {each.public_id: str(each) + " (NPC)" * (not each.in_the_party) for each in candidates}
    return choices("who", "Who", names, [each.public_id for each in ticked])


def do_to_each(by: Viewer, key: str, ids: Sequence[str], command: Perform, title: str) -> Saved:
    """Part of `do`, and of closing a division of the story."""
    characters, outcomes = find_all(by, ids), []
    for character in characters:
        try:
            outcomes.append((character, carry_out(character.subject, command, dice.chance())))
        except Refusal as refusal:
            if characters[1:]:
                raise Refusal(f"{character}: {refusal}") from None
            raise
    return save(by, key, outcomes, title=title)


@dataclass(frozen=True)
class _Plan:
    question: Question
    button: Button
    action: Action
    # Whom it is for when nobody is ticked, and when the whole party is.
    unticked: list[Character]
    party: list[Character]


def _plan(member: Member, action_key: str, only_id: str) -> _Plan:
    campaign, ready = member.campaign, in_play(member)
    button = next((each for each in offered(campaign) if each.action == action_key), None)
    only = [each for each in ready if each.public_id == only_id]
    candidates = only or [each for each in ready if each.role != Character.Role.STASH]
    if not button or not candidates:
        raise Refusal("There is nobody to do that to yet.")
    party = [each for each in candidates if each.in_the_party]
    usually_for_all = button not in (*HARM, CONDITION)
    action = playing.action(candidates[0].subject.scratch(), action_key)
    inputs = [*action.inputs]
    if not only:
        some = who(sorted(candidates, key=lambda each: not each.in_the_party), [])
        if usually_for_all:
            inputs.append(replace(some, label="For the whole party, or only for"))
        else:
            inputs += [flag("everyone", "The whole party", help="Or tick some below."), some]
    inputs += news.where_to_announce(member) if button in awards(campaign) else []
    title = f"{button.label}: {only[0]}" if only else button.label
    verb = "Award" if button in loot(campaign) else action.verb
    question = Question(title, inputs, verb, action.help)
    return _Plan(question, button, action, only or (party if usually_for_all else []), party)


def ask_to_do(by: Viewer, campaign_id: str, action_key: str, only: str = "") -> Question:
    """With `only`, the id of one character, it does not ask whom."""
    return _plan(seat(by, campaign_id, gm=True), action_key, only).question


@transaction.atomic
def do(by: Viewer, key: str, campaign_id: str, command: Perform, only: str = "") -> Saved:
    once(key)
    member = seat(by, campaign_id, gm=True)
    plan = _plan(member, command.action, only)
    given = plan.question.check(command.answers)
    ticked = given.get("who", [])
    unnamed = plan.party if given.get("everyone") else [] if ticked else plan.unticked
    chosen = list(dict.fromkeys([*(each.public_id for each in unnamed), *ticked]))
    if not chosen:
        raise Refusal("Tick at least one character.")
    own = replace(command, answers=part_of(command.answers, plan.action.inputs))
    saved = do_to_each(by, key, chosen, own, plan.button.label)
    news.announce(member, given.get(news.ANNOUNCE, ""), saved)
    return saved
