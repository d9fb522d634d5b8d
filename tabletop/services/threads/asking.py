"""A GM asks for a roll, and each character answers by the game's own test."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.changes.answers import checked, part_of
from rulesets.core.changes.command import Perform
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, choices, text
from rulesets.core.play import playing
from rulesets.core.play.requests import SECRECY, RollRequest
from rulesets.core.ruleset import Attempt, Ruleset, Tests
from rulesets.core.shape import MAX_PARAGRAPH
from rulesets.core.words import searchable
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Member
from tabletop.campaigns.seats import joined
from tabletop.characters.access import find, party_of, players_of
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.errors import NotFound, Stale, or_not_found
from tabletop.history.models import Audience
from tabletop.history.receipts import once
from tabletop.services import dice, play
from tabletop.services.questions import Question
from tabletop.threads import access
from tabletop.threads.models import Post, Roll, Thread


def _tests(game: Ruleset) -> Tests:
    if game.tests is None:
        raise Refusal(f"{game.name} has no tests to ask for.")
    return game.tests


def attempt(character: Character, request: RollRequest) -> Attempt:
    tests, subject = _tests(character.game), character.subject
    difficulty = checked(tests.difficulty, request.difficulty)
    return tests.attempt(subject.rules, subject.character, request.test, difficulty)


def _player(member: Member, character: Character) -> str:
    return "".join(players_of(member.campaign, [character]))


def _asking(member: Member, thread: Thread) -> tuple[list[Character], Question]:
    access.check_open(thread)
    tests, gms = (
        _tests(member.campaign.game),
        member.campaign.members.exclude(role=Member.Role.PLAYER),
    )
    present = {"", *thread.readers.split(), *gms.values_list("public_id", flat=True)}
    party = [e for e in party_of(member) if not thread.private or _player(member, e) in present]
    if not party:
        raise Refusal("No approved character is in this thread.")
    offered = tests.offered(member.campaign.rules, [each.subject.character for each in party])
    names = {each.public_id: str(each) for each in party}
    inputs = [
        choice("test", "Roll", offered),
        *tests.difficulty,
        choices("who", "Who", names, list(names)),
        choice("secrecy", "Who sees it", SECRECY),
        text("text", "What it is for", most=MAX_PARAGRAPH, folded=True),
    ]
    return party, Question("Ask for a roll", inputs, "Ask")


def ask_to_ask(by: Viewer, campaign_id: str, thread_id: str) -> Question:
    member = seat(by, campaign_id, gm=True)
    return _asking(member, access.find_thread(member, thread_id))[1]


@transaction.atomic
def ask(by: Viewer, key: str, campaign_id: str, thread_id: str, answers: Answers) -> Post:
    member = seat(by, campaign_id, gm=True)
    thread = access.find_thread(member, thread_id)
    if earlier := thread.posts.filter(key=key).first():
        return earlier
    party, question = _asking(member, thread)
    given, inputs = question.check(answers), _tests(member.campaign.game).difficulty
    asked = {each: _player(member, each) for each in party if each.public_id in given["who"]}
    if not asked:
        raise Refusal("Tick at least one character.")
    hard = (f"{each.label.lower()} {given[each.key]}" for each in inputs)
    request = RollRequest(
        test=given["test"],
        label=", ".join([question.inputs[0].show(given["test"]), *hard]),
        difficulty=dict(part_of(given, inputs)),
        secrecy=given["secrecy"],
    )
    post = thread.posts.create(
        key=key,
        kind=Post.Kind.REQUEST,
        author=member.public_id,
        author_name=member.name,
        by_gm=True,
        text=given["text"],
        searchable=searchable(f"{request.label} {given['text']}".strip()),
        request=request.model_dump(),
        whisper=joined(filter(None, [member.public_id, *asked.values()]))
        * (request.secrecy != "open"),
    )
    for character, player in asked.items():
        post.rolls.create(character=character, written=str(character), player=player)
    access.tell_readers(member.campaign, thread, post.whisper)
    return post


def _request(member: Member, post_id: str) -> tuple[Post, RollRequest]:
    post = access.find_post(member, post_id)
    if post.kind != Post.Kind.REQUEST:
        raise NotFound
    if post.deleted:
        raise Stale("The GM has withdrawn that request.")
    access.check_open(post.thread)
    return post, RollRequest.model_validate(post.request)


def _due(by: Viewer, post: Post, public_id: str) -> tuple[Roll, Character]:
    character = find(by, public_id)
    roll = or_not_found(post.rolls.filter(character=character).first())
    if character.campaign_id != post.thread.campaign_id:
        raise NotFound
    if roll.entry_id:
        raise Stale(f"{character} has already rolled.")
    return roll, character


def _options(character: Character, request: RollRequest) -> Question:
    action = playing.action(character.subject.scratch(), attempt(character, request).action)
    inputs = [each for each in action.inputs if not (each.hidden or each.key in request.difficulty)]
    real = dice.may_type_dice(character.right.member) and (
        request.secrecy != "blind" or character.right.gm
    )
    title = f"{character}: {request.label}"
    return Question(title, inputs, action.verb, about=action.about, dice=action.dice * real)


def ask_to_answer(by: Viewer, campaign_id: str, post_id: str, public_id: str) -> Question:
    post, request = _request(seat(by, campaign_id), post_id)
    return _options(_due(by, post, public_id)[1], request)


def _answer(member: Member, post: Post, request: RollRequest, public_id: str, how: Perform) -> None:
    roll, character = _due(member.viewer, post, public_id)
    question = _options(character, request)
    if how.faces and not question.dice:
        raise Refusal("The server rolls these dice; they cannot be typed in.")
    answers = question.check(how.answers) | request.difficulty
    command = replace(how, action=attempt(character, request).action, answers=answers)
    audience = Audience.TABLE if access.in_the_open(post) else Audience.GM
    audience = Audience.SECRET if request.secrecy == "blind" else audience
    roll.entry = play.do(member.viewer, random_id(), public_id, command, audience).entry
    roll.save(update_fields=["entry"])
    if request.secrecy == "open":
        access.tell_readers(member.campaign, post.thread)
    else:
        member.campaign.touch_only([roll.player])


@transaction.atomic
def answer(
    by: Viewer,
    key: str,
    campaign_id: str,
    post_id: str,
    public_id: str,
    answers: Answers,
    faces: Sequence[int] = (),
) -> Post:
    """By its player, or by a GM for them. It needs no answers."""
    once(key)
    member = seat(by, campaign_id)
    post, request = _request(member, post_id)
    _answer(member, post, request, public_id, Perform("", answers, tuple(faces)))
    return post


@transaction.atomic
def roll_the_rest(by: Viewer, key: str, campaign_id: str, post_id: str) -> Post:
    once(key)
    member = seat(by, campaign_id, gm=True)
    post, request = _request(member, post_id)
    here = {"character__campaign": member.campaign, "character__deleted": None}
    left = post.rolls.filter(entry=None, **here).order_by("pk")
    for public_id in left.values_list("character__public_id", flat=True):
        _answer(member, post, request, public_id, Perform(""))
    return post
