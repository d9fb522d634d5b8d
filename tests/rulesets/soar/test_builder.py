import pytest

from rulesets.core.builder.creation import finish
from tests.rulesets.helpers import budget, click, codes, draft, refusal
from tests.rulesets.soar.builds import ability, soar, stats


@pytest.mark.parametrize(
    ("verb", "path", "reason"),
    [
        ("raise", "stats.strength", "cannot start above 10"),
        ("raise", "stats.power", "needs a stat point"),
        ("lower", "stats.agility", "cannot be below 1"),
        ("add", "skills", "comes at level 4"),
        ("add", "abilities", "comes at level 2"),
        ("add", "professions", "only be started at a level-up"),
        ("add", "professions.1.skills", "no longer there"),
    ],
)
def test_barred_choices_say_why(verb, path, reason):
    assert reason in refusal(
        soar(stats=stats(strength=10, agility=1, power=4)), verb, f"build.{path}"
    )


def test_a_new_profession_has_three_skills_of_its_own():
    [profession] = click(draft("soar"), "add", "build.professions").character.build.professions
    assert len({skill.id for skill in profession.skills}) == 3


def test_a_lower_stat_keeps_and_flags_the_ability_that_needed_it():
    hero = soar(abilities=[ability(required_stat="power", required_score=5)])
    assert codes(click(hero, "lower", "build.stats.power")) == {"requirement"}


def test_raising_a_professions_skill_alone_records_the_level_reached():
    hero = finish(soar(awards={"sp": 14})).subject
    hero = click(hero, "raise", "build.professions.1.skills.1.bought", times=2)
    assert hero.character.build.professions[0].skills[0].bought == [2, 3]
    assert budget(hero, "sp") == (14, 14)


def test_a_sub_profession_replaces_raising_the_main_one():
    hero = click(finish(soar(level=2, awards={"pp": 50})).subject, "add", "build.professions")
    assert "next level-up" in refusal(hero, "raise", "build.professions.1.level")


def test_a_committed_skill_cannot_be_renamed_or_removed():
    hero = finish(soar()).subject
    assert "committed" in refusal(hero, "write", "build.skills.1.name", "Fly", "Climb")
    assert "committed" in refusal(hero, "remove", "build.skills", "1")
