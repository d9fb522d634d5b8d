"""Exporting a library as a spreadsheet, and importing one."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from rulesets.core import library
from rulesets.core.errors import Refusal
from rulesets.core.words import count
from tabletop.campaigns.access import seat
from tabletop.campaigns.context import campaign_context
from tabletop.campaigns.library import announce_change, listing, store_entry
from tabletop.formats.spreadsheet import reading, writing
from tabletop.hosting.rate_limits import limited
from tabletop.transfer import uploads
from tabletop.web.kit.downloads import download
from tabletop.web.kit.pages import Context, Notice, change, go, page, redraw
from tabletop.web.kit.screening import takes_a_file

CSV = "text/csv; charset=utf-8"


@limited("export")
@require_safe
def export(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = seat(request, campaign_id, gm=True).campaign
    if "template" in request.GET:
        return download(writing.template(campaign.game), "library template", "csv", CSV)
    everything = listing(campaign).values()
    own = [
        each
        for each in everything
        if (each.hidden or each.thing != each.usual) and (each.usual or not each.hidden)
    ]
    return download(writing.exported(campaign.game, own), f"{campaign} library", "csv", CSV)


@page("transfer/library.html")
def form(request: HttpRequest, campaign_id: str) -> Context:
    context = campaign_context(request, campaign_id, gm=True)
    return context | {"kinds": library.kinds(context["game"])}


@takes_a_file(reading.MAX_BYTES)
@limited("import")
@change
def receive(request: HttpRequest, campaign_id: str) -> HttpResponse:
    with transaction.atomic():
        member = seat(request, campaign_id, gm=True)
        campaign, kind = member.campaign, request.POST.get("kind", "item")
        content, before = uploads.uploaded(request, reading.MAX_BYTES), listing(campaign)
        sheet = reading.read(campaign.game, content, before, kind)
        if not (sheet.entries or sheet.faults):
            raise Refusal("There are no named rows under the header.")
        previewed = uploads.digest(content, kind.encode())
        if uploads.confirmed(request, previewed) and not sheet.faults:
            changed = [each for _, each in sheet.entries if each != before.get(each.key)]
            for each in changed:
                store_entry(campaign, each.kind, each.key, each.thing, hidden=each.hidden)
            done = announce_change(
                member,
                f"Imported {count(len(changed), 'new or changed entry', 'new or changed entries')}",
            )
            return go(request, reverse("library", args=[campaign_id]), done.text)
    notice = Notice("Nothing was imported.", refused=True) if sheet.faults else Notice()
    return redraw(request, notice, sheet=sheet, before=before, previewed=previewed)
