"""A character's Share page, and copying things for a forum."""

from collections.abc import Sequence

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse

from rulesets.core.dice import Throw
from rulesets.core.words import dotted
from tabletop.accounts.viewer import viewer_of
from tabletop.campaigns.access import seat
from tabletop.characters.access import find
from tabletop.characters.context import character_context
from tabletop.characters.models import Character
from tabletop.db.ids import random_id
from tabletop.encounters import calls
from tabletop.encounters.standings import standings
from tabletop.encounters.viewpoint import viewpoint_of
from tabletop.formats import markup, posts
from tabletop.formats.markup import Post, PostLine, Span
from tabletop.history.models import Audience, Entry
from tabletop.history.record import note
from tabletop.sharing.public import in_public, public_rolls, unlisted
from tabletop.web.kit.addresses import shareable
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.links import link
from tabletop.web.kit.pages import Context, Notice, change, page


def _may_share(character: Character) -> bool:
    """A GM can read a player's sheet, but publishing it is the player's choice."""
    return character.right.owner or character.kept


@page("sharing/share.html")
def share(request: HttpRequest, public_id: str) -> Context:
    context = character_context(request, public_id)
    character: Character = context["character"]
    shared = character.share and _may_share(character)
    return context | {
        "may_share": _may_share(character),
        "link": link(request, reverse("shared_sheet", args=[character.share])) if shared else None,
    }


@change
def set_link(request: HttpRequest, public_id: str) -> Notice:
    viewer = viewer_of(request)
    character = find(viewer, public_id)
    if not _may_share(character) or character.role == Character.Role.STASH:
        raise Http404
    character.share = "" if "revoke" in request.POST else character.share or random_id()
    character.save(update_fields=["share"])
    text = "Made a share link" if character.share else "Revoked the share link"
    return Notice(note(viewer, character, text).text)


def _copying(request: HttpRequest, title: str, post: Post) -> Dialog:
    form = request.GET.get("as", "")
    form = form if form in markup.FORMATS else "bbcode"
    more = {
        "post": post,
        "form": form,
        "formats": markup.FORMATS,
        "messages": markup.messages(post, form),
    }
    return Dialog(title, address=request.path, template="sharing/copy.html", more=more)


def _dice(throws: Sequence[Throw], typed: bool) -> str:
    faces = "; ".join(
        f"{len(faces)}d{sides}: {' '.join(map(str, faces))}" for _, sides, faces, _ in throws
    )
    return f"({faces}, {'typed in' if typed else 'rolled by the server'})" if throws else ""


def _link_to(request: HttpRequest, roll: Entry) -> PostLine:
    return [Span(shareable(request, reverse("shared_roll", args=[roll.public_id])), "link")]


@dialog
def copy_sheet(request: HttpRequest, public_id: str) -> Dialog:
    character: Character = character_context(request, public_id)["character"]
    post = posts.sheet(character.subject)
    if character.share and _may_share(character):
        post += [
            [],
            [Span(shareable(request, reverse("shared_sheet", args=[character.share])), "link")],
        ]
    return _copying(request, f"Copy {character}", post)


@unlisted
@dialog
def copy_roll(request: HttpRequest, entry_id: str) -> Dialog:
    entry = get_object_or_404(public_rolls(), public_id=entry_id)
    who = next((each.name for each in in_public(entry).changes), entry.actor_name)
    post: list[PostLine] = [
        [*posts.labelled(who or "A roll", f"{entry.text} → "), Span(entry.result, "b")]
        if entry.result
        else [Span(entry.text, "b")],
        [Span(_dice(entry.throws, entry.typed), "i")],
        _link_to(request, entry),
    ]
    return _copying(request, "Copy this roll", post)


@dialog
def copy_fight(
    request: HttpRequest, campaign_id: str, encounter_id: str, call_id: str, span: str
) -> Dialog:
    """The turn or the round that a call is in. It will be posted, so it holds no GM's secret."""
    viewpoint = viewpoint_of(request, campaign_id, encounter_id)
    public = calls.standing(viewpoint.encounter.pk).exclude(entry__audience=Audience.SECRET)
    chosen = get_object_or_404(public, entry__public_id=call_id)
    told = list(public.filter(round=chosen.round).reverse())
    if span == "turn":
        told = [each for each in told if each.turn == chosen.turn]
    elif span != "round":
        raise Http404
    post: list[PostLine] = [[Span(f"{viewpoint.encounter}, round {chosen.round}", "b")]]
    for call in told:
        said = calls.heard(viewpoint, call, in_public=True)
        if call.entry.kind != calls.TURN or said or call.narration:
            post += [
                [],
                [Span(call.entry.text, "b")],
                *([Span(each, "i")] for each in call.narration.splitlines()),
            ]
            post += [
                [Span(f"{each.name} {each.text} {_dice(each.throws, each.typed)}")] for each in said
            ]
            post += [_link_to(request, call.entry)] if call.entry.public_roll else []
    return _copying(request, f"Copy this {span}", post)


@dialog
def copy_standings(request: HttpRequest, campaign_id: str) -> Dialog:
    member = seat(request, campaign_id)
    post: list[PostLine] = [[Span(f"{member.campaign}: standings", "b")]]
    for place, (name, record) in enumerate(standings(member, in_public=True), 1):
        results = f"won {record['won']}, lost {record['lost']}, drawn {record['drawn']}"
        post.append(
            posts.labelled(f"{place}. {name}", dotted(results, f"renown {record['renown']}"))
        )
    return _copying(request, "Copy the standings", post)
