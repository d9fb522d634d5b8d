"""The game's rules page, reached from a campaign."""

import pytest
from django.urls import reverse

from rulesets.core.inputs import inputs_of
from tests.campaigning import every_game, filled
from tests.web import words

# A game, a switch, its new value, and what the page says before and after.
CHANGES = [
    ("gaia", "starting_points", 40, "spend 25 points", "spend 40 points"),
    ("gaia", "starting_gold", 90, "start with no gold", "start with 90 gold"),
    ("gaia", "base_health", "flat", "Health 10 × Body + 25", "Health 60 + 25"),
    ("gaia", "mana_per_mind", 1, "4 × Mana level.", "4 × Mana level + 1 × Mind."),
    ("gaia", "open_magic", True, "cannot have one", "Ranged may buy a first for 2 points"),
    ("gaia", "strength_slots", "skill", "two spell slots. Buying", "two skill slots. Buying"),
    ("gaia", "armor_overflow", False, "absorb goes to Health. At", "absorb is lost. At"),
    ("roma", "intelligence_bonus", "every_point", "plus 15 per Int", "plus 15 × Intelligence"),
    ("roma", "weak_below", 6, "for each below 5", "for each below 6"),
    ("roma", "defense", "half_sum", "Constitution ÷ 2 + Armor", "(Constitution + Armor"),
    ("roma", "hit_roll", "at_or_under", "roll under 60 (59%)", "roll at or under 60 (60%)"),
    ("roma", "block_cost", 2, "or 3 (house) to block", "or 2 (house) to block"),
    ("soar", "rounding", "down", "rounding toward zero:", "rounding down:"),
    ("soar", "check_level", "stat", "is the governing stat + the", "is the governing stat alone"),
    ("soar", "profession_pool", "sp", "or Profession Points (PP)", "skills and professions alike"),
    ("soar", "tool_limit", 3, "2 tools", "3 tools"),
    ("soar", "currency", "shells", "for 10 coins", "for 10 shells"),
    ("srpg", "point_limit", 40, "There is no budget", "may total 40 at creation"),
    ("srpg", "health_per_constitution", 3, "is 2 × Constitution", "is 3 × Constitution"),
    ("srpg", "thrown_strength", "successes", "down, as dice", "down, as successes"),
    ("srpg", "negative_initiative", "skip", "below 0 acts in phase 0", "below 0 gives no action"),
]


@pytest.mark.parametrize(("table", "key", "value", "usual", "now"), CHANGES, indirect=["table"])
def test_the_page_follows_the_switches(table, key, value, usual, now):
    game = table.campaign.game
    table.run("save_house_rules", **filled(inputs_of(type(game.defaults.switches)), **{key: value}))
    here = table.read(table.ann, "rules_in_force")
    public = words(table.ann.get(reverse("rules", args=[game.slug])))
    assert (usual in here, now in here) == (False, True)
    assert (usual in public, now in public) == (True, False)
    assert (here.count("(default:"), public.count("(default:")) == (1, 0)


@every_game
def test_a_campaign_links_to_its_own_page(table):
    for route in ("dashboard", "house_rules"):
        page = table.ann.get(table.url(route)).content.decode()
        assert table.url("rules_in_force") in page
        assert reverse("rules", args=[table.campaign.system]) not in page


def test_the_page_lists_the_gear_that_the_campaign_offers(table):
    table.run("add_to_library", "weapon", name="Glass Flail", damage=13)
    table.run("offer_in_library", "rocket_launcher", hide="yes")
    page = table.read(table.ann, "rules_in_force")
    assert "Glass Flail 13" in page
    assert "Rocket Launcher" not in page
