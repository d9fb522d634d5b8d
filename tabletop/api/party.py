from typing import Any, Literal

from django.http import HttpRequest
from ninja import Status

from rulesets.core.changes.command import Perform
from tabletop.api.kit.callers import by, by_and_key
from tabletop.api.kit.routes import Answers, Done, In, Out, PageNumber, Routes, list_of, paged
from tabletop.api.kit.shapes import (
    ENTRY_OR_REQUEST,
    Action,
    Character,
    Entry,
    Request,
    action,
    character,
    consent_request,
    entry,
    outcome,
)
from tabletop.characters import models
from tabletop.services import approval, campaigns, consent, enrolment, party, together

routes = Routes("The party")


class Known(Out):
    id: str
    name: str
    player: str
    role: str
    approval: str
    sheet: Character | None
    """Null if you may not read it."""


class Building(In):
    start: str | None = None
    """Empty for a blank draft, "surprise" for a random one, or an example's key."""
    whose: Literal["kept", "mine"] | None = None
    """For a GM: kept for a player who is not signed in, or their own."""


class Submission(In):
    character: str


class Review(Out):
    character: Character
    awards: list[str]
    consents: list[str]
    """What approving gives your consent to."""
    doubts: list[str]
    seen: str


class Verdict(In):
    verdict: Literal["approved", "returned"]
    comment: str | None = None
    """Needed to return it."""
    seen: str | None = None
    """The review's `seen`. If the character has changed since, nothing is done."""


class Reason(In):
    reason: str = ""


class Offer(Out):
    key: str
    label: str


def _known(request: HttpRequest, row: models.Character, player: str) -> Known:
    sheet = character(request, row) if row.right.reads else None
    plain = {"role": row.role, "approval": row.approval}
    return Known(id=row.public_id, name=str(row), player=player, sheet=sheet, **plain)


@routes.get("campaigns/{id}/characters", response=list_of(Known))
def list_party(request: HttpRequest, id: str, page: PageNumber = 1) -> Any:
    """Everyone that you know of, NPCs too."""
    everyone = party.dashboard(by(request), id).everyone
    found = [each for each in everyone if each[0].role != models.Character.Role.STASH]
    return paged(request, found, page, lambda each: _known(request, *each))


@routes.post("campaigns/{id}/characters", response={201: Character})
def build_in_campaign(request: HttpRequest, id: str, body: Building = Building()) -> Any:
    """A new draft, under the campaign's rules."""
    return Status(201, character(request, enrolment.build(*by_and_key(request), id, body.answers)))


@routes.post("campaigns/{id}/submissions", response=Character)
def bring(request: HttpRequest, id: str, body: Submission) -> Character:
    """Brings in a character that you have, for the GM's approval."""
    return character(request, enrolment.bring(*by_and_key(request), id, body.answers))


@routes.post("characters/{id}/withdraw", response=Done)
def withdraw(request: HttpRequest, id: str) -> Done:
    """Takes it out of its campaign. Its player keeps it."""
    return Done(message=f"{enrolment.withdraw(*by_and_key(request), id)[0]} has left.")


@routes.get("characters/{id}/review", response=Review)
def get_review(request: HttpRequest, id: str) -> Review:
    """What a GM should know of a character that waits for approval."""
    found = approval.ask_to_review(by(request), id)
    return Review(
        character=character(request, found.character),
        awards=found.granted,
        consents=list(found.character.subject.consents.values()),
        doubts=found.doubts,
        seen=found.question.seen,
    )


@routes.post("characters/{id}/review", response=Character)
def review(request: HttpRequest, id: str, body: Verdict) -> Character:
    """Approves it, or returns it to its player."""
    return character(request, approval.review(*by_and_key(request), id, body.answers))


@routes.get("campaigns/{id}/requests", response=list_of(Request))
def list_requests(request: HttpRequest, id: str, page: PageNumber = 1) -> Any:
    """What waits for consent: all of it for a GM, and a player's own."""
    found = party.dashboard(by(request), id).requests
    return paged(request, found, page, lambda each: consent_request(*each))


@routes.post("characters/{id}/requests/{asked}/agree", response=ENTRY_OR_REQUEST)
def agree(request: HttpRequest, id: str, asked: str) -> Any:
    """Carries it out. If it would now do other than it says, the answer is the request anew."""
    return outcome(request, consent.agree(*by_and_key(request), id, asked))


@routes.post("characters/{id}/requests/{asked}/decline", response=Entry)
def decline(request: HttpRequest, id: str, asked: str, body: Reason = Reason()) -> Entry:
    """The GM declines it, or its player takes it back."""
    return entry(consent.decline(*by_and_key(request), id, asked, body.answers))


@routes.delete("characters/{id}/declined-requests", response=Done)
def dismiss_declined(request: HttpRequest, id: str) -> Done:
    """Clears those that the GM has declined."""
    consent.dismiss_declined(*by_and_key(request), id)
    return Done(message="Cleared.")


@routes.get("campaigns/{id}/actions", response=list_of(Offer))
def list_party_actions(request: HttpRequest, id: str) -> Any:
    """The awards, damage and rest that a GM can give to several at once."""
    offered = together.offered(campaigns.open_campaign(by(request), id, gm=True).campaign)
    return {"items": [Offer(key=each.action, label=each.label) for each in offered], "next": None}


@routes.get("campaigns/{id}/actions/{key}", response=Action)
def get_party_action(request: HttpRequest, id: str, key: str) -> Action:
    """What it asks. `who` takes the characters' ids, and an award with none is for the party."""
    return action(key, together.ask_to_do(by(request), id, key))


@routes.post("campaigns/{id}/actions/{key}", response=Entry)
def do_party_action(request: HttpRequest, id: str, key: str, body: Answers = Answers()) -> Any:
    """Does it to all of them as one entry, which one undo takes back."""
    return outcome(request, together.do(*by_and_key(request), id, Perform(key, body.answers)))
