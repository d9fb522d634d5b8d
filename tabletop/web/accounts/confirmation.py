"""Asking someone to confirm their email address."""

from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.core.mail import EmailMessage
from django.http import HttpRequest
from django.urls import reverse

from tabletop.hosting.mail import send_soon
from tabletop.services import emails
from tabletop.web.kit.viewer import viewer_of


def awaited(request: HttpRequest) -> str:
    """The user's address, if it needs confirming and this server can do that."""
    return emails.unconfirmed(viewer_of(request)) if settings.SENDS_MAIL else ""


def send_link(request: HttpRequest) -> None:
    if not (email := awaited(request)):
        return
    if not ratelimit.consume(request, action="confirm_email", key=email):
        messages.warning(request, f"Too many links have gone to {email}. Try again in an hour.")
        return
    by = viewer_of(request)
    link = settings.PUBLIC_URL + reverse("confirm_email", args=[emails.confirmation_key(by)])
    body = (
        f"To let the Tabletop account {by.name} reset its password by this address, open this "
        f"link within {emails.LINK_LASTS.days} days:\n\n{link}\n\n"
        "If that account is not yours, you need do nothing.\n"
    )
    subject = f"{settings.ACCOUNT_EMAIL_SUBJECT_PREFIX}Confirm your address"
    send_soon(EmailMessage(subject, body, to=[email]))
    messages.success(request, f"A link to confirm it is on its way to {email}.")


def remind(request: HttpRequest) -> None:
    if awaited(request):
        messages.info(
            request, "Confirm your email under Account, or it cannot reset your password."
        )
