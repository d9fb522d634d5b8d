"""The benchmark's data, made through the same services as real play."""

import json
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from django.conf import settings
from django.test import Client

from rulesets.core.fields import Stepper, walk
from rulesets.core.ruleset import Ruleset
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Campaign
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.encounters.viewpoint import FightId
from tabletop.ops import demo
from tabletop.services import accounts, builder, enrolment, npcs
from tabletop.services.boards import laying, moving
from tabletop.services.fights import lineup, rounds
from tabletop.services.threads import managing, posting, reading

PLAYERS = 6
SIDE, FIGHTERS = 100, 100


@dataclass(frozen=True)
class Stage:
    """Four campaigns of one game, by their public ids."""

    game: str
    # The sessions of the GM and of each player.
    gm: str
    players: list[str]
    # A party of six, and the first player's character in it.
    table: str
    hero: str
    # Of ten posts, all read.
    thread: str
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
    # A hundred fighters on a board of 100 by 100. It is the turn of the first player's `walker`.
    war: str
    battle: str
    walker: str


def _session(viewer: Viewer) -> str:
    client = Client()
    client.force_login(accounts.user_of(viewer))
    return client.cookies[settings.SESSION_COOKIE_NAME].value


def _campaign(
    game: Ruleset, gm: Viewer, players: list[Viewer], size: int
) -> tuple[Campaign, list[Character]]:
    random, campaign = Random(size), demo.start_campaign(game, f"A party of {size}", gm, players)
    starts = [each.key for each in game.examples[:2]] + [builder.AT_RANDOM] * size
    played = list(zip(cycle(players), starts[:size], strict=False))
    party = [demo.approve(gm, demo.submit(campaign, *each)) for each in played]
    demo.award_the_party(gm, campaign, "")
    for (player, _), character in zip(played, party, strict=True):
        demo.take_a_turn(random, gm, player, character)
    return campaign, party


def _busiest_step(subject: Subject) -> tuple[str, str]:
    """The builder's step with the most fields, and a number in it that can be lowered."""
    steps = {key: list(walk(subject.fields(step))) for key, step in subject.steps.items()}
    return next(
        (key, field.path)
        for key in sorted(steps, key=lambda key: -len(steps[key]))
        for field in steps[key]
        if isinstance(field, Stepper) and not field.barred_down
    )


def _thread(campaign: Campaign, players: list[Viewer]) -> str:
    here = campaign.public_id
    thread = managing.start_first(players[0], random_id(), here).public_id
    for number, player in enumerate(islice(cycle(players), reading.POSTS_AT_FIRST)):
        text = demo.RECAP + " [[3d6]]" * (number % 2)
        last = posting.post(player, random_id(), here, thread, {"text": text})
    reading.mark_read(players[0], here, last.public_id)
    return thread


def _ruins() -> bytes:
    """A Universal VTT file with about a thousand walls, which keep clear of row 51."""
    random = Random(SIDE)
    corners = [(random.randrange(SIDE - 3), random.randrange(SIDE - 3)) for _ in range(520)]
    walls = [
        [{"x": x, "y": y}, {"x": x + 3, "y": y}, {"x": x + 3, "y": y + 2}]
        for x, y in corners
        if not 47 < y < 52
    ]
    file = {"resolution": {"map_size": {"x": SIDE, "y": SIDE}}, "line_of_sight": walls}
    return json.dumps(file).encode()


def _battle(game: Ruleset, gm: Viewer, players: list[Viewer]) -> tuple[str, str, str]:
    war, party = _campaign(game, gm, players, 2)
    example = {"start": game.examples[0].key, "how_many": FIGHTERS // 2 - 1, "hidden": False}
    friends, foes = (npcs.add(gm, random_id(), war.public_id, example) for _ in range(2))
    fight = FightId(war.public_id, demo.prepare_fight(gm, war, "A battle", party, foes))
    lineup.add(
        gm, random_id(), fight, {"who": [each.public_id for each in friends], "side": "Party"}
    )
    laying.add_file(gm, random_id(), fight, ("ruins.uvtt", _ruins()), {})
    rounds.next_round(gm, random_id(), fight, 0)
    lineup.arrange(gm, random_id(), fight, party[0].public_id, {"initiative": 99})
    moving.put(gm, random_id(), fight, party[0].public_id, "AE51")
    return *fight, party[0].public_id


def set_stage(game: Ruleset) -> Stage:
    gm, *players = (demo.sign_up(f"{game.slug}-{n}") for n in range(1 + PLAYERS))
    table, six = _campaign(game, gm, players, 6)
    big_table, sixty = _campaign(game, gm, players, 60)
    arena, three = _campaign(game, gm, players, 3)
    example = {"start": game.examples[0].key}
    foes = npcs.add(gm, random_id(), arena.public_id, example | {"how_many": 3, "hidden": False})
    fight = demo.prepare_fight(gm, arena, "Three against three", three, foes)
    draft = enrolment.build(players[0], random_id(), arena.public_id, example)
    return Stage(
        game.slug,
        _session(gm),
        [_session(each) for each in players],
        table.public_id,
        six[0].public_id,
        _thread(table, players),
        big_table.public_id,
        [each.public_id for each in sixty],
        arena.public_id,
        fight,
        three[0].public_id,
        foes[0].public_id,
        draft.public_id,
        *_busiest_step(draft.subject),
        *_battle(game, gm, players),
    )
