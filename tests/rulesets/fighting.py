"""Fighting with typed dice. Fighters are called a, b, c and so on, each on a side of its own."""

from random import Random
from string import ascii_lowercase

import pytest

from rulesets.core.dice import TypedDice
from rulesets.core.errors import Refusal
from rulesets.core.fights import attacking, moves
from rulesets.core.fights.arena import Arena
from rulesets.core.fights.state import Attack, Fight, Fighter, Hand
from tests.rulesets.playing import finished


class Loaded(Random):
    """The server's dice, showing the given faces and then no more."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def randint(self, least, most):
        return self.faces.pop(0)


def arena_of(*subjects, hidden="", sides=ascii_lowercase):
    characters = {}
    for key, subject in zip(ascii_lowercase, subjects, strict=False):
        characters[key] = finished(subject).scratch().character
        characters[key].name = f"Fighter {key.upper()}"
    fighters = [Fighter(id=key, side=side) for key, side in zip(characters, sides, strict=False)]
    first = subjects[0]
    return Arena.of(first.game, first.rules, Fight(fighters=fighters), characters, hidden)


def copy_of(arena):
    """As it would be after being stored and loaded."""
    fight = Fight.model_validate_json(arena.stored().model_dump_json())
    characters = {
        key: arena.game.load(each.character.document()) for key, each in arena.everyone.items()
    }
    return Arena.of(arena.game, arena.rules, fight, characters, arena.unseen, arena.terrain)


def attack(arena, by="a", at="b", weapon=None, defense=None, **answers):
    return Attack(
        attacker=by,
        targets=list(at),
        weapon=weapon or arena.combat.first_weapon(arena[by]),
        answers=answers,
        defenses=dict.fromkeys(at, defense) if defense else {},
    )


def strike(arena, mine, *theirs, **how):
    """Every face must be used, so this also checks the size of each roll."""
    made = attack(arena, **how)
    typed = dict(zip([made.attacker, *made.targets], [mine, *theirs], strict=False))
    for key, faces in typed.items():
        made.hands[key] = Hand(faces=list(faces), typing=True, typed=True)
    arena.lines.clear()
    headline = attacking.resolve(arena, made, Loaded())
    for key in made.hands:
        thrown = [throw for line in arena.lines if line.who == key for throw in line.throws]
        assert [face for throw in thrown for face in throw.faces] == list(typed.get(key, ()))
    return headline


def hits(arena, *faces, **how):
    return " hits " in strike(copy_of(arena), *faces, **how)


def barred(arena, **how):
    with pytest.raises(Refusal) as caught:
        attacking.resolve(copy_of(arena), attack(arena, **how), Random(0))
    return str(caught.value)


def do(arena, key, by="a", faces=(), **answers):
    action = moves.move(arena, arena[by], key)
    return moves.make(arena, arena[by], action, answers, TypedDice(list(faces)))


def end(arena, **answers):
    action = moves.ending(arena)
    return action.run({each.key: each.default for each in action.inputs} | answers, TypedDice([]))


def state(arena, key="b"):
    return arena[key].character.state


def lost(arena, key="b"):
    return state(arena, key).damage


def has(arena, label, key="b"):
    return next(each.current for each in arena[key].gauges if each.label == label)


def said(arena):
    return "\n".join(line.text for line in arena.lines)
