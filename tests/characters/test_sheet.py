from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image
from pypdf import PdfReader

from tests.factories import CharacterFactory
from tests.web import address, choose, send, words


def picture(format_="PNG", orientation=1):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", (80, 80), "blue")
    image.paste("red", (0, 0, 40, 80))
    exif, content = Image.Exif(), BytesIO()
    exif[0x0112] = orientation
    image.save(content, format_, exif=exif)
    return SimpleUploadedFile("me", content.getvalue())


@pytest.fixture
def kaede(owner):
    return CharacterFactory(owner=owner, example="duelist")


def test_a_number_shows_its_parts(owner, player):
    character = CharacterFactory(owner=owner)
    choose(player, character, "class", "take build.class ranged")
    sheet = words(player.get(address("sheet", character)))
    assert "Dodge +4 = Mind 5 + Dodge 1 − Rough Leather 2" in sheet


def test_notes_are_markdown_and_nothing_else(player, kaede):
    notes = "**Owes** <script>x</script> [a](javascript:x) ![b](http://example.org/b.png)"
    choose(player, kaede, "details", "write notes", text=notes)
    name = {"text": "<b>Kaede</b>", "previous": "Kaede Ashgrove"}
    choose(player, kaede, "details", "write name", **name)
    page = player.get(address("sheet", kaede)).content.decode()
    assert "<strong>Owes</strong> &lt;script&gt;" in page
    assert not [each for each in ('href="javascript', "<img", "<b>Kaede") if each in page]


def test_a_portrait_is_turned_upright_and_can_be_removed(player, kaede):
    send(player, address("set_portrait", kaede), portrait=picture("JPEG", orientation=3))
    served = Image.open(BytesIO(player.get(address("portrait", kaede)).content))
    red, _, blue = served.getpixel((10, 10))
    assert (served.size, blue > red, dict(served.getexif())) == ((512, 512), True, {})
    assert PdfReader(BytesIO(player.get(address("pdf", kaede)).content)).pages[0].images
    send(player, address("set_portrait", kaede), clear="yes")
    assert player.get(address("portrait", kaede)).status_code == 404


def test_a_bad_portrait_is_refused_and_the_old_one_stays(player, kaede):
    url = address("set_portrait", kaede)
    send(player, url, portrait=picture())
    drawing = SimpleUploadedFile("me.png", b"<svg/>")
    assert "not a whole JPEG" in words(send(player, url, portrait=drawing))
    assert player.get(address("portrait", kaede)).status_code == 200


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_the_pdf_comes_on_either_paper_under_a_safe_name(owner, player, paper, width):
    character = CharacterFactory(owner=owner, name='Zoë "the\r\nKnife"')
    response = player.get(address("pdf", character), {"paper": paper})
    assert response["Content-Disposition"] == "inline; filename*=utf-8''zo%C3%AB-the-knife.pdf"
    assert round(PdfReader(BytesIO(response.content)).pages[0].mediabox.width) == width
