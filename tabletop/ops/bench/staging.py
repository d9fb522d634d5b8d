"""The benchmark's data, made through the same rules and write path as real play."""

from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from django.conf import settings
from django.db import transaction
from django.test import Client

from rulesets.core.builder import creation
from rulesets.core.fields import Stepper, walk
from rulesets.core.ruleset import Ruleset
from rulesets.core.subject import Subject
from tabletop.accounts.models import User
from tabletop.accounts.viewer import Viewer
from tabletop.builder.starting import starting_point
from tabletop.campaigns.creating import create_campaign
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.encounters import lineup
from tabletop.history.commit import commit, create
from tabletop.history.models import Change, Entry
from tabletop.ops import demo
from tabletop.party.npcs import create_npcs

PLAYERS = 6
CHARACTERS_IN_A_CROWD = ENTRIES_IN_A_CROWD = 10_000


@dataclass(frozen=True)
class Stage:
    """Three campaigns of one game, by their public ids."""

    game: str
    # The sessions of the GM and of each player.
    gm: str
    players: list[str]
    # A party of six, and the first player's character in it.
    table: str
    hero: str
    # A party of sixty.
    big_table: str
    sixty: list[str]
    # A prepared fight of three against three, and the first player's draft beside it.
    arena: str
    fight: str
    attacker: str
    target: str
    draft: str
    step: str
    stepper: str


def _session(user: User) -> str:
    client = Client()
    client.force_login(user)
    return client.cookies[settings.SESSION_COOKIE_NAME].value


def _campaign(
    game: Ruleset, gm: Viewer, players: list[Viewer], size: int
) -> tuple[Member, list[Character]]:
    random, head = Random(size), create_campaign(gm, f"A party of {size}", game.slug)
    seats = [head.campaign.members.create(user_id=each.user_id, name=each.name) for each in players]
    blank, party = Subject.blank(game, game.defaults), []
    for number, (seat, player) in enumerate(islice(cycle(zip(seats, players, strict=True)), size)):
        examples = game.examples[number:2]
        subject = (
            starting_point(game, game.defaults, examples[0].key)[0]
            if examples
            else creation.surprise(blank, random).subject
        )
        character = create(player, random_id(), creation.finish(subject).subject, "Started", seat)
        demo.approve(gm, character)
        award = demo.doing(random, game.awards(game.defaults)[0].action, amount=2)
        for action in (award, demo.doing(random, "gain", amount=120)):
            commit(gm, random_id(), character.public_id, action)
        demo.take_a_turn(random, gm, player, character)
        party.append(character)
    return head, party


def _busiest_step(subject: Subject) -> tuple[str, str]:
    """The builder's step with the most fields, and a number in it that can be lowered."""
    steps = {key: list(walk(subject.fields(step))) for key, step in subject.steps.items()}
    return next(
        (key, field.path)
        for key in sorted(steps, key=lambda key: -len(steps[key]))
        for field in steps[key]
        if isinstance(field, Stepper) and not field.barred_down
    )


@transaction.atomic
def set_stage(game: Ruleset) -> Stage:
    users = [User.objects.create_user(f"{game.slug}-{n}") for n in range(1 + PLAYERS)]
    gm, *players = (Viewer(user.pk, name=user.username) for user in users)
    table, six = _campaign(game, gm, players, 6)
    big_table, sixty = _campaign(game, gm, players, 60)
    arena, three = _campaign(game, gm, players, 3)
    example = starting_point(game, game.defaults, game.examples[0].key)[0]
    foes = create_npcs(arena, random_id(), [example] * 3, hidden=False)
    fight = arena.campaign.encounters.create(name="Three against three")
    sides = {each.public_id: lineup.PARTY for each in three}
    sides |= {each.public_id: lineup.FOES for each in foes}
    lineup.enlist(arena, fight, random_id(), sides)
    seat = arena.campaign.members.get(user=players[0].user_id)
    draft = create(players[0], random_id(), example, "Started", seat)
    return Stage(
        game.slug,
        _session(users[0]),
        [_session(user) for user in users[1:]],
        table.campaign.public_id,
        six[0].public_id,
        big_table.campaign.public_id,
        [each.public_id for each in sixty],
        arena.campaign.public_id,
        fight.public_id,
        three[0].public_id,
        foes[0].public_id,
        draft.public_id,
        *_busiest_step(example),
    )


@transaction.atomic
def crowd() -> None:
    """Adds strangers' characters to the server, and a long history to every campaign."""
    models = list(Character.objects.filter(role=Character.Role.PLAYER))
    strangers = User.objects.bulk_create(User(username=f"stranger-{n}") for n in range(1_000))
    Character.objects.bulk_create(
        Character(owner=owner, system=model.system, document=model.document)
        for owner, model in islice(zip(cycle(strangers), cycle(models)), CHARACTERS_IN_A_CROWD)
    )
    for campaign in Campaign.objects.all():
        so_far = Change.objects.filter(entry__campaign=campaign).select_related("entry")
        again = list(islice(cycle(so_far.order_by("pk")), ENTRIES_IN_A_CROWD))
        entries = Entry.objects.bulk_create(
            Entry(**_fields(each.entry) | {"public_id": random_id(), "key": random_id()})
            for each in again
        )
        Change.objects.bulk_create(
            Change(**_fields(change) | {"entry_id": entry.pk})
            for change, entry in zip(again, entries, strict=True)
        )


def _fields(row: Entry | Change) -> dict[str, object]:
    return {each.attname: getattr(row, each.attname) for each in row._meta.concrete_fields[1:]}
