from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import File, Status, UploadedFile

from rulesets.core.files.character_file import MAX_FILE_BYTES
from tabletop.api.kit.callers import by, by_and_key, count
from tabletop.api.kit.routes import (
    Answers,
    Done,
    In,
    Out,
    PageNumber,
    Paper,
    Routes,
    a_file,
    list_of,
    paged,
)
from tabletop.api.kit.shapes import Character, Entry, Question, character, outcome
from tabletop.characters import models
from tabletop.formats.creature_cards import card
from tabletop.hosting.body_limits import takes_a_file
from tabletop.services import bestiary, cards, companions, npcs, roster
from tabletop.services.transfer import npcs as files

routes = Routes("The bestiary and NPCs")
BESTIARY = "campaigns/{id}/bestiary"
NPCS = "campaigns/{id}/npcs"
Show = Literal["", "hidden", "revealed", "standing", "down", "companions", "away"]


class Creature(Out):
    key: str
    """An NPC of the campaign can stand in for one, as `npc-ID`."""
    origin: str
    """It is "game" or "shelf"."""
    name: str
    description: str
    habit: str
    numbers: dict[str, str]
    gear: str


class Npc(Out):
    group: str
    owner: str | None
    """The character whose companion it is."""
    mount: bool
    sheet: Character


class Arranging(In):
    who: list[str]
    do: Literal["group", "ungroup", "away", "back"]
    group: str | None = None


class Owning(In):
    owner: str
    """A character of the party, or empty for nobody."""
    mount: bool | None = None


class Copies(In):
    how_many: int | None = None
    hidden: bool | None = None
    """True unless you say otherwise."""


class NewNpcs(Copies):
    start: str | None = None
    """An example's key, "surprise" (the default), or empty for one blank draft."""
    name: str | None = None
    group: str | None = None


class Hiding(In):
    hidden: bool


def _creature(foe: bestiary.Foe) -> Creature:
    drawn = card(foe.subject)
    fields = drawn._asdict() | {
        "key": foe.key,
        "origin": foe.origin,
        "numbers": dict(drawn.numbers),
    }
    return Creature.model_validate(fields)


def _npc(request: HttpRequest, row: models.Character) -> Npc:
    owner = row.played_as.public_id if row.companion else None
    return Npc(group=row.group, owner=owner, mount=row.mount, sheet=character(request, row))


def _made(request: HttpRequest, rows: list[models.Character]) -> Any:
    return Status(201, {"items": [character(request, each) for each in rows], "next": None})


@routes.get(BESTIARY, response=list_of(Creature))
def list_creatures(request: HttpRequest, id: str, q: str = "", page: PageNumber = 1) -> Any:
    """Those on your shelf, and the game's."""
    return paged(request, bestiary.browse(by(request), id, q)[1], page, _creature)


@routes.file("campaigns/{id}/bestiary-cards.pdf", "application/pdf")
def print_creatures(
    request: HttpRequest, id: str, q: str = "", paper: Paper = "a4"
) -> HttpResponse:
    """The same, as cards."""
    count(request, "pdf")
    return a_file(cards.of_bestiary(by(request), id, q, paper).content, "application/pdf")


@routes.get(BESTIARY + "/{key}", response=Question)
def get_creature(request: HttpRequest, id: str, key: str) -> Question:
    """What adding it asks."""
    return Question.of(bestiary.ask_to_add(by(request), id, key))


@routes.post(BESTIARY + "/{key}", response={201: list_of(Character)})
def add_creature(request: HttpRequest, id: str, key: str, body: Answers = Answers()) -> Any:
    """Makes NPCs of it, as it is or weaker or tougher."""
    return _made(request, bestiary.add(*by_and_key(request), id, key, body.answers))


@routes.get("campaigns/{id}/stat-block", response=Question)
def get_new_stat_block(request: HttpRequest, id: str, start: str = "") -> Question:
    """A blank one, or that of the creature whose key is `start`."""
    return Question.of(bestiary.ask_to_write(by(request), id, start))


@routes.post("campaigns/{id}/stat-block", response={201: list_of(Character)})
def write_creature(request: HttpRequest, id: str, body: Answers, start: str = "") -> Any:
    """Makes NPCs of it, keeps it on your shelf, or both."""
    return _made(request, bestiary.write(*by_and_key(request), id, start, body.answers))


@routes.get("characters/{id}/stat-block", response=Question)
def get_stat_block(request: HttpRequest, id: str) -> Question:
    """An NPC's."""
    return Question.of(bestiary.ask_to_rewrite(by(request), id))


@routes.post("characters/{id}/stat-block", response=Entry)
def rewrite_npc(request: HttpRequest, id: str, body: Answers) -> Any:
    """What you leave out stays as it is."""
    return outcome(request, bestiary.rewrite(*by_and_key(request), id, body.answers))


@routes.get(NPCS, response=list_of(Npc))
def list_npcs(
    request: HttpRequest,
    id: str,
    q: str = "",
    group: str = "",
    show: Show = "",
    page: PageNumber = 1,
) -> Any:
    """Those that are put away are listed only with `show=away`."""
    found = roster.roster(by(request), id, roster.Wanted(q, group, show))
    return paged(request, found.npcs, page, lambda each: _npc(request, each))


@routes.file("campaigns/{id}/npc-cards.pdf", "application/pdf")
def print_npcs(
    request: HttpRequest,
    id: str,
    q: str = "",
    group: str = "",
    show: Show = "",
    paper: Paper = "a4",
) -> HttpResponse:
    """The same, as cards."""
    count(request, "pdf")
    printed = cards.of_npcs(by(request), id, roster.Wanted(q, group, show), paper)
    return a_file(printed.content, "application/pdf")


@routes.post(NPCS + "/arrange", response=Done)
def arrange_npcs(request: HttpRequest, id: str, body: Arranging) -> Done:
    """Moves those in play to a group or puts them away, or brings some back."""
    wanted = roster.Wanted(show=roster.AWAY * (body.do == "back"))
    return Done(message=f"Moved {roster.arrange(*by_and_key(request), id, wanted, body.answers)}.")


@routes.post(NPCS + "/file", response={201: Character})
@takes_a_file(MAX_FILE_BYTES)
def import_npc(request: HttpRequest, id: str, file: File[UploadedFile]) -> Any:
    """A character file, as the multipart field `file`. It comes in hidden."""
    count(request, "import")
    return Status(201, character(request, files.take_in(*by_and_key(request), id, file.read())))


@routes.put("characters/{id}/owner", response=Npc)
def give_companion(request: HttpRequest, id: str, body: Owning) -> Npc:
    """Makes an NPC a character's companion or mount, and reveals it."""
    return _npc(request, companions.give(*by_and_key(request), id, body.answers))


@routes.post(NPCS, response={201: list_of(Character)})
def add_npcs(request: HttpRequest, id: str, body: NewNpcs = NewNpcs()) -> Any:
    """They are free of budgets."""
    return _made(request, npcs.add(*by_and_key(request), id, body.answers))


@routes.post("characters/{id}/copies", response={201: list_of(Character)})
def copy_npc(request: HttpRequest, id: str, body: Copies = Copies()) -> Any:
    """More of an NPC."""
    return _made(request, npcs.copy(*by_and_key(request), id, body.answers))


@routes.put("characters/{id}/hidden", response=Character)
def hide_npc(request: HttpRequest, id: str, body: Hiding) -> Character:
    """Hides an NPC from the players, or reveals it."""
    return character(request, npcs.reveal(*by_and_key(request), id, hide=body.hidden))
