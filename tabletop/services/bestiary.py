"""Creatures to add to a campaign: the game's, those on the GM's shelf, and new ones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from django.db import transaction

from rulesets.core.action import Answers, Told
from rulesets.core.builder import creation
from rulesets.core.changes.outcome import conclude
from rulesets.core.creatures import stat_block
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, flag
from rulesets.core.subject import Subject
from rulesets.core.words import matches, slug
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters import portraits
from tabletop.characters.access import of_campaign, party_of
from tabletop.characters.models import Character
from tabletop.errors import NotFound, or_not_found
from tabletop.formats import packs
from tabletop.history.receipts import once
from tabletop.services import npcs
from tabletop.services.questions import Question
from tabletop.services.saving import Saved, already_saved, save
from tabletop.shelf import keeping
from tabletop.shelf.models import Shelved

GAME, SHELF, CAMPAIGN = "game", "shelf", "npc"
STRENGTH = choice("tougher", "Make it", stat_block.STRENGTHS, 0, narrow=True)
SHELVE = flag(
    "shelve", "Keep it on my shelf", help="It is then in your bestiary, in place of any namesake."
)


@dataclass(frozen=True)
class Foe:
    """Something that NPCs can be made from. It is worked out only if it is wanted."""

    key: str
    origin: str
    name: str
    about: str
    make: Callable[[], Subject]
    portrait: Callable[[], bytes | None] = lambda: None
    # Changes when it does.
    stamp: str = ""

    @cached_property
    def subject(self) -> Subject:
        return self.make()


def _loaded(campaign: Campaign, document: Answers) -> Subject:
    character = campaign.game.load({**document, "npc": True})
    subject = Subject(campaign.game, campaign.rules, character)
    return subject if character.finished else creation.finish(subject).subject


def _of_the_game(member: Member) -> list[Foe]:
    """A game with no bestiary has its examples."""
    campaign = member.campaign
    if not (bestiary := campaign.game.bestiary):
        return [
            Foe(e.key, GAME, e.character["name"], e.blurb, partial(_loaded, campaign, e.character))
            for e in campaign.game.examples
        ]
    party = [each.subject.character for each in party_of(member)]
    make, suited = partial(stat_block.of, campaign.game, campaign.rules), str(bestiary.suit(party))
    return [
        Foe(slug(e.name), GAME, e.name, e.description, partial(make, e, party), stamp=suited)
        for e in bestiary.creatures
    ]


def _shelved(campaign: Campaign, row: Shelved) -> Foe:
    def portrait() -> bytes:
        return packs.decoded(row.content["character"].get("portrait", ""))

    make = partial(_loaded, campaign, row.document or {})
    return Foe(f"{SHELF}-{row.public_id}", SHELF, row.name, row.about, make, portrait)


def _npc(row: Character, names: set[str]) -> Foe:
    def make() -> Subject:
        subject = stat_block.unhurt(row.subject).scratch()
        subject.character.name = name
        return subject.settled()

    name, key = packs.stem(row.document["name"], names), f"{CAMPAIGN}-{row.public_id}"
    return Foe(key, CAMPAIGN, name, "", make, partial(portraits.jpeg_of, row), str(row.updated))


def foes(member: Member) -> dict[str, Foe]:
    campaign = member.campaign
    kept = keeping.for_game(member.viewer, campaign.system).filter(kind="creature", deleted=None)
    own = of_campaign(member, role=Character.Role.NPC, approval=Character.Approval.APPROVED)
    found, names = [_shelved(campaign, each) for each in kept], npcs.names_in(campaign)
    found += [*_of_the_game(member), *(_npc(each, names) for each in own)]
    return {each.key: each for each in found}


def browse(by: Viewer, campaign_id: str, query: str = "") -> tuple[Member, list[Foe]]:
    member = seat(by, campaign_id, gm=True)
    listed = (each for each in foes(member).values() if each.origin != CAMPAIGN)
    return member, [each for each in listed if matches(query, each.name, each.about)]


def summon(
    member: Member, key: str, wanted: Sequence[tuple[Foe, int]], *, hidden: bool, group: str
) -> list[Character]:
    """One NPC for each that is `wanted`, so many steps tougher."""
    graded = {(foe, steps): stat_block.toughened(foe.subject, steps) for foe, steps in set(wanted)}
    faces = {foe: foe.portrait() for foe, _ in graded}
    made = npcs.create(member, key, [graded[each] for each in wanted], hidden=hidden, group=group)
    for npc, (foe, _) in zip(made, wanted, strict=True):
        if faces[foe]:
            portraits.store(npc, faces[foe])
    return made


def _adding(member: Member, foe_key: str) -> tuple[Foe, Question]:
    foe, graded = or_not_found(foes(member).get(foe_key)), bool(member.campaign.game.bestiary)
    inputs = [npcs.HOW_MANY, *[STRENGTH] * graded, npcs.GROUP, npcs.HIDDEN]
    return foe, Question(f"Add {foe.name}", inputs, "Add", foe.about, basis=foe.stamp)


def ask_to_add(by: Viewer, campaign_id: str, foe_key: str) -> Question:
    return _adding(seat(by, campaign_id, gm=True), foe_key)[1]


@transaction.atomic
def add(by: Viewer, key: str, campaign_id: str, foe_key: str, answers: Answers) -> list[Character]:
    member = seat(by, campaign_id, gm=True)
    if earlier := npcs.made_by(member, key):
        return earlier
    foe, question = _adding(member, foe_key)
    given = question.check(answers)
    wanted = [(foe, given.get("tougher", 0))] * given["how_many"]
    return summon(member, key, wanted, hidden=given["hidden"], group=given["group"])


def _writing(member: Member, foe_key: str) -> tuple[Foe, Question]:
    campaign = member.campaign
    if not campaign.game.bestiary:
        raise NotFound
    new = Foe("", GAME, "", "", partial(stat_block.blank, campaign.game, campaign.rules))
    foe = or_not_found(foes(member).get(foe_key)) if foe_key else new
    shelved, has_a_shelf = foe.origin == SHELF, bool(member.user_id)
    how_many = replace(npcs.HOW_MANY, label="Add here", least=0, default=int(not shelved))
    inputs = [
        *stat_block.inputs(foe.subject),
        *[replace(STRENGTH, label="Then make it")] * bool(foe_key),
        how_many,
        replace(npcs.GROUP, narrow=True, help=""),
        npcs.HIDDEN,
        *[replace(SHELVE, default=shelved or not foe_key)] * has_a_shelf,
    ]
    title = f"From {foe.name}" if foe_key else "Write a creature"
    return foe, Question(title, inputs, help=campaign.game.bestiary.help)


def ask_to_write(by: Viewer, campaign_id: str, foe_key: str = "") -> Question:
    """With `foe_key`, it starts from that one."""
    return _writing(seat(by, campaign_id, gm=True), foe_key)[1]


@transaction.atomic
def write(
    by: Viewer, key: str, campaign_id: str, foe_key: str, answers: Answers
) -> list[Character]:
    once(key)
    member = seat(by, campaign_id, gm=True)
    foe, question = _writing(member, foe_key)
    given = question.check(answers)
    subject = stat_block.toughened(stat_block.written(foe.subject, given), given.get("tougher", 0))
    if given.get("shelve"):
        keeping.keep(by, [packs.creature(subject, foe.portrait())])
    elif not given["how_many"]:
        raise Refusal("Add at least one here, or keep it on your shelf.")
    wanted = [(replace(foe, make=lambda: subject), 0)] * given["how_many"]
    hidden, group = given["hidden"], given["group"]
    return summon(member, key, wanted, hidden=hidden, group=group) if wanted else []


def _rewriting(by: Viewer, public_id: str) -> tuple[Character, Question]:
    npc, _ = npcs.find_npc(by, public_id)
    if not (npc.game.bestiary and npc.subject.character.finished):
        raise Refusal("Finish it in the builder first.")
    inputs = [*stat_block.inputs(npc.subject), replace(STRENGTH, label="Then make it")]
    return npc, Question(str(npc), inputs, help=npc.game.bestiary.help)


def ask_to_rewrite(by: Viewer, public_id: str) -> Question:
    return _rewriting(by, public_id)[1]


@transaction.atomic
def rewrite(by: Viewer, key: str, public_id: str, answers: Answers) -> Saved:
    npc, question = _rewriting(by, public_id)
    if earlier := already_saved(key, npc):
        return earlier
    given, before = question.check(answers), npc.subject
    after = stat_block.toughened(stat_block.written(before, given), given["tougher"])
    told = Told("Rewrote the stat block" * (after.character != before.character))
    return save(by, key, [(npc, conclude(before, after, "build", told))])
