"""Sending mail so that no answer shows, by failing or by being slow, that there was any."""

import logging
from threading import Thread

from django.conf import settings
from django.core.mail import EmailMessage

logger = logging.getLogger(__name__)


def _send(message: EmailMessage) -> None:
    try:
        message.send()
    except (OSError, ValueError) as error:
        logger.error("Mail could not be sent: %s", error)


def send_soon(message: EmailMessage) -> None:
    if settings.SENDS_MAIL:
        Thread(target=_send, args=[message], name="mail", daemon=True).start()
