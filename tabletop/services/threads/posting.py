"""Writing a post, editing it and deleting it. Its dice are rolled once, here."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils import timezone

from rulesets.core.action import Answers
from rulesets.core.changes.command import Perform, completed
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, choices, flag, text
from rulesets.core.play import notation, written_rolls
from rulesets.core.shape import MAX_PAGE
from rulesets.core.words import searchable
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import joined, players_in
from tabletop.characters.access import find
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.errors import NotAllowed, NotFound
from tabletop.formats.writing import Filling, Writing, in_brackets
from tabletop.history.events import Event, mention
from tabletop.history.models import Audience, Entry
from tabletop.history.receipts import once
from tabletop.history.record import announce
from tabletop.limits import MAX_EDITS_OF_A_POST, MAX_ROLLS_IN_A_POST
from tabletop.pictures.models import Picture
from tabletop.services import play
from tabletop.services.questions import Question
from tabletop.services.threads.voices import mentions_in, voices
from tabletop.threads import access
from tabletop.threads.models import Bookmark, Post, Thread

HELP = "Markdown works. [[3d6+2]] rolls, ||this|| is a spoiler, and @Name mentions."


def waiting_pictures(member: Member, thread: Thread) -> list[Picture]:
    return list(Picture.objects.filter(draft=thread, uploader=member.public_id, deleted=None))


def question(
    member: Member, thread: Thread, waiting: list[Picture], last_voice: str = ""
) -> Question:
    options = voices(member)
    others = {
        key: name
        for key, name in players_in(member.campaign).items()
        if key != member.public_id and (not thread.private or key in thread.readers)
    }
    pictures = {each.public_id: str(each) for each in waiting}
    inputs = [
        choice("voice", "Post as", options, last_voice if last_voice in options else None),
        text("text", "Your post", most=MAX_PAGE, help=HELP),
        flag("whisper", "Whisper", help="Only GMs read it, and whoever is in `to`."),
        choices("to", "Also to", others),
        text("quotes", "The id of a post that it quotes"),
        choices("pictures", "Pictures", pictures),
    ]
    return Question("Post", inputs, "Post", fluid=True)


def ask_to_post(by: Viewer, campaign_id: str, thread_id: str) -> Question:
    member = seat(by, campaign_id)
    thread = access.find_thread(member, thread_id)
    return question(member, thread, waiting_pictures(member, thread))


def _word(member: Member, post: Post, words: str) -> None:
    named = mentions_in(member.campaign, words)
    post.text, post.searchable = words, searchable(words)
    post.names, post.mentioned = [name for name, _ in named], joined(each for _, each in named)


def _command(character: Character | None, written: str) -> Perform:
    try:
        if character:
            command = written_rolls.command_for(character.subject, written)
            completed(character.subject, command)
            return command
        notation.read(written)
    except Refusal as refusal:
        raise Refusal(f"[[{written:.60}]] cannot be rolled. {refusal}") from None
    return Perform("free", {"notation": written})


@dataclass(frozen=True)
class _Drafted:
    post: Post
    given: dict[str, Any]
    rolls: list[tuple[str, Perform]]


def _drafted(by: Viewer, member: Member, thread: Thread, answers: Answers) -> _Drafted:
    access.check_open(thread)
    given = question(member, thread, waiting_pictures(member, thread)).check(answers)
    if not (given["text"] or given["pictures"]):
        raise Refusal("Write something first.")
    voice = given["voice"]
    character = None if voice in access.WRITTEN else find(by, voice)
    signed = {"author": member.public_id, "author_name": member.name, "by_gm": member.gm}
    post = Post(thread=thread, kind=Post.Kind.CHARACTER if character else voice, **signed)
    if character:
        post.character, post.name, post.unseen = character, str(character), character.hidden
    if given["whisper"] or given["to"]:
        post.whisper = joined([member.public_id, *given["to"]])
    if given["quotes"]:
        try:
            post.quotes = access.find_post(member, given["quotes"])
        except NotFound:
            post.quotes = None
        if not post.quotes or post.quotes.thread != thread:
            raise Refusal("The post that you quote is no longer there. Take the quote off.")
    _word(member, post, given["text"])
    written = in_brackets(post.text)
    if len(written) > MAX_ROLLS_IN_A_POST:
        raise Refusal(f"A post can have {MAX_ROLLS_IN_A_POST} rolls.")
    return _Drafted(post, given, [(each, _command(character, each)) for each in written])


def preview(by: Viewer, campaign_id: str, thread_id: str, answers: Answers) -> Writing:
    """Nothing is rolled."""
    member = seat(by, campaign_id)
    found = _drafted(by, member, access.find_thread(member, thread_id), answers)
    to_come = tuple(Filling(f"{written} → ?", "rolled") for written, _ in found.rolls)
    return Writing(found.post.text, tuple(found.post.names), to_come)


def _roll(by: Viewer, member: Member, post: Post, command: Perform) -> Entry | None:
    audience = Audience.TABLE if access.in_the_open(post) else Audience.GM
    if post.character:
        return play.do(by, random_id(), post.character.public_id, command, audience).entry
    answers = {**command.answers, "audience": audience.value}
    rolled = play.roll(by, random_id(), member.campaign.public_id, answers)
    return rolled.entry if rolled else None


@transaction.atomic
def post(by: Viewer, key: str, campaign_id: str, thread_id: str, answers: Answers) -> Post:
    member = seat(by, campaign_id)
    thread = access.find_thread(member, thread_id)
    if earlier := thread.posts.filter(key=key).first():
        return earlier
    found = _drafted(by, member, thread, answers)
    made, made.key = found.post, key
    made.save()
    for written, command in found.rolls:
        made.rolls.create(written=written, entry=_roll(by, member, made, command))
    Picture.objects.filter(public_id__in=found.given["pictures"]).update(post=made, draft=None)
    last = {"voice": found.given["voice"]}
    Bookmark.objects.update_or_create(thread=thread, seat=member.public_id, defaults=last)
    access.tell_readers(member.campaign, thread, made.whisper)
    return made


def _editing(member: Member, post_id: str) -> tuple[Post, Question]:
    found = access.find_post(member, post_id)
    if not access.may_edit(member, found):
        raise NotAllowed("Only its writer can edit a post.")
    if found.deleted:
        raise Refusal("This post has been deleted. Bring it back first.")
    access.check_open(found.thread)
    words = text("text", "Your post", found.text, MAX_PAGE, required=bool(found.text))
    help_ = "What it said before stays readable, and its rolls stand."
    return found, Question("Edit the post", [words], help=help_)


def ask_to_edit(by: Viewer, campaign_id: str, post_id: str) -> Question:
    return _editing(seat(by, campaign_id), post_id)[1]


@transaction.atomic
def edit(by: Viewer, key: str, campaign_id: str, post_id: str, answers: Answers) -> Post:
    once(key)
    member = seat(by, campaign_id)
    found, asked = _editing(member, post_id)
    words = asked.check(answers)["text"]
    if words == found.text:
        return found
    rolled = list(found.rolls.values_list("written", flat=True))
    for written in in_brackets(words):
        if written not in rolled:
            raise Refusal(f"An edit cannot roll [[{written:.60}]]. Put it in a new post.")
        rolled.remove(written)
    if alike := set(rolled) & set(in_brackets(words)):
        # What was left would show the first one's result.
        raise Refusal(f"Keep every [[{min(alike):.60}]], or none.")
    if found.versions.count() >= MAX_EDITS_OF_A_POST:
        raise Refusal(f"A post can be edited {MAX_EDITS_OF_A_POST} times.")
    found.versions.create(text=found.text, written=found.edited or found.created)
    _word(member, found, words)
    found.edited = timezone.now()
    found.save()
    access.tell_readers(member.campaign, found.thread, found.whisper)
    return found


@transaction.atomic
def delete(by: Viewer, key: str, campaign_id: str, post_id: str, *, back: bool = False) -> Post:
    """To the bin, or `back` from it. Its place and its rolls stay on show."""
    once(key)
    member = seat(by, campaign_id)
    found = access.find_post(member, post_id)
    if not access.may_bin(member, found):
        raise NotAllowed("Only its writer or a GM can delete a post, and nobody a fight's call.")
    if found.removed_by_gm and not member.gm:
        raise Refusal("The GM removed it, so only the GM can bring it back.")
    if not member.gm:
        access.check_open(found.thread)
    if found.deleted == back or (member.gm and not back and not found.removed_by_gm):
        found.deleted, found.removed_by_gm = not back, member.gm and not back
        found.save(update_fields=["deleted", "removed_by_gm"])
        event = Event.POST_RESTORED if back else Event.POST_DELETED
        announce(member, event.of(thread=mention(found.thread)), audience=Audience.SECRET)
        access.tell_readers(member.campaign, found.thread, found.whisper)
    return found
