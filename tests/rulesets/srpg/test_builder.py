import pytest

from tests.rulesets.helpers import draft, outcome, refusal, totals
from tests.rulesets.srpg.builds import srpg


@pytest.mark.parametrize(
    ("verb", "key", "reason"),
    [
        ("raise", "luck", "above 10"),
        ("lower", "charisma", "below 0"),
        ("raise", "agility", "limit of 38"),
    ],
)
def test_barred_choices_say_why(verb, key, reason):
    hero = srpg(luck=10, charisma=0, rules={"point_limit": 38})
    assert reason in refusal(hero, verb, f"build.characteristics.{key}")


@pytest.mark.parametrize(
    ("verb", "level", "text"),
    [
        ("lower", 1, "Lowered Nerve level from 1 to −1"),
        ("raise", -1, "Raised Nerve level from −1 to 1"),
    ],
)
def test_an_ability_steps_over_zero(verb, level, text):
    done = outcome(
        srpg(abilities=[{"name": "Nerve", "level": level}]), verb, "build.abilities.1.level"
    )
    assert (done.subject.character.build.abilities[0].level, done.told.text) == (-level, text)


def test_a_new_draft_is_average_or_within_the_limit():
    assert totals(draft("srpg"), "total") == (36,)
    assert draft("srpg", point_limit=20).values["total"].total <= 20
