"""Taking everything away, and leaving for good."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from tabletop.accounts.models import User
from tabletop.accounts.viewer import Viewer, viewer_of
from tabletop.campaigns.access import seats_of
from tabletop.campaigns.models import Member
from tabletop.characters.access import lock_all_of, owned_by
from tabletop.chronicle.models import JournalPage
from tabletop.history.erasing import erase
from tabletop.history.record import announce
from tabletop.hosting.rate_limits import limited
from tabletop.services.transfer import packing
from tabletop.transfer import characters
from tabletop.transfer.forgetting import forget
from tabletop.web.accounts.forms import PasswordForm
from tabletop.web.kit.downloads import download
from tabletop.web.kit.pages import go


@login_required
@limited("archive")
@require_safe
def export(request: HttpRequest) -> HttpResponse:
    viewer, content = viewer_of(request), BytesIO()
    user, seats = (
        User.objects.get(pk=viewer.user_id or 0),
        list(seats_of(viewer).select_related("campaign")),
    )
    pages = JournalPage.objects.filter(author__in=seats)
    # What a GM has since hidden is no longer a player's to read.
    readable = [
        each for each in pages if each.shared or any(s.gm and s.pk == each.author_id for s in seats)
    ]
    about = {
        "username": user.username,
        "email": user.email,
        "joined": user.date_joined.isoformat(),
        "campaigns": [{"name": each.campaign.name, "role": each.role} for each in seats],
        "journal": [{"title": each.title, "text": each.text} for each in readable],
    }
    with ZipFile(content, "w", ZIP_DEFLATED) as zipped:
        zipped.writestr("account.json", json.dumps(about, ensure_ascii=False, indent=1))
        for character in owned_by(viewer):
            name = f"{slugify(str(character))[:40]}-{character.public_id}"
            zipped.writestr(f"characters/{name}.json", characters.exported(character))
        for campaign in (each.campaign for each in seats if each.gm):
            zipped.writestr(
                f"campaigns/{slugify(campaign.name)[:40]}-{campaign.public_id}.zip",
                packing.packed(campaign),
            )
    return download(content.getvalue(), f"tabletop {user.username}", "zip", "application/zip")


def _heir(member: Member) -> Member | None:
    others = member.campaign.members.exclude(pk=member.pk).order_by("pk")
    return min(others, key=lambda each: (not each.gm, not each.user_id), default=None)


@transaction.atomic
def _erase(user: User) -> None:
    lock_all_of(Viewer(user.pk))
    erase(user.character_set.all())
    for member in user.member_set.select_related("campaign"):
        campaign, heir = member.campaign, _heir(member)
        if heir is None:
            erase(campaign.characters.filter(owner=None, visitor=""))
            for character in campaign.characters.all():
                character.leave_campaign()
            # What reached a character who has since left stays in that character's history.
            campaign.history.filter(changes=None).delete()
            campaign.delete()
            continue
        if member.head:
            heir.role = Member.Role.HEAD
            heir.save(update_fields=["role"])
            announce(heir, f"{heir} is now the GM")
    forget(user)
    user.delete()


@login_required
@limited("delete_account")
def delete(request: HttpRequest) -> HttpResponse:
    user = User.objects.get(pk=request.user.pk or 0)
    form = PasswordForm(user, request.POST or None)
    if form.is_valid():
        _erase(user)
        logout(request)
        return go(request, reverse("home"), "Your account is deleted.")
    run = user.member_set.filter(role=Member.Role.HEAD).select_related("campaign")
    return render(
        request,
        "account/delete.html",
        {"form": form, "heirs": [(each.campaign, _heir(each)) for each in run]},
    )
