from collections.abc import Callable

from django.db import transaction
from django.http import HttpRequest, HttpResponse

from tabletop.accounts.viewer import TOKEN, Viewer, viewer_of
from tabletop.campaigns.access import seats_of
from tabletop.characters.access import lock_all_of, owned_by

Handler = Callable[[HttpRequest], HttpResponse]


@transaction.atomic
def _hand_over(visitor: Viewer, user: Viewer) -> None:
    lock_all_of(visitor)
    owned_by(visitor).update(owner=user.user_id, visitor="")
    for member in seats_of(visitor).select_related("campaign"):
        member.campaign.touch()
    seats_of(visitor).filter(campaign__in=seats_of(user).values("campaign")).delete()
    seats_of(visitor).update(user=user.user_id, visitor="")


def keep_what_was_theirs(get_response: Handler) -> Handler:
    """Middleware: a visitor's characters and seats go with them when they sign up or sign in."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.session.modified and TOKEN in request.session and request.user.is_authenticated:
            _hand_over(Viewer(token=request.session.pop(TOKEN)), viewer_of(request))
        return response

    return middleware
