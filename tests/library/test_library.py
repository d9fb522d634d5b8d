import pytest

from rulesets.core import library
from rulesets.core.discovery import games
from rulesets.core.inputs import inputs_of
from tests.campaigning import accepted, do, filled, fresh, playing, refusal, view
from tests.factories import PartyMemberFactory
from tests.playing import act, money
from tests.web import choose, stored

GEAR = [(slug, kind) for slug, game in games().items() for kind in game.gear_kinds]
SKILLS = {
    f"{place}_{what}": value
    for place in ("first", "second", "third")
    for what, value in (("skill", f"The {place} art"), ("stats", ["agility"]))
}
# The game, the kind, what it needs besides a name, and the builder's step and click that take it.
CHOICES = [
    ("gaia", "element", {}, "magic", "take build.elements"),
    ("soar", "profession", SKILLS, "profession", "add build.professions"),
    ("soar", "skill", {"stats": ["cunning"]}, "skills", "add build.skills"),
    ("soar", "ability", {"dice": "1d8"}, "abilities", "add build.abilities"),
    ("srpg", "ability", {}, "abilities", "add build.abilities"),
]


def form(table, kind, **answers):
    return filled(inputs_of(library.kinds(table.campaign.game)[kind]), **answers)


def owned(character):
    return [each.gear for each in stored(character).load]


@pytest.mark.parametrize(("table", "kind"), GEAR, indirect=["table"])
def test_gear_is_sold_in_the_shop_and_outlives_its_entry(table, kind):
    table.run("add_to_library", kind, **form(table, kind, name="Moon gift", price=30))
    assert "Moon gift" in table.read(table.gm, "library", q="moon")
    before = money(table.hero)
    accepted(act(table.ann, table.hero, "buy.moon_gift"))
    bought = owned(table.hero)
    assert (bought[-1].name, money(table.hero)) == ("Moon gift", before - 30)
    table.run("edit_in_library", "moon_gift", **form(table, kind, name="Sun gift", price=40))
    assert "Sun gift" in view(table.bob, "inventory", table.rival)
    table.run("offer_in_library", "moon_gift", hide="yes")
    refusal(act(table.bob, table.rival, "buy.moon_gift"))
    assert owned(table.hero) == bought
    assert stored(table.hero).audit.status == "legal"


def test_every_kind_of_choice_is_tried():
    kinds = {(slug, kind) for slug, game in games().items() for kind in game.library_kinds}
    assert {each[:2] for each in CHOICES} == kinds


@pytest.mark.parametrize(("table", "kind", "more", "step", "click"), CHOICES, indirect=["table"])
def test_a_choice_is_offered_in_the_builder_and_outlives_its_entry(table, kind, more, step, click):
    table.run("add_to_library", kind, **form(table, kind, name="Moon gift", **more))
    taker, latecomer = (
        PartyMemberFactory(seat=table.anns_seat, finished=False, approval="building")
        for _ in range(2)
    )
    if kind == "element":
        accepted(choose(table.ann, taker, "class", "take build.class magi"))
    assert "Moon gift" in view(table.ann, "builder", latecomer, step)
    accepted(choose(table.ann, taker, step, f"{click} moon_gift"))
    problems = stored(taker).audit.problems
    table.run("offer_in_library", "moon_gift", hide="yes")
    assert "Moon gift" not in view(table.ann, "builder", latecomer, step)
    assert "Moon gift" in view(table.ann, "sheet", taker)
    assert stored(taker).audit.problems == problems


def test_only_the_price_of_the_games_own_gear_can_change(table):
    usual = table.campaign.game.defaults.gear["club"]
    table.run("edit_in_library", "club", price=12, name="Great club", damage=99)
    assert fresh(table.campaign).rules.shop["club"] == usual.model_copy(update={"price": 12})
    accepted(act(table.ann, table.hero, "buy.club", price=1))
    assert money(table.hero) == 88


@playing("roma")
def test_house_gear_can_be_edited_and_hidden_without_touching_its_owners(table):
    before, gladius = owned(table.hero), table.campaign.game.defaults.gear["gladius"]
    edited = filled(inputs_of(type(gladius), gladius), name="Spatha", price=10)
    table.run("edit_in_library", "gladius", **edited)
    accepted(act(table.bob, table.rival, "buy.gladius"))
    assert owned(table.rival)[-1].name == "Spatha"
    table.run("offer_in_library", "gladius", hide="yes")
    refusal(act(table.bob, table.rival, "buy.gladius"))
    assert owned(table.hero) == before
    table.run("offer_in_library", "gladius")
    accepted(act(table.bob, table.rival, "buy.gladius"))


def test_hiding_a_starting_weapon_does_not_stop_a_draft(table):
    accepted(table.post(table.ann, "build_in_campaign", start="duelist"))
    table.run("offer_in_library", "katana", hide="yes")
    accepted(do(table.ann, "finish", table.newest))
    assert owned(table.newest)[0].name == "Katana"


@pytest.mark.parametrize("name", ["Katana", "lamp", " ", ""])
def test_a_name_must_be_new(table, name):
    table.run("add_to_library", "item", name="Lamp")
    refusal(table.post(table.gm, "add_to_library", "item", name=name))
    assert table.campaign.library.count() == 1


@pytest.mark.parametrize("name", ["x" * 200, "Épée d'or 1/2?", "月の剣"])
def test_an_unusual_name_can_be_listed_and_bought(table, name):
    table.run("add_to_library", "item", name=name, price=1)
    assert name in table.read(table.gm, "library")
    assert name in view(table.ann, "inventory", table.hero)
    accepted(act(table.ann, table.hero, f"buy.{table.campaign.library.get().key}"))
    assert owned(table.hero)[-1].name == name


@pytest.mark.parametrize("kind", ["item", "element"])
def test_deleting_a_namesake_leaves_the_games_element_on_offer(table, kind):
    table.run("add_to_library", kind, name="Fire")
    table.run("offer_in_library", "fire", hide="yes")
    draft = PartyMemberFactory(seat=table.anns_seat, finished=False, approval="building")
    accepted(choose(table.ann, draft, "class", "take build.class magi"))
    accepted(choose(table.ann, draft, "magic", "take build.elements fire"))
    assert stored(draft).character.build.elements == ["fire"]
