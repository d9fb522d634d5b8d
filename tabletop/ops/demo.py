"""A lively campaign for any game, made through the same rules and write path as real play."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from rulesets.core.builder import creation
from rulesets.core.changes.answers import FormAnswers
from rulesets.core.changes.outcome import Outcome
from rulesets.core.dice import RandomDice
from rulesets.core.errors import Refusal
from rulesets.core.play import playing
from rulesets.core.ruleset import Ruleset
from rulesets.core.sheet import Pool, numbers_in
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.builder.starting import starting_point
from tabletop.campaigns.creating import create_campaign
from tabletop.campaigns.models import Member
from tabletop.characters.access import find
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.encounters import lineup
from tabletop.history.commit import commit, commit_all, create
from tabletop.history.models import Audience
from tabletop.history.record import announce, note
from tabletop.party.npcs import create_npcs, set_hidden

NAMES = ("The Glass Road", "Blood and Sand", "The Drowned Lantern", "Wolves at the Ford")
RECAP = """We reached the ford at dusk and found the **toll house empty**, supper still warm.

- The ledger's last page is torn out.
- Something large went into the river, and did not come out.

Next time: the cellar."""
PLAN = "The toll keeper is alive, and hiding in the cellar. *He* tore out the page."


def doing(random: Random, action: str, **answers: Any) -> Callable[[Subject], Outcome]:
    return lambda subject: playing.perform(
        subject, action, FormAnswers(answers), RandomDice(random)
    )


def arrive(member: Member, viewer: Viewer, start: str) -> Character:
    campaign = member.campaign
    subject, text = starting_point(campaign.game, campaign.rules, start)
    character = create(viewer, random_id(), subject, text, member)
    return commit(viewer, random_id(), character.public_id, creation.finish).character


def approve(gm: Viewer, character: Character) -> None:
    Character.objects.filter(pk=character.pk).update(standing=Character.Standing.APPROVED)
    note(gm, find(gm, character.public_id), "Approved", kind="approval")


def play(game: Ruleset, number: int, gm: Viewer, players: list[Viewer]) -> Member:
    random = Random(number)
    head = create_campaign(gm, NAMES[number % len(NAMES)], game.slug)
    campaign = head.campaign
    seats = [campaign.members.create(user_id=each.user_id, name=each.name) for each in players]
    starts = [each.key for each in game.examples[:2]] + ["surprise"] * len(players)
    party = [arrive(*each) for each in zip(seats, players, starts, strict=False)]
    for character in party:
        approve(gm, character)
    arrive(seats[0], players[0], "surprise")

    foe = starting_point(game, campaign.rules, game.examples[min(3, len(game.examples) - 1)].key)[0]
    foes = create_npcs(head, random_id(), [foe] * 3, hidden=True)
    set_hidden(head, foes[0], hidden=False)
    for title, text, shared in (("The empty toll house", RECAP, True), ("The cellar", PLAN, False)):
        campaign.journal.create(
            author=head, author_name=gm.name, title=title, text=text, shared=shared
        )
    for depth, _ in enumerate(game.story.divisions if game.story else ()):
        begun = campaign.story.create(
            depth=depth, number=1, title=("The river", "The toll house", "At dusk")[depth % 3]
        )
        announce(head, f"Began {begun}")

    ids = [each.public_id for each in party]
    awarding = {"amount": 2, "reason": "Crossing the ford"}
    for action, answers in (
        (game.awards(campaign.rules)[0].action, awarding),
        ("gain", awarding | {"amount": 120}),
    ):
        _to_all(gm, ids, doing(random, action, **answers))
    for viewer, character in zip(players, party, strict=True):
        take_a_turn(random, gm, viewer, character)
    commit(gm, random_id(), ids[0], doing(random, "condition", name="Soaked"))
    fight = campaign.encounters.create(name="Ambush at the ford")
    sides = dict.fromkeys(ids, lineup.PARTY) | {each.public_id: lineup.FOES for each in foes}
    lineup.enlist(head, fight, random_id(), sides)
    return head


def _to_all(gm: Viewer, ids: list[str], act: Callable[[Subject], Outcome]) -> None:
    commit_all(
        gm, random_id(), ids, lambda found: [act(each.subject) for each in found], title="Awards"
    )


def take_a_turn(random: Random, gm: Viewer, viewer: Viewer, character: Character) -> None:
    rolls = [each.roll for each in numbers_in(character.subject.sheet.blocks) if each.roll]
    for action in random.sample(rolls, 2):
        with suppress(Refusal):
            commit(viewer, random_id(), character.public_id, doing(random, action), Audience.TABLE)
    gauge = character.subject.gauges[0]
    most = max(1, gauge.current // 2) if isinstance(gauge, Pool) else 2
    blow = doing(random, "hurt", amount=random.randint(1, most), reason="The thing in the river")
    commit(gm, random_id(), character.public_id, blow)
