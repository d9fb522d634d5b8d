"""Telling whoever made a change what it did."""

from django.urls import reverse

from tabletop.history.commit import Committed
from tabletop.history.models import Audience
from tabletop.history.visibility import Shown
from tabletop.web.kit.pages import Notice

IN_SECRET = Notice("Rolled in secret. Only the GM sees the result.")


def notice_of(done: Committed) -> Notice:
    entry, right = done.entry, done.character.right
    if entry is None:
        return Notice(done.notice)
    if entry.audience == Audience.SECRET and not right.gm:
        return IN_SECRET
    shown = Shown(entry, done.changes)
    through = shown.undo_through
    undo = reverse("undo", args=[through, entry.public_id]) if through else ""
    return Notice(done.notice, undo=undo, shown=shown)
