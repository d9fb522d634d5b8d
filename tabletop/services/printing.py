"""Sheets as a PDF."""

from collections.abc import Iterable
from typing import NamedTuple

from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.characters.access import find, party_of
from tabletop.characters.models import Character
from tabletop.characters.portraits import jpeg_of
from tabletop.characters.rights import Level
from tabletop.formats.pdf.glyphs import missing_from
from tabletop.formats.pdf.sheets import Page, render
from tabletop.services.games import find_game
from tabletop.services.sharing import shared_sheet


class Pdf(NamedTuple):
    name: str
    content: bytes


def _printed(name: str, pages: list[Page], paper: str) -> Pdf:
    return Pdf(name, render(pages, paper).content)


def _page(character: Character) -> Page:
    return Page(character.subject, jpeg_of(character))


def sheet(by: Viewer, public_id: str, paper: str) -> Pdf:
    character = find(by, public_id, Level.READ)
    return _printed(str(character), [_page(character)], paper)


def shared(token: str, paper: str) -> Pdf:
    found = shared_sheet(token)
    page = Page(found.subject, jpeg_of(found.character), shared=True)
    return _printed(str(found.character), [page], paper)


def blank(slug: str, paper: str) -> Pdf:
    game = find_game(slug)
    page = Page(Subject.blank(game, game.defaults), blank=True)
    return _printed(f"{game.name} blank sheet", [page], paper)


def party(by: Viewer, campaign_id: str, paper: str) -> Pdf:
    member = seat(by, campaign_id, gm=True)
    campaign, pages = member.campaign, [_page(each) for each in party_of(member)]
    empty = Page(Subject.blank(campaign.game, campaign.rules), blank=True)
    return _printed(campaign.name, pages or [empty], paper)


def unprintable(subjects: Iterable[Subject]) -> str:
    """Letters of theirs that a PDF would show as codes, to say so before anyone prints."""
    return missing_from("".join(each.character.model_dump_json() for each in subjects))
