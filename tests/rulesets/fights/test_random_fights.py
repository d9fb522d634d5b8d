"""Whatever is offered, with any answers, in every game."""

from random import Random

import pytest

from rulesets.core.builder import creation
from rulesets.core.dice import RandomDice
from rulesets.core.errors import Refusal
from rulesets.core.fights import attacking, moves, turns
from rulesets.core.fights.odds import odds_of
from rulesets.core.subject import Subject
from tests.rulesets.fighting import arena_of, attack, copy_of
from tests.rulesets.helpers import draft, every_game, examples


def answers(inputs, random):
    def answer(asked):
        options = list(asked.options)
        return {
            "choice": lambda: random.choice(options),
            "choices": lambda: random.sample(options, random.randint(0, len(options))),
            "flag": lambda: random.random() < 0.5,
            "number": lambda: random.randint(max(asked.least, -3), min(asked.most, 9)),
            "text": lambda: "Words",
        }[asked.kind]()

    needed = [each for each in inputs if each.required and each.default in (None, "")]
    return {each.key: answer(each) for each in inputs if each in needed or random.random() < 0.3}


def act(arena, random):
    me, *others = random.sample(list(arena.everyone.values()), 3)
    offers = arena.combat.offers(me)
    if offers and random.random() < 0.3:
        action = moves.move(arena, me, random.choice(offers).action)
        return moves.make(
            arena, me, action, answers(action.inputs, random), RandomDice(random)
        ).text
    weapon = random.choice(list(arena.combat.weapons(me)))
    made = attack(
        arena,
        me.id,
        [each.id for each in others[: random.choice([1, 1, 1, 2])]],
        weapon,
        random.choice(list(arena.combat.defenses(others[0], None))),
        **answers([*arena.combat.options(me, weapon), *attacking.BY_HAND], random),
    )
    odds = odds_of(arena, made)[made.targets[0]]
    assert sum(odds.harm.values()) == 1
    assert all(chance > 0 and loss >= 0 for loss, chance in odds.harm.items())
    assert 0 <= odds.hit <= 1
    return attacking.resolve(arena, made, random)


def lasting(arena):
    """What no fight may change, because the server's copies share it."""
    return [arena[key].character.model_dump(exclude={"state", "items"}) for key in "abcd"]


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_anything_offered_resolves_or_is_refused_and_names_no_hidden_fighter(game, seed):
    random, done = Random(seed), 0
    stranger = creation.surprise(draft(game), random).subject
    arena = arena_of(*random.choices(examples(game), k=3), stranger, hidden="b", sides="xxyy")
    before = lasting(arena)
    for step in range(40):
        if step % 5 == 0:
            turns.next_round(arena, random)
        trial = copy_of(arena)
        try:
            headline = act(trial, random)
        except Refusal:
            continue
        lines = [*arena.lines, *trial.lines]
        assert "Fighter B" not in headline + "".join(line.text + line.veiled for line in lines)
        arena, done = copy_of(trial), done + 1
    for key in "abcd":
        assert Subject(game, arena.rules, arena[key].character).audit.status == "legal"
    assert done > 10
    assert lasting(arena) == before
