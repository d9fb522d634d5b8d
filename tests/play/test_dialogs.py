import pytest

from rulesets.core.play import playing
from tests.factories import CharacterFactory
from tests.playing import act, ask, item_id, money, offered
from tests.web import address, send, stored, words

EXAMPLES = {"gaia": "pyromancer", "roma": "murmillo", "soar": "soldier", "srpg": "knight"}
PREPARATION = {
    "gaia": [
        ("add.buckler", {}),
        ("equip.Buckler", {}),
        ("add.shotgun", {}),
        ("pool.items.armor.wear", {"amount": 10}),
    ],
    "roma": [("add.dagger", {}), ("injury", {"name": "Limp"})],
    "soar": [("level_up", {})] * 4,
    "srpg": [("add.bow", {}), ("equip.Bow", {}), ("add.axe", {})],
}
JUNK = ["\x00", "9" * 5_000]


@pytest.fixture(params=EXAMPLES)
def veteran(request, player, owner):
    """A character for whom nothing that a page offers is out of reach."""
    slug = request.param
    hero = CharacterFactory(
        owner=owner, system=slug, example=EXAMPLES[slug], finished=True, money=9_000
    )
    for key, answers in [*PREPARATION[slug], ("custom.item", {"name": "Rope"})]:
        if key.startswith("equip."):
            key = f"equip.{item_id(hero, key.removeprefix('equip.'))}"
        assert act(player, hero, key, **answers).status_code == 200
    return hero


def test_every_dialog_that_a_page_offers_opens(player, veteran):
    keys = offered(player, veteran, "ask")
    assert len(keys) > 20
    for key in keys:
        response = ask(player, veteran, key)
        assert response.status_code == 200, (key, words(response))
        assert address("act", veteran, key) in response.content.decode()


def test_junk_answers_are_refused(player, veteran):
    subject = stored(veteran)
    for key in {key.partition(".")[0]: key for key in offered(player, veteran)}.values():
        inputs = playing.action(subject.scratch(), key).inputs
        names = [each.key for each in inputs if each.kind != "flag"] or ["faces"]
        for junk in JUNK:
            response = send(player, address("act", veteran, key), **dict.fromkeys(names, junk))
            assert response.status_code == 422, key
    assert stored(veteran).character == subject.character


def test_an_action_about_something_unknown_is_refused(player, veteran):
    families = [*playing.SHARED, *stored(veteran).game.actions]
    about_something = {key.partition(".")[0] for key in offered(player, veteran) if "." in key}
    for family in ["junk", *(each for each in families if each in about_something)]:
        assert ask(player, veteran, f"{family}.junk").status_code == 422, family
        assert send(player, address("act", veteran, f"{family}.junk")).status_code == 422, family


@pytest.mark.parametrize("quantity", ["0", "-1", "1.5", "3", ""])
def test_no_more_is_sold_than_is_owned(player, owner, quantity):
    hero = CharacterFactory(owner=owner, finished=True)
    act(player, hero, "add.knife", quantity=2)
    response = act(player, hero, f"sell.{item_id(hero, 'Knife')}", price=5, quantity=quantity)
    assert (response.status_code, money(hero)) == (422, 0)
