from typing import Any

from allauth.account.signals import password_reset
from django.contrib.auth.decorators import login_required
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from tabletop.accounts.models import User
from tabletop.accounts.viewer import Viewer
from tabletop.errors import AlreadyDone
from tabletop.services import tokens
from tabletop.services.questions import Question
from tabletop.web.kit.dialogs import dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.pages import Context, Notice, change, page, redraw
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@login_required
@page("tokens/tokens.html")
def my_tokens(request: HttpRequest) -> Context:
    return {"tokens": tokens.tokens_of(viewer_of(request)), "made": "", "lost": False}


@login_required
@dialog
def ask_to_make(request: HttpRequest) -> Question:
    return tokens.ask_to_make(viewer_of(request))


@login_required
@change
def make(request: HttpRequest) -> HttpResponse:
    try:
        made = tokens.make(*viewer_and_key(request), answers_of(request))
    except AlreadyDone:
        return redraw(request, Notice(), lost=True)
    return redraw(request, Notice(), made=made)


@login_required
@change
def revoke(request: HttpRequest, token_id: str) -> Notice:
    return Notice(f"Revoked {tokens.revoke(*viewer_and_key(request), token_id)}.")


@receiver(password_reset)
def revoke_on_reset(user: User, **more: Any) -> None:
    """Whoever had the old password may have made one."""
    tokens.revoke_all(Viewer(user.pk))
