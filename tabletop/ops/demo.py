"""A lively campaign for any game, made through the same services as real play."""

from contextlib import suppress
from random import Random
from typing import Any

from rulesets.core.changes.command import Perform
from rulesets.core.errors import Refusal
from rulesets.core.ruleset import Ruleset
from rulesets.core.sheet import Pool, numbers_in
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Campaign
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.encounters.viewpoint import FightId
from tabletop.history.models import Audience
from tabletop.services import (
    accounts,
    approval,
    bestiary,
    builder,
    campaigns,
    enrolment,
    journal,
    members,
    npcs,
    play,
    story,
    together,
)
from tabletop.services.boards import laying
from tabletop.services.fights import lineup
from tabletop.services.threads import asking, managing, posting

NAMES = ("The Glass Road", "Blood and Sand", "The Drowned Lantern", "Wolves at the Ford")
RECAP = """We reached the ford at dusk and found the **toll house empty**, supper still warm.

- The ledger's last page is torn out.
- Something large went into the river, and did not come out.

Next time: the cellar."""
PLAN = "The toll keeper is alive, and hiding in the cellar. *He* tore out the page."
POSTS: list[dict[str, Any]] = [
    {"text": "The cellar door is **bolted from below**. Water runs out under it, *uphill*."},
    {"text": "I put my shoulder to it, and hope that the bolt is as old as the house. [[3d6]]"},
    {"text": "While they are busy, I slip the ledger under my coat.", "whisper": True},
]
# The foes of a campaign that is named for them.
CREATURES = {"Wolves at the Ford": "wolf"}


def sign_up(name: str, password: str | None = None) -> Viewer:
    return Viewer(accounts.add_user(name, password).pk, name=name)


def start_campaign(game: Ruleset, name: str, gm: Viewer, players: list[Viewer]) -> Campaign:
    campaign = campaigns.start(gm, random_id(), {"name": name, "game": game.slug}).campaign
    for player in players:
        members.join(player, campaign.invitation, {})
    return campaign


def submit(campaign: Campaign, player: Viewer, start: str) -> Character:
    draft = enrolment.build(player, random_id(), campaign.public_id, {"start": start})
    return builder.finish(player, random_id(), draft.public_id).character


def approve(gm: Viewer, character: Character) -> Character:
    return approval.review(gm, random_id(), character.public_id, {"verdict": "approved"})


def award_the_party(gm: Viewer, campaign: Campaign, reason: str) -> None:
    """The game's first award, and money."""
    for action, amount in ((campaign.game.awards(campaign.rules)[0].action, 2), ("gain", 120)):
        asked = {each.key for each in together.ask_to_do(gm, campaign.public_id, action).inputs}
        answers = {k: v for k, v in {"amount": amount, "reason": reason}.items() if k in asked}
        together.do(gm, random_id(), campaign.public_id, Perform(action, answers))


def take_a_turn(random: Random, gm: Viewer, player: Viewer, character: Character) -> None:
    rolls = [each.roll for each in numbers_in(character.subject.sheet.blocks) if each.roll]
    for action in random.sample(rolls, 2):
        with suppress(Refusal):
            play.do(player, random_id(), character.public_id, Perform(action), Audience.TABLE)
    gauge = character.subject.gauges[0]
    most = max(1, gauge.current // 2) if isinstance(gauge, Pool) else 2
    blow = Perform("hurt", {"amount": random.randint(1, most), "reason": "The thing in the river"})
    play.do(gm, random_id(), character.public_id, blow)


def _tell_the_story(gm: Viewer, campaign: Campaign) -> None:
    here, divided = campaign.public_id, campaign.game.story
    for title, text, secret in (("The empty toll house", RECAP, False), ("The cellar", PLAN, True)):
        page = journal.begin(gm, random_id(), here, {"title": title, "secret": secret})
        journal.write(gm, random_id(), here, page.public_id, "text", text, "")
    for depth, _ in enumerate(divided.divisions if divided else ()):
        title = ("The river", "The toll house", "At dusk")[depth % 3]
        story.begin(gm, random_id(), here, depth, {"title": title})


def _play_by_post(gm: Viewer, campaign: Campaign, players: list[Viewer]) -> None:
    here = campaign.public_id
    thread = managing.start_first(gm, random_id(), here).public_id
    for by, answers in zip((gm, *players), POSTS, strict=False):
        posting.post(by, random_id(), here, thread, answers)
    if campaign.game.tests:
        asking.ask(gm, random_id(), here, thread, {"text": "To get down the steps unheard."})


def lively_campaign(game: Ruleset, number: int, gm: Viewer, players: list[Viewer]) -> Campaign:
    random, campaign = Random(number), start_campaign(game, NAMES[number % len(NAMES)], gm, players)
    starts = [each.key for each in game.examples[:2]] + [builder.AT_RANDOM] * len(players)
    party = [approve(gm, submit(campaign, *each)) for each in zip(players, starts, strict=False)]
    submit(campaign, players[0], builder.AT_RANDOM)
    creature = CREATURES.get(campaign.name, "")
    if any(each.key == creature for each in bestiary.browse(gm, campaign.public_id)[1]):
        foes = bestiary.add(gm, random_id(), campaign.public_id, creature, {"how_many": 3})
    else:
        foe = game.examples[min(3, len(game.examples) - 1)].key
        foes = npcs.add(gm, random_id(), campaign.public_id, {"start": foe, "how_many": 3})
    npcs.reveal(gm, random_id(), foes[0].public_id)
    _tell_the_story(gm, campaign)
    award_the_party(gm, campaign, "Crossing the ford")
    for player, character in zip(players, party, strict=True):
        take_a_turn(random, gm, player, character)
    play.do(gm, random_id(), party[0].public_id, Perform("condition", {"name": "Soaked"}))
    _play_by_post(gm, campaign, players)
    fight = prepare_fight(gm, campaign, "Ambush at the ford", party, foes)
    source = "arena" if game.combat.verdict else ("clearing", "street")[number % 2]
    laying.add(gm, random_id(), FightId(campaign.public_id, fight), {"source": source})
    return campaign


def prepare_fight(
    gm: Viewer, campaign: Campaign, name: str, party: list[Character], foes: list[Character]
) -> str:
    """Returns its id."""
    sides: dict[str, Any] = {
        side: [each.public_id for each in fighters]
        for side, fighters in {"party": party, "foes": foes}.items()
    }
    return lineup.prepare(gm, random_id(), campaign.public_id, sides | {"name": name}).public_id
