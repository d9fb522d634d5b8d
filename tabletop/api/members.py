from typing import Any, Literal

from django.http import HttpRequest

from tabletop.api.campaigns import Campaign, campaign
from tabletop.api.kit.callers import by, by_a_writer, by_and_key, count
from tabletop.api.kit.routes import Done, In, Out, PageNumber, Routes, address, list_of, paged
from tabletop.api.kit.shapes import Character, Entry, Link, character, entry
from tabletop.campaigns import models
from tabletop.services import guests, handover, members

routes = Routes("Members")
Role = Literal["head", "gm", "player"]


class Member(Out):
    id: str
    name: str
    role: str
    guest: bool


class Appointment(In):
    role: Role
    """Making another the `head` makes you a co-GM."""


def _member(row: models.Member) -> Member:
    return Member(id=row.public_id, name=row.name, role=row.role, guest=not row.user_id)


def _link(request: HttpRequest, route: str, secret: str) -> Link:
    return Link(url=address(request, route, secret) if secret else None)


@routes.get("campaigns/{id}/members", response=list_of(Member))
def list_members(request: HttpRequest, id: str, page: PageNumber = 1) -> Any:
    """In the order that they came."""
    return paged(request, members.people(by(request), id).members, page, _member)


@routes.patch("campaigns/{id}/members/{member}", response=Entry)
def appoint_member(request: HttpRequest, id: str, member: str, body: Appointment) -> Entry:
    """Gives them another role."""
    return entry(members.manage(*by_and_key(request), id, member, body.answers))


@routes.delete("campaigns/{id}/members/{member}", response=Entry)
def remove_member(request: HttpRequest, id: str, member: str) -> Entry:
    """They keep their characters."""
    return entry(members.manage(*by_and_key(request), id, member, {"role": "remove"}))


@routes.post("campaigns/{id}/members/{member}/seat-link", response=Link)
def seat_again(request: HttpRequest, id: str, member: str) -> Link:
    """A link that gives a guest who has lost their cookies their seat back, once."""
    return _link(
        request, "offered_seat", guests.offer_seat(*by_and_key(request), id, member).seat_link
    )


@routes.get("campaigns/{id}/invitation", response=Link)
def get_invitation(request: HttpRequest, id: str) -> Link:
    """The link with which anyone can join. Null for a player. A read-only token is refused."""
    return _link(request, "invitation", members.people(by_a_writer(request), id).invitation)


@routes.post("campaigns/{id}/invitation", response=Link)
def invite(request: HttpRequest, id: str) -> Link:
    """Makes a new link. The old one stops working."""
    return _link(request, "invitation", members.invite(*by_and_key(request), id))


@routes.delete("campaigns/{id}/invitation", response=Link)
def revoke_invitation(request: HttpRequest, id: str) -> Link:
    """Nobody can join until there is a new link."""
    return _link(request, "invitation", members.invite(*by_and_key(request), id, revoke=True))


@routes.post("invitations/{secret}", response=Campaign)
def join(request: HttpRequest, secret: str) -> Campaign:
    """Joins a campaign. `secret` is the last part of its invitation link."""
    count(request, "join")
    return campaign(request, members.join(by(request), secret, {}))


@routes.post("campaigns/{id}/leave", response=Done)
def leave(request: HttpRequest, id: str) -> Done:
    """You keep your characters."""
    return Done(message=f"You have left {members.leave(*by_and_key(request), id)}.")


@routes.post("characters/{id}/handover", response=Link)
def offer_character(request: HttpRequest, id: str) -> Link:
    """A link with which a player can take over a character that the GM keeps."""
    return _link(request, "handover", handover.offer(*by_and_key(request), id))


@routes.delete("characters/{id}/handover", response=Link)
def revoke_handover(request: HttpRequest, id: str) -> Link:
    """Revokes the link."""
    return _link(request, "handover", handover.offer(*by_and_key(request), id, revoke=True))


@routes.post("handovers/{secret}", response=Character)
def take_over(request: HttpRequest, secret: str) -> Character:
    """Takes over a character. `secret` is the last part of its link."""
    count(request, "join")
    return character(request, handover.take_over(*by_and_key(request), secret, {}))
