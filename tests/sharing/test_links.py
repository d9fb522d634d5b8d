from django.urls import reverse

from tests.campaigning import accepted, do, fresh, playing
from tests.factories import CharacterFactory
from tests.playing import act
from tests.printing.helpers import squeezed, words_in
from tests.web import words


def share(client, character):
    accepted(do(client, "set_share_link", character))
    return fresh(character).share


def test_a_link_shows_the_sheet_its_legality_and_house_rules_until_revoked(owner, player, client):
    character = CharacterFactory(owner=owner, example="duelist", switches={"starting_points": 20})
    token = share(player, character)
    page = client.get(reverse("shared_sheet", args=[token]))
    assert "Illegal under these house rules: Starting points 20" in words(page)
    assert "Points: 25 spent, but there are only 20." in words(page)
    assert 'property="og:title" content="Kaede Ashgrove"' in page.content.decode()
    assert character.public_id not in page.content.decode()
    pdf = client.get(reverse("shared_pdf", args=[token]))
    assert "kaede" in words_in(pdf.content).casefold()
    assert squeezed("House rules: Starting points 20") in words_in(pdf.content)
    assert all("noindex" in each["X-Robots-Tag"] for each in (page, pdf))

    accepted(do(player, "set_share_link", character, revoke="yes"))
    assert share(player, character) != token
    for route in ("shared_sheet", "shared_pdf", "shared_portrait"):
        assert client.get(reverse(route, args=[token])).status_code == 404


def test_only_a_shared_pdf_says_that_it_is_legal(owner, player, client):
    character = CharacterFactory(owner=owner, example="duelist", finished=True)
    shared = client.get(reverse("shared_pdf", args=[share(player, character)]))
    own = player.get(reverse("pdf", args=[character.public_id]))
    said = [squeezed("Legal. No house rules.") in words_in(each.content) for each in (shared, own)]
    assert said == [True, False]


def test_deleting_the_character_closes_its_link(owner, player, client):
    character = CharacterFactory(owner=owner)
    token = share(player, character)
    accepted(do(player, "delete", character))
    assert client.get(reverse("shared_sheet", args=[token])).status_code == 404


@playing("gaia")
def test_a_shared_sheet_holds_no_secret(table, client):
    accepted(do(table.gm, "gm_notes", table.hero, do="write gm_notes", text="cursed"))
    accepted(act(table.gm, table.hero, "free", notation="d6 cursed", audience="secret"))
    page = accepted(client.get(reverse("shared_sheet", args=[share(table.ann, table.hero)])))
    assert "Hero" in words(page)
    assert "cursed" not in words(page)
    assert table.campaign.public_id not in page.content.decode()
