"""Telling whoever made a change what it did."""

from django.http import HttpRequest
from django.urls import reverse

from tabletop.services.saving import Saved
from tabletop.services.undo import offered_after
from tabletop.web.kit.pages import Notice
from tabletop.web.kit.viewer import viewer_of

IN_SECRET = Notice("Rolled in secret. Only the GM sees the result.")


def notice_of(request: HttpRequest, saved: Saved) -> Notice:
    if saved.entry is None:
        return Notice(saved.notice)
    if (visible := offered_after(viewer_of(request), saved)) is None:
        return IN_SECRET
    through = visible.undo_through
    undo = reverse("undo", args=[through, saved.entry.public_id]) if through else ""
    return Notice(saved.notice, undo=undo, visible=visible)
