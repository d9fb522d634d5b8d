"""Posts as one reader may know them. Every page, download and answer gets them from here."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from rulesets.core.errors import Refusal
from rulesets.core.fights.combat import UNSEEN
from rulesets.core.play.requests import RollRequest
from rulesets.core.words import listed
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import GONE, Reader, names_in
from tabletop.characters.access import everyone_in
from tabletop.characters.models import Character
from tabletop.encounters.boards import Laid, as_it_stood
from tabletop.encounters.calls import VisibleLine, visible_lines
from tabletop.encounters.models import Call
from tabletop.encounters.viewpoint import Viewpoint, character_id
from tabletop.formats.boards.drawing import Piece
from tabletop.formats.writing import Filling, Writing, in_brackets
from tabletop.history.models import Audience, Change, Entry
from tabletop.pictures.models import Picture
from tabletop.services.threads.asking import attempt
from tabletop.threads import access
from tabletop.threads.models import Post, Roll


class VisibleRoll(NamedTuple):
    # What stood in the brackets, or the name of the character who is asked.
    written: str
    rolled: bool
    # None until it is rolled, or if only GMs see it.
    entry: Entry | None
    # The id of a character for whom the reader can still roll it, and their chance.
    due: str = ""
    chance: Fraction | None = None


class Quote(NamedTuple):
    id: str
    name: str
    words: str


@dataclass
class VisiblePost:
    post: Post
    name: str
    # For its portrait.
    character: Character | None = None
    # Empty once it is deleted.
    writing: Writing = field(default_factory=lambda: Writing(""))
    # The same, for those who may read the bin.
    binned: Writing | None = None
    # In words, if it is a whisper.
    whispered_to: str = ""
    # The ids of the members whom an answer to that whisper should reach.
    listeners: Sequence[str] = ()
    quote: Quote | None = None
    request: RollRequest | None = None
    rolls: list[VisibleRoll] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    call: Call | None = None
    lines: Sequence[VisibleLine] = ()
    # The board as a round began.
    board: tuple[Laid, list[Piece]] | None = None
    changes: list[Change] = field(default_factory=list)
    may_edit: bool = False
    may_bin: bool = False
    mentions_me: bool = False


def _name(post: Post, reader: Reader) -> str:
    match post.kind:
        case Post.Kind.CHARACTER:
            return UNSEEN if post.unseen and not reader.gm else post.name
        case Post.Kind.NARRATOR:
            return "The narrator"
        case Post.Kind.CALL:
            return "The referee"
    return post.author_name


def _result(roll: Roll, reader: Reader) -> Entry | None:
    """A blind roll, or one of a hidden NPC, is the GMs' alone."""
    secret = roll.entry and roll.entry.audience == Audience.SECRET
    return None if secret and not reader.gm else roll.entry


def writing_of(post: Post, text: str, rolls: Sequence[Roll], reader: Reader) -> Writing:
    """`text` is the post's, now or before an edit."""
    left, fillings = list(rolls), []
    for written in in_brackets(text) if post.kind != Post.Kind.REQUEST else ():
        roll = next((each for each in left if each.written == written and each.entry), None)
        if roll:
            left.remove(roll)
            result = entry.result if (entry := _result(roll, reader)) else "in secret"
            fillings.append(Filling(f"{written.partition(';')[0]} → {result}", "rolled"))
        else:
            fillings.append(Filling(f"[[{written}]]", "loose"))
    return Writing(text, tuple(post.names), tuple(fillings))


def _asked(
    roll: Roll, request: RollRequest, reader: Reader, character: Character | None
) -> VisibleRoll:
    found = VisibleRoll(roll.written, bool(roll.entry), _result(roll, reader))
    if character and not roll.entry and (reader.gm or character.right.owner):
        with suppress(Refusal):
            return found._replace(
                due=character.public_id, chance=attempt(character, request).chance
            )
    return found


def _whispered_to(post: Post, reader: Reader, names: dict[str, str]) -> str:
    if post.kind == Post.Kind.REQUEST and not reader.gm:
        return "you"
    others = [each for each in post.whisper.split() if each != post.author]
    chosen = dict.fromkeys(
        "you" if each == reader.seat else names.get(each, GONE) for each in others
    )
    return listed([*chosen, *["the GMs"] * (not (post.by_gm and chosen))])


class _Teller:
    """Reads all that some posts refer to, in a few queries however many they are."""

    def __init__(self, member: Member, reader: Reader, posts: Sequence[Post]) -> None:
        self.member, self.reader, ids = member, reader, [each.pk for each in posts]
        self.rolls: dict[int, list[Roll]] = defaultdict(list)
        self.pictures: dict[int | None, list[Picture]] = defaultdict(list)
        self.changes: dict[int | None, list[Change]] = defaultdict(list)
        self.viewpoints: dict[int, Viewpoint] = {}
        quoted = [each.quotes_id for each in posts if each.quotes_id]
        self.quoted = access.posts_for(reader).in_bulk(quoted) if quoted else {}
        found = Roll.objects.filter(post__in=[*ids, *self.quoted]).select_related("entry")
        for roll in (rolls := list(found.order_by("pk"))):
            self.rolls[roll.post_id].append(roll)
        for picture in Picture.objects.filter(post__in=ids, deleted=None):
            self.pictures[picture.post_id].append(picture)
        if news := [each.entry_id for each in posts if each.kind == Post.Kind.NEWS]:
            lines = Change.objects.filter(entry__in=news).select_related("entry").defer("edits")
            for change in lines.exclude(character__role=Character.Role.NPC).order_by("pk"):
                self.changes[change.entry_id].append(change)
        self.calls: dict[int, Call] = {}
        if steps := [each.entry_id for each in posts if each.kind == Post.Kind.CALL]:
            calls = Call.objects.filter(entry__in=steps).select_related("entry")
            self.calls = {each.entry_id: each for each in calls.defer(*Call.UNTOLD)}
        speaking = {each.character_id for each in posts} | {each.character_id for each in rolls}
        wanted = sorted(each for each in speaking if each)
        self.characters = {each.pk: each for each in everyone_in(member, pk__in=wanted)}
        self.names = names_in(member.campaign) if any(each.whisper for each in posts) else {}

    def _quote(self, post: Post) -> Quote | None:
        """Of what the reader may not see there is no sign."""
        if not (quoted := self.quoted.get(post.quotes_id or 0)):
            return None
        words = writing_of(quoted, quoted.text, self.rolls[quoted.pk], self.reader).excerpt()
        words = "A deleted post" if quoted.deleted else words or "…"
        return Quote(quoted.public_id, _name(quoted, self.reader), words)

    def _call(self, told: VisiblePost, call: Call) -> None:
        if call.encounter_id not in self.viewpoints:
            self.viewpoints[call.encounter_id] = Viewpoint.of(self.member, call.encounter)
        viewpoint = self.viewpoints[call.encounter_id]
        call.encounter, in_public = viewpoint.encounter, self.member.gm and not self.reader.gm
        told.call, told.lines = call, visible_lines(viewpoint, call, in_public=in_public)
        told.writing = Writing(call.narration)
        if call.positions:
            viewpoint.recall(ids := [each[0] for each in call.positions["fighters"]])
            # One who is gone may have been hidden since.
            out = (
                e for e in ids if viewpoint.hidden(e) or character_id(e) not in viewpoint.characters
            )
            told.board = as_it_stood(call.encounter, call.positions, out)

    def _rolls(self, post: Post, request: RollRequest | None) -> list[VisibleRoll]:
        rolls, reader = self.rolls[post.pk], self.reader
        if not request:
            return [VisibleRoll(each.written, True, _result(each, reader)) for each in rolls]
        seen = (
            e for e in rolls if reader.gm or request.secrecy == "open" or e.player == reader.seat
        )
        return [
            _asked(each, request, reader, self.characters.get(each.character_id or 0))
            for each in seen
            if each.entry or not post.deleted
        ]

    def tell(self, post: Post) -> VisiblePost:
        reader, told = self.reader, VisiblePost(post, _name(post, self.reader))
        if reader.gm or not post.unseen:
            told.character = self.characters.get(post.character_id or 0)
        told.request = RollRequest.model_validate(post.request) if post.request else None
        told.rolls = self._rolls(post, told.request)
        told.whispered_to = _whispered_to(post, reader, self.names) if post.whisper else ""
        told.listeners = () if told.request else post.whisper.split()
        told.may_edit = access.may_edit(self.member, post) and not post.deleted
        told.may_bin = access.may_bin(self.member, post)
        writing = writing_of(post, post.text, self.rolls[post.pk], reader)
        if post.deleted:
            told.binned = writing if told.may_bin else None
            return told
        told.writing, told.quote, told.pictures = writing, self._quote(post), self.pictures[post.pk]
        told.mentions_me = reader.seat in post.mentioned
        told.changes = self.changes[post.entry_id] if post.kind == Post.Kind.NEWS else []
        if post.kind == Post.Kind.NEWS and not told.changes:
            told.writing = Writing("*This told of a character who is gone.*")
        if call := self.calls.get(post.entry_id or 0):
            self._call(told, call)
        return told


def told(member: Member, posts: Sequence[Post], reader: Reader | None = None) -> list[VisiblePost]:
    """`posts` are from `posts_for`. A GM can read as another `reader`."""
    teller = _Teller(member, reader or Reader.of(member), posts)
    return [teller.tell(each) for each in posts]
