"""Using the site through Django's test client, as its own pages do."""

import html
import re
from uuid import uuid4

from django.test import Client
from django.urls import reverse

from tabletop.characters.models import Character


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def address(name, thing, *more):
    return reverse(name, args=[thing.public_id, *more])


def send(client, url, page="/nowhere", **data):
    """From no page unless one is given, since the answer would draw it again."""
    headers = {"HX-Request": "true", "HX-Current-URL": f"http://testserver{page}"}
    return client.post(url, {"key": uuid4().hex, **data}, headers=headers)


def choose(client, character, step, do, **data):
    page = address("builder", character, step)
    return send(client, address("choose", character, step), page, do=do, **data)


def words(response):
    """What a reader sees."""
    text = re.sub(r"<[^>]+>", " ", response.content.decode())
    return " ".join(html.unescape(text).split())


def stored(character):
    return Character.objects.get(pk=character.pk).subject


def history(character):
    return [change.entry.text for change in character.changes.order_by("id")]
