"""What anyone with a link can read: a shared sheet, and a roll."""

from functools import wraps
from typing import Any

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rulesets.core.inputs import changed
from rulesets.core.words import dotted
from tabletop.accounts.viewer import viewer_of
from tabletop.campaigns.access import seats_of
from tabletop.characters.models import Character
from tabletop.characters.portraits import jpeg_of
from tabletop.encounters.models import Call
from tabletop.history.models import Entry
from tabletop.history.visibility import Shown
from tabletop.hosting.rate_limits import limited
from tabletop.printing.responses import sheet_response
from tabletop.web.kit.addresses import shareable
from tabletop.web.kit.pages import Context, View, page

ROLLS_BEFORE = 10


def unlisted(inner: View) -> View:
    @wraps(inner)
    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        response = inner(request, **arguments)
        response["X-Robots-Tag"] = "noindex, nofollow, noarchive"
        return response

    return limited("shared")(view)


def _shared(token: str) -> Character:
    return get_object_or_404(
        Character.objects.select_related("campaign"), share=token, deleted=None
    )


@unlisted
@page("sharing/sheet.html")
def sheet(request: HttpRequest, token: str) -> Context:
    character = _shared(token)
    subject = character.subject
    picture = reverse("shared_portrait", args=[token])
    return {
        "token": token,
        "subject": subject,
        "game": subject.game,
        "imported": character.imported,
        "house_rules": changed(subject.rules.switches),
        "preview": dotted(subject.game.name, subject.summary, subject.audit.status.capitalize()),
        "picture": picture if character.portrait_version else "",
        "picture_url": shareable(request, picture),
    }


@unlisted
@limited("pdf")
@require_safe
@never_cache
def sheet_pdf(request: HttpRequest, token: str) -> HttpResponse:
    return sheet_response(request, _shared(token), shared=True)


@unlisted
@require_safe
@never_cache
def portrait(request: HttpRequest, token: str) -> HttpResponse:
    jpeg = jpeg_of(_shared(token))
    if jpeg is None:
        raise Http404
    return HttpResponse(jpeg, content_type="image/jpeg")


def public_rolls() -> QuerySet[Entry]:
    return Entry.objects.filter(public_roll=True).select_related("undone_by")


def in_public(entry: Entry) -> Shown:
    """What a step of a fight did to the sheets is not for everyone."""
    return Shown(entry, [] if entry.kind == "fight" else list(entry.changes.all()))


@unlisted
@page("sharing/roll.html")
def roll(request: HttpRequest, entry_id: str) -> Context:
    entry = get_object_or_404(public_rolls(), public_id=entry_id)
    shown = in_public(entry)
    earlier = public_rolls().filter(pk__lt=entry.pk, campaign=entry.campaign_id)
    if not entry.campaign_id:
        # Any of the player's characters, or copying one would give a fresh start.
        same = Q(actor=entry.actor_id) if entry.actor_id else Q(pk__in=[])
        rolled_for = Character.objects.filter(changes__entry=entry)
        visitors = rolled_for.exclude(visitor="").values("visitor")
        earlier = earlier.filter(
            same
            | Q(changes__character__in=rolled_for)
            | Q(changes__character__visitor__in=visitors)
        )
    before = earlier.distinct().order_by("-pk").prefetch_related("changes")[:ROLLS_BEFORE]
    seats = seats_of(viewer_of(request)).filter(campaign=entry.campaign_id)
    call = Call.objects.filter(entry=entry).select_related("encounter").first()
    return {
        "seat": seats.first(),
        "call": call,
        "shown": shown,
        "before": [in_public(each) for each in before],
    }
