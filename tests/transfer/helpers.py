"""Sending files as the upload forms do."""

import json
import re
from io import BytesIO
from pathlib import Path

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from tabletop.characters import portraits
from tabletop.characters.models import Character
from tabletop.formats.pictures import from_a_file
from tabletop.hosting.models import RateCount
from tests.campaigning import accepted
from tests.web import address, send, words

CASES = Path(__file__).parents[1] / "cases"


def case(name, /, **changes):
    return json.loads((CASES / f"{name}.json").read_bytes()) | changes


def preview(client, what, content, *arguments, **data):
    """Bytes and maps go as a file, and text as pasted."""
    if isinstance(content, dict):
        content = json.dumps(content).encode()
    if isinstance(content, str):
        data["pasted"] = content
    else:
        data["file"] = SimpleUploadedFile("upload", content)
    page = reverse(f"import_{what}", args=arguments)
    return send(client, reverse(f"receive_{what}", args=arguments), page, **data)


def confirmation(response):
    found = re.search(r'name="confirm" value="(\w+)"', response.content.decode())
    assert found, words(response)[-600:]
    return found[1]


def upload(client, what, content, *arguments, **data):
    """Previews, and presses Import."""
    confirm = confirmation(preview(client, what, content, *arguments, **data))
    return preview(client, what, content, *arguments, confirm=confirm, **data)


def import_character(client, content):
    assert "HX-Redirect" in accepted(upload(client, "character", content))
    return Character.objects.latest("pk")


def download(client, route, thing, **query):
    response = client.get(address(route, thing), query)
    assert response.status_code == 200
    return response.content


def paint(character):
    picture = BytesIO()
    Image.effect_mandelbrot((64, 64), (-2, -1, 1, 1), 20).save(picture, "JPEG")
    portraits.store(character, from_a_file(picture.getvalue()))


def told(entry):
    fields = ("actor_name", "kind", "result", "reason", "throws", "typed", "created")
    return [getattr(entry, each) for each in fields], entry.undoes and entry.undoes.created


def past(character):
    return [(each.text, each.price, told(each.entry)) for each in character.changes.order_by("id")]


def row_counts():
    ours = (each for each in apps.get_models() if each.__module__.startswith("tabletop"))
    return {model.__name__: model.objects.count() for model in ours if model is not RateCount}
