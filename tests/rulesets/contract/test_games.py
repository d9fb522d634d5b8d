from random import Random

import pytest

from rulesets.core.builder.creation import finish, surprise
from rulesets.core.errors import Refusal
from tests.rulesets.helpers import answer_everything, draft, every_game, examples, read

pytestmark = every_game


def characters(game):
    ready = [*examples(game), surprise(draft(game), Random(1)).subject]
    return [draft(game), *ready, *(finish(each).subject for each in ready)]


def test_examples_are_legal_and_finish_legal(game):
    assert len({each.key for each in game.examples}) == len(game.examples) > 1
    for example in examples(game):
        finished = finish(example).subject
        assert example.audit.faults == finished.audit.faults == []
        assert finished.character.finished


def test_a_new_draft_is_unfinished(game):
    assert draft(game).audit.status == "unfinished"
    with pytest.raises(Refusal, match="Not ready yet"):
        finish(draft(game))


def test_a_finished_character_is_not_surprised(game):
    with pytest.raises(Refusal, match="Only a draft"):
        surprise(finish(examples(game)[0]).subject, Random(1))


def test_numbers_add_up_and_paths_are_unique(game):
    for subject in characters(game):
        answer_everything(subject)
        assert {*game.headline, *game.overridable} <= set(subject.values)
        assert len(subject.steps) == len(game.steps) + 1


def test_every_problem_of_a_blank_draft_has_a_step_that_mends_it(game):
    for subject in (draft(game), read({"format": 1, "system": game.slug})):
        assert [p for p in subject.audit.problems if not subject.step_that_mends(p)] == []


def test_the_document_round_trips(game):
    for subject in characters(game):
        switches = subject.rules.switches.model_dump()
        again = read(
            {"format": 1, "system": game.slug, "rules": switches, **subject.character.document()}
        )
        assert (again.character, again.rules, again.audit) == (
            subject.character,
            subject.rules,
            subject.audit,
        )


def test_the_reference_gives_a_reason_for_every_ruling(game):
    reference = game.reference(game.defaults)
    assert all([reference.sections, game.credit])
    assert [each for each in reference.rulings if not (each.reading and each.reason)] == []


def test_a_game_with_house_values_lists_them(game):
    marked = [*game.defaults.gear.values(), *examples(game)[0].values.values()]
    if game.combat.house or any(each.house for each in marked):
        assert game.reference(game.defaults).house_rules


def test_every_switch_explains_itself(game):
    switches = type(game.defaults.switches).model_fields
    assert [key for key, info in switches.items() if not (info.title and info.description)] == []
