import pytest

from rulesets.core.builder.creation import finish
from tests.rulesets.helpers import budget, click, codes, refusal
from tests.rulesets.roma.builds import roma


@pytest.mark.parametrize(
    ("verb", "path", "reason"),
    [
        ("raise", "stats.strength", "cannot start above 9"),
        ("raise", "stats.dexterity", "only one stat may be, and Strength is"),
        ("raise", "stats.perception", "needs a stat point"),
        ("lower", "stats.charisma", "cannot start below 4"),
        ("raise", "ranks.sword", "needs 20 points; you have 0 left"),
        ("lower", "ranks.languages", "cannot go below 1"),
    ],
)
def test_barred_choices_say_why(verb, path, reason):
    hero = roma(strength=9, dexterity=8, charisma=4, ranks={"sword": 3})
    assert reason in refusal(hero, verb, f"build.{path}")


def test_less_intelligence_keeps_and_flags_the_ranks():
    hero = click(
        roma(intelligence=7, ranks={"lore": 3, "sneak": 2}), "lower", "build.stats.intelligence"
    )
    assert (budget(hero, "noncombat"), codes(hero)) == ((45, 30), {"overspent"})


def test_a_lower_rank_keeps_and_flags_a_named_language():
    hero = click(roma(), "raise", "build.ranks.languages")
    hero = click(
        click(hero, "write", "build.languages.1", "Greek"), "write", "build.languages.0", "Latin"
    )
    hero = click(hero, "lower", "build.ranks.languages")
    assert (hero.character.build.languages, codes(hero)) == (["Latin", "Greek"], {"too_many"})


def test_a_finished_characters_stats_rise_only_by_award():
    assert "GM's award" in refusal(finish(roma()).subject, "raise", "build.stats.strength")
