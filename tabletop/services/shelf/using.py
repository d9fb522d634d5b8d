"""Bringing gear, a board or a prepared fight from one's shelf into a campaign.

A creature comes through the bestiary.
"""

from django.db import transaction

from rulesets.core import library as entries
from rulesets.core.boards.terrain import Terrain
from rulesets.core.errors import Refusal
from rulesets.core.fights.matching import PARTY
from rulesets.core.subject import Subject
from rulesets.core.words import folded
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.characters import portraits
from tabletop.characters.access import party_of
from tabletop.encounters.boards import Laid
from tabletop.encounters.models import Encounter
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.errors import or_not_found
from tabletop.formats import packs
from tabletop.history.events import Event
from tabletop.history.receipts import once
from tabletop.pictures.models import Picture
from tabletop.services import library, npcs
from tabletop.services.boards import keeping, laying
from tabletop.services.fights import lineup
from tabletop.services.pictures import store_for_a_board
from tabletop.shelf.keeping import for_game
from tabletop.shelf.models import Shelved


def _gear(member: Member, thing: packs.Thing) -> None:
    entry, there = packs.entry_of(thing), library.listing(member.campaign)
    old = entries.by_name(there.values()).get(folded(entry.name))
    if old and not old.deleted:
        if old.usual or old.kind != thing.entry or old.thing != entry:
            raise Refusal(f"The library has another {old.thing.name}. Rename or delete that first.")
        return
    new = entries.Listed(thing.entry, entries.key_for(entry.name, there), entry, False, None)
    library.store(member, [new], Event.LIBRARY_ADDED.of(thing=entry.name))


def _picture(member: Member, thing: packs.Thing) -> Picture | None:
    return store_for_a_board(member, packs.decoded(thing.picture)) if thing.picture else None


def _board(member: Member, thing: packs.Thing) -> None:
    namesakes = keeping.kept_boards(member).filter(deleted=None, name=thing.name)
    there = ((e.layout, bytes(e.picture.jpeg) if e.picture else b"") for e in namesakes)
    if (thing.layout, packs.decoded(thing.picture)) not in there:
        keeping.check_room(member)
        picture = _picture(member, thing)
        member.campaign.boards.create(name=thing.name, layout=thing.layout, picture=picture)
        member.campaign.touch(players=False)


def _fight(member: Member, thing: packs.Thing) -> Encounter:
    campaign, read = member.campaign, [packs.read_creature(each.character) for each in thing.foes]
    subjects = [Subject(campaign.game, campaign.rules, each.character) for each, _ in read]
    made = npcs.create(member, "", subjects, hidden=True, group=thing.name)
    for npc, (_, portrait) in zip(made, read, strict=True):
        portraits.store(npc, packs.decoded(portrait))
    foes = {npc.public_id: foe for npc, foe in zip(made, thing.foes, strict=True)}
    sides = dict.fromkeys((each.public_id for each in party_of(member)), PARTY)
    encounter = lineup.set_up(member, "", thing.name, sides | {k: e.side for k, e in foes.items()})
    if layout := packs.layout_of(thing):
        viewpoint, picture = Viewpoint.of(member, encounter), _picture(member, thing)
        for fighter in viewpoint.arena.fight.fighters:
            fighter.at = foes[fighter.id].at if fighter.id in foes else None
        laid = Laid(Terrain(layout), picture.public_id if picture else "")
        laying.lay(viewpoint, "", laid, Event.BOARD_CHANGED.of(words="A board is laid"))
    return encounter


@transaction.atomic
def use(by: Viewer, key: str, campaign_id: str, thing_id: str) -> tuple[Shelved, Encounter | None]:
    """Gear or a board that the campaign has already is not added twice."""
    once(key)
    member = seat(by, campaign_id, gm=True)
    kept = for_game(by, member.campaign.system).filter(deleted=None).exclude(kind="creature")
    row = or_not_found(kept.filter(public_id=thing_id).first())
    if row.kind == "fight":
        return row, _fight(member, row.thing)
    (_gear if row.kind == "gear" else _board)(member, row.thing)
    return row, None
