from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesets.core.builder import creation
from rulesets.core.changes.answers import checked
from rulesets.core.creatures import stat_block
from rulesets.core.creatures.emblems import EMBLEMS
from rulesets.core.discovery import games
from rulesets.core.errors import Refusal
from tests.rulesets.contract.acting import an_answer
from tests.rulesets.helpers import answer_everything, draft, examples, read
from tests.rulesets.rehearsing import chance_to_win

WITH_ONE = {key: game for key, game in games().items() if game.bestiary}
pytestmark = pytest.mark.parametrize("game", WITH_ONE.values(), ids=WITH_ONE)


def creatures(game):
    return [stat_block.of(game, game.defaults, each) for each in game.bestiary.creatures]


def as_it_stands(subject):
    return checked(stat_block.inputs(subject), {})


def test_each_creature_is_legal_armed_and_has_an_emblem_of_its_own(game):
    shipped = game.bestiary.creatures
    assert len({each.emblem for each in shipped} & EMBLEMS.keys()) == len(shipped)
    for subject in creatures(game):
        answer_everything(subject)
        character = subject.character
        assert (subject.audit.faults, character.finished, character.npc) == ([], True, True)
        assert all([character.nature.description, character.nature.habit])
        assert any("weapon" in e.gear.kind and e.item.equipped for e in subject.load)
        assert (
            read({"format": 1, "system": game.slug, **character.document()}).character == character
        )


def test_a_block_that_is_left_alone_changes_nothing(game):
    built = [creation.finish(each).subject.scratch() for each in examples(game)]
    for subject in built:
        subject.character.npc = True
    for subject in [*creatures(game), *built]:
        assert stat_block.written(subject, as_it_stands(subject)).character == subject.character


@given(seed=st.integers())
def test_any_answers_give_a_legal_creature_or_a_reason(game, seed):
    random = Random(seed)
    start = stat_block.of(game, game.defaults, random.choice(game.bestiary.creatures))
    asked = stat_block.inputs(start)
    try:
        answers = checked(asked, {e.key: an_answer(e, random) for e in random.sample(asked, 4)})
        subject = stat_block.toughened(stat_block.written(start, answers), random.randint(-2, 2))
    except Refusal as refusal:
        assert str(refusal)  # noqa: PT017
    else:
        answer_everything(subject)
        assert subject.audit.faults == []


def test_a_tougher_one_beats_the_usual_and_a_weaker_one_loses(game):
    usual = stat_block.of(game, game.defaults, game.bestiary.creatures[1])
    tougher, weaker = (stat_block.toughened(usual, each) for each in (2, -2))
    assert (
        chance_to_win([weaker], [usual], 20) < 0.35 < 0.65 < chance_to_win([tougher], [usual], 20)
    )


@pytest.mark.parametrize("seed", range(8))
def test_a_random_npc_comes_with_a_weapon_in_hand(game, seed):
    random = Random(seed)
    finished = creation.finish(creation.surprise(draft(game), random).subject).subject
    armed = stat_block.armed(finished)
    assert armed.audit.faults == []
    assert any("weapon" in each.gear.kind and each.item.equipped for each in armed.load)
