import pytest

from rulesets.core.dice import TypedDice
from rulesets.core.discovery import games
from rulesets.core.fights import moves
from rulesets.core.play.passing_time import pass_time
from tests.rulesets.fighting import arena_of, state
from tests.rulesets.playing import finished
from tests.rulesets.roma.builds import roma


def after(subject, plan, weeks=1):
    character = pass_time(finished(subject), plan, weeks).subject.character
    awards = character.awards
    return character.state.wounds, awards.combat, awards.noncombat, character.state.money


def test_the_empire_holds_its_minotaur_and_its_frost_giant():
    stats = {each.name: each.numbers["strength"] for each in games()["roma"].bestiary.creatures}
    assert min(stats["Minotaur"], stats["Frost Giant"]) > 10


@pytest.mark.parametrize(
    ("wounds", "plan", "weeks", "expected"),
    [
        (0, "", 1, (0, 2, 0, 0)),
        (3, "", 5, (0, 4, 0, 0)),
        (0, "rest", 1, (0, 2, 0, 0)),
        (1, "combat", 2, (1, 4, 0, 0)),
        # Too hurt to train, until two weeks have mended it.
        (3, "combat", 3, (1, 2, 0, 0)),
        (0, "work", 3, (0, 0, 0, 18)),
        # Unconscious for one week, and then at Intelligence 6 − 2.
        (4, "work", 2, (3, 0, 0, 4)),
        (5, "", 9, (5, 0, 0, 0)),
    ],
)
def test_weeks(wounds, plan, weeks, expected):
    assert after(roma(state={"wounds": wounds}), plan, weeks) == expected


@pytest.mark.parametrize(("intelligence", "points"), [(4, 1), (5, 1), (6, 2), (7, 4), (9, 8)])
def test_other_skills_are_trained_by_intelligence(intelligence, points):
    assert after(roma(intelligence=intelligence, strength=8), "study")[2] == points


def test_work_counts_the_higher_of_trading_and_crafting():
    assert after(roma(intelligence=7, ranks={"trading": 1, "crafting": 2}), "work")[3] == 9


def test_rest_leaves_a_lasting_injury():
    hurt = finished(roma(state={"wounds": 1, "injuries": [{"name": "Limp"}]}))
    assert len(pass_time(hurt, "", 4).subject.character.state.injuries) == 1


def won(winner, *beaten, faces=(), creature=False, **answers):
    losers = (roma(state={"wounds": 5, "renown": each}) for each in beaten)
    arena = arena_of(winner, *losers, sides="xyyy")
    arena["b"].character.npc = arena["b"].character.build.non_human = creature
    action, dice = moves.ending(arena), TypedDice(list(faces))
    action.run({each.key: each.default for each in action.inputs} | answers, dice)
    dice.close()
    return state(arena, "a").renown


@pytest.mark.parametrize(
    ("charisma", "stake", "gain"), [(6, 10, 10), (8, 10, 14), (4, 10, 6), (7, 7, 8), (4, 1, 1)]
)
def test_renown_follows_charisma(charisma, stake, gain):
    assert won(roma(charisma=charisma, strength=8, state={"wounds": 3}), 0, renown=stake) == gain


@pytest.mark.parametrize(
    ("mine", "theirs", "faces", "now"),
    [
        (40, [19], [60], 35),
        (40, [19], [59], 40),
        (40, [20], [], 50),
        (9, [0], [], 19),
        (10, [4], [99], 5),
        (40, [0, 20], [], 50),
    ],
)
def test_an_easy_fight_costs_half_the_stake_unless_intelligence_saves_it(mine, theirs, faces, now):
    assert won(roma(state={"renown": mine}), *theirs, faces=faces) == now


def test_a_creature_is_never_easy():
    assert won(roma(state={"renown": 40}), 0, creature=True) == 50
