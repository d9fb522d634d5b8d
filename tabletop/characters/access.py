"""Every view finds characters here. One that is not yours does not exist."""

from collections.abc import Callable

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from tabletop.accounts.viewer import TOKEN, Viewer
from tabletop.characters.models import Character

Handler = Callable[[HttpRequest], HttpResponse]


def owned_by(viewer: Viewer) -> QuerySet[Character]:
    """Deleted ones too."""
    if viewer.user:
        return Character.objects.filter(owner=viewer.user)
    if viewer.token:
        return Character.objects.filter(visitor=viewer.token)
    return Character.objects.none()


def find(viewer: Viewer, public_id: str, *, lock: bool = False) -> Character:
    characters = owned_by(viewer).select_for_update() if lock else owned_by(viewer)
    return get_object_or_404(characters, public_id=public_id, deleted=None)


def keep_visitors_characters(get_response: Handler) -> Handler:
    """Middleware: what a visitor built is theirs once they sign up or sign in."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.session.modified and TOKEN in request.session and request.user.is_authenticated:
            visitor = Viewer(token=request.session.pop(TOKEN))
            owned_by(visitor).update(owner=request.user, visitor="")
        return response

    return middleware
