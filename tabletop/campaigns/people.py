"""Inviting, joining, leaving, and who is a GM."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, text
from tabletop.accounts.viewer import ensure_viewer, viewer_of
from tabletop.campaigns.access import seat, seats_of
from tabletop.campaigns.context import campaign_context
from tabletop.campaigns.models import Campaign, Member
from tabletop.campaigns.views import table_settings
from tabletop.characters.access import owned_by
from tabletop.db.ids import random_id
from tabletop.db.locks import lock
from tabletop.history.record import announce
from tabletop.hosting.rate_limits import limited
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.links import Link, link
from tabletop.web.kit.pages import Context, Notice, change, go, page

MAX_MEMBERS = 200
NAME = text("name", "Your name", most=50, help="What the others will call you.", required=True)


@page("members/people.html")
def people(request: HttpRequest, campaign_id: str) -> Context:
    context = campaign_context(request, campaign_id)
    campaign: Campaign = context["campaign"]
    invitation: Link | None = None
    if context["member"].gm and campaign.invitation and not campaign.archived:
        invitation = link(request, reverse("invitation", args=[campaign.invitation]))
    members = campaign.members.order_by("pk")
    return context | {
        "members": members,
        "invitation": invitation,
        "options": table_settings(campaign)[1:3],
    }


@change
@transaction.atomic
def invite(request: HttpRequest, campaign_id: str) -> Notice:
    campaign = seat(request, campaign_id, gm=True).campaign
    campaign.invitation = "" if "revoke" in request.POST else random_id()
    campaign.save(update_fields=["invitation"])
    campaign.touch(players=False)
    return Notice("Made a new link." if campaign.invitation else "The link no longer works.")


def _inviting(token: str) -> Campaign:
    return get_object_or_404(Campaign, invitation=token, archived=False)


@page("members/invitation.html")
def invitation(request: HttpRequest, token: str) -> Context:
    campaign, viewer = _inviting(token), viewer_of(request)
    return {
        "title": f"Join {campaign}",
        "campaign": campaign,
        "game": campaign.game,
        "seated": seats_of(viewer).filter(campaign=campaign).exists(),
        "name": NAME,
        "address": reverse("join", args=[token]),
        "here": reverse("invitation", args=[token]),
    }


def take_a_seat(request: HttpRequest, campaign: Campaign) -> Member:
    viewer = ensure_viewer(request)
    lock(Campaign.objects.filter(pk=campaign.pk))
    if member := seats_of(viewer).filter(campaign=campaign).first():
        return member
    name = viewer.name or " ".join(answers.read([NAME], request.POST)["name"].split())
    taken = [each.casefold() for each in campaign.members.values_list("name", flat=True)]
    if len(taken) >= MAX_MEMBERS:
        raise Refusal(f"This campaign has {MAX_MEMBERS} members, which is the limit.")
    if name.casefold() in taken and not viewer.user_id:
        raise Refusal(f"Someone here is already called {name}. Add an initial.")
    member = campaign.members.create(user_id=viewer.user_id, visitor=viewer.token, name=name)
    announce(member, f"{name} joined")
    return member


@limited("join")
@change
@transaction.atomic
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = _inviting(token)
    take_a_seat(request, campaign)
    return go(request, reverse("dashboard", args=[campaign.public_id]))


def _unseat(by: Member, member: Member, text: str) -> None:
    for character in owned_by(member.viewer).filter(campaign=member.campaign_id):
        character.leave_campaign()
    announce(by, text)
    member.delete()


@asking
def leave(request: HttpRequest, campaign_id: str) -> Dialog:
    member = seat(request, campaign_id)
    if member.head:
        raise Refusal("Hand the campaign over to someone else first, or archive it.")

    def submit(given: answers.Given) -> HttpResponse:
        _unseat(member, member, f"{member} left")
        return go(request, reverse("characters"), f"You have left {member.campaign}.")

    help_ = "You keep your characters, with their gear and the campaign's house rules."
    return Dialog(f"Leave {member.campaign}", [], "Leave", help_, submit=submit)


@asking
def manage(request: HttpRequest, campaign_id: str, member_id: str) -> Dialog:
    me = seat(request, campaign_id, gm=True)
    other = get_object_or_404(me.campaign.members.exclude(pk=me.pk), public_id=member_id)
    if other.gm and not me.head:
        raise Http404
    notes = {"remove": "They keep their characters. Revoke the link too, or they can come back."}
    if me.head and other.user_id:
        roles = {"player": "", "gm": "Sees every secret, and can do all but appoint GMs."}
        notes = roles | {"head": "The campaign becomes theirs, and you a co-GM."} | notes
    labels = {
        "player": "Player",
        "gm": "Co-GM",
        "head": "Hand the campaign over",
        "remove": "Remove",
    }

    def submit(given: answers.Given) -> Notice:
        role = given["role"]
        if role == "remove":
            _unseat(me, other, f"Removed {other}")
            return Notice(f"Removed {other}.")
        if role == Member.Role.HEAD:
            me.campaign.members.filter(pk=me.pk).update(role=Member.Role.GM)
        other.role = role
        other.save(update_fields=["role"])
        news = f"{other} is now {'the' if other.head else 'a'} {other.get_role_display()}"
        return Notice(f"{announce(me, news).text}.")

    options = {key: labels[key] for key in notes}
    inputs = [
        choice("role", "Seat", options, other.role if other.role in options else None, notes=notes)
    ]
    help_ = "" if other.user_id else "A guest needs an account before they can be a GM."
    return Dialog(other.name, inputs, help=help_, submit=submit)
