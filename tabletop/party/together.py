"""Doing one thing to one character, several or all, as one step that one undo takes back."""

from collections.abc import Sequence
from dataclasses import replace

from django.http import HttpRequest

from rulesets.core.changes.outcome import Outcome
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, choices, flag
from rulesets.core.play import playing
from rulesets.core.sheet import Button
from tabletop.accounts.viewer import viewer_of
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign
from tabletop.characters.access import in_play
from tabletop.characters.models import Character
from tabletop.history.commit import Committed, commit_all
from tabletop.history.notices import notice_of
from tabletop.play.actions import carry_out
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.pages import Notice, request_key

HARM = [Button("hurt", "Damage"), Button("heal", "Heal")]
CONDITION = Button("condition", "Condition")


def awards(campaign: Campaign) -> list[Button]:
    game, rules = campaign.game, campaign.rules
    own = [
        Button(f"custom.{kind}", f"Award a custom {kind.replace('_', ' ')}")
        for kind in game.gear_kinds
    ]
    return [
        *game.awards(rules),
        Button("gain", f"Award {game.kit.currency(rules)}"),
        *([Button("bestow", "Award an item")] if rules.shop else []),
        *own,
    ]


def offered(campaign: Campaign) -> list[Button]:
    return [*HARM, Button("rest", "Rest"), CONDITION, *awards(campaign)]


def who(candidates: Sequence[Character], ticked: Sequence[Character]) -> Input:
    names = {each.public_id: str(each) + " (NPC)" * (not each.in_the_party) for each in candidates}
    return choices("who", "Who", names, [each.public_id for each in ticked])


def do_to_all(
    request: HttpRequest, public_ids: Sequence[str], action: str, title: str
) -> Committed:
    def act(characters: list[Character]) -> list[Outcome]:
        outcomes = []
        for character in characters:
            try:
                outcomes.append(carry_out(character.subject, action, request.POST))
            except Refusal as refusal:
                raise Refusal(
                    f"{character}: {refusal}" if characters[1:] else str(refusal)
                ) from None
        return outcomes

    return commit_all(viewer_of(request), request_key(request), public_ids, act, title=title)


@asking
def together(request: HttpRequest, campaign_id: str, action: str) -> Dialog:
    member = seat(request, campaign_id, gm=True)
    button = next((each for each in offered(member.campaign) if each.action == action), None)
    ready = in_play(member)
    only = [each for each in ready if each.public_id == request.GET.get("who")]
    candidates = only or [each for each in ready if each.role != Character.Role.STASH]
    if not button or not candidates:
        raise Refusal("There is nobody to do that to yet.")
    party = [each for each in candidates if each.in_the_party]
    usually_for_all = button not in (*HARM, CONDITION)
    asked = playing.action(candidates[0].subject.scratch(), action)

    def submit(given: answers.Given) -> Notice:
        for_all = given.get("everyone") or (usually_for_all and not given.get("who"))
        chosen = [each.public_id for each in only or (party if for_all else [])]
        chosen = list(dict.fromkeys([*chosen, *given.get("who", [])]))
        if not chosen:
            raise Refusal("Tick at least one character.")
        done = do_to_all(request, chosen, action, button.label)
        return notice_of(done) if done.entry else Notice("That changed nothing.")

    inputs = [*asked.inputs]
    if not only:
        some = who(sorted(candidates, key=lambda each: not each.in_the_party), [])
        if usually_for_all:
            inputs.append(replace(some, label="For the whole party, or only for"))
        else:
            inputs += [flag("everyone", "The whole party", help="Or tick some below."), some]
    title = f"{button.label}: {only[0]}" if only else button.label
    verb = "Award" if button.label.startswith("Award") else asked.verb
    return Dialog(title, inputs, verb, asked.help, submit=submit)
