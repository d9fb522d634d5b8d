"""Creatures and NPCs as cards, to print."""

from collections.abc import Sequence

from rulesets.core.errors import Refusal
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.models import Member
from tabletop.characters.models import Character
from tabletop.characters.portraits import jpeg_of
from tabletop.formats.creature_cards import card
from tabletop.formats.packs import stem
from tabletop.formats.pdf import cards
from tabletop.formats.pdf.sheets import Page
from tabletop.services import bestiary, npcs, roster
from tabletop.services.printing import Pdf

MAX_CARDS = 120


def _check(number: int) -> None:
    if not 0 < number <= MAX_CARDS:
        raise Refusal(f"From 1 to {MAX_CARDS} cards print at a time, and this list has {number}.")


def _printed(member: Member, pages: Sequence[Page], paper: str, house: int = 0) -> Pdf:
    name = f"{member.campaign} cards"
    return Pdf(name, cards.render(name, pages, paper, house))


def of_bestiary(by: Viewer, campaign_id: str, query: str, paper: str) -> Pdf:
    member, foes = bestiary.browse(by, campaign_id, query)
    _check(len(foes))
    pages = [Page(each.subject, each.portrait()) for each in foes]
    return _printed(member, pages, paper, sum(each.origin == bestiary.GAME for each in foes))


def of_npcs(by: Viewer, campaign_id: str, wanted: roster.Wanted, paper: str) -> Pdf:
    """Those that differ only in their number share a card."""
    found = roster.roster(by, campaign_id, wanted)
    names = npcs.names_in(found.member.campaign)
    kinds: dict[str, list[Character]] = {}
    for npc in found.npcs:
        drawn = card(npc.subject)
        kinds.setdefault(repr(drawn._replace(name=stem(drawn.name, names))), []).append(npc)
    _check(len(kinds))
    pages = []
    for first, *alike in kinds.values():
        subject = first.subject.scratch()
        subject.character.name = stem(str(first), names) if alike else str(first)
        pages.append(Page(subject, jpeg_of(first)))
    return _printed(found.member, pages, paper)
