import re
from io import BytesIO

from django.conf import settings
from django.urls import reverse
from pypdf import PdfReader

from rulesets.core.discovery import games
from tests.rulesets.helpers import every_game
from tests.web import words


def test_the_front_page_shows_every_game_under_a_strict_policy(db, client):
    response = client.get("/")
    assert all(name in words(response) for name in ("Gaia 3d6", "Roma Eternal", "SOAR", "SRPG"))
    assert "default-src 'none'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]


@every_game
def test_the_rules_page_has_rulings_with_reasons_switches_and_credit(game, db, client):
    page = words(client.get(reverse("rules", args=[game.slug])))
    reference = game.reference(game.defaults)
    switches = [info.title for info in type(game.defaults.switches).model_fields.values()]
    wanted = [*(f"{reading} {reason}" for reading, reason in reference.rulings), game.credit]
    assert [text for text in [*wanted, *reference.house_rules, *switches] if text not in page] == []


@every_game
def test_a_blank_sheet_is_one_page(game, db, client):
    pdf = PdfReader(BytesIO(client.get(reverse("blank_pdf", args=[game.slug])).content))
    assert len(pdf.pages) == 1


def test_an_unknown_game_is_not_found(db, client):
    assert "Nothing here" in words(client.get(reverse("rules", args=["chess"])))


def test_the_site_never_names_a_game():
    named = re.compile(rf"\b({'|'.join(games())})\b", re.IGNORECASE)
    files = [
        path
        for folder in ("tabletop", "templates", "static")
        for path in (settings.ASSETS / folder).rglob("*.*")
        if path.suffix != ".pyc"
    ]
    assert files
    assert [path.name for path in files if named.search(path.read_text())] == []
