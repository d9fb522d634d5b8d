"""Telling whoever made a change what it did."""

from django.urls import reverse

from tabletop.services.saving import Saved
from tabletop.web.kit.pages import Notice

IN_SECRET = Notice("Rolled in secret. Only the GM sees the result.")


def notice_of(saved: Saved) -> Notice:
    if saved.entry is None:
        return Notice(saved.notice)
    if (visible := saved.visible) is None:
        return IN_SECRET
    through = visible.undo_through
    undo = reverse("undo", args=[through, saved.entry.public_id]) if through else ""
    return Notice(saved.notice, undo=undo, visible=visible)
