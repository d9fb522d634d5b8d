"""Real dice in an attack: saying what to roll, and taking no more faces than that."""

from collections.abc import Sequence
from contextlib import suppress

from rulesets.core.dice import BadFaces
from rulesets.core.errors import Refusal
from rulesets.core.fights.arena import Arena
from rulesets.core.fights.attacking import opening_dice
from rulesets.core.fights.state import Attack, Hand
from rulesets.core.play.expression import Expression, Term
from rulesets.core.words import count, listed
from tabletop.encounters.viewpoint import Viewpoint
from tabletop.services import dice


def is_secret(arena: Arena, attack: Attack) -> bool:
    return all(arena[each].hidden for each in (attack.attacker, *attack.targets))


def _terms(rolls: Sequence[Expression]) -> list[Term]:
    return [term for each in rolls for term in each.dice]


def in_words(rolls: Sequence[Expression]) -> str:
    return listed(
        f"{each.number}d{each.sides}" + (f" at {each.target}+" if each.target else "")
        for each in _terms(rolls)
    )


def expected(arena: Arena, attack: Attack, roller: str) -> list[Expression]:
    """Nothing, if the attack cannot be made."""
    with suppress(Refusal):
        return opening_dice(arena, attack, roller)
    return []


def of_defender(arena: Arena, attack: Attack) -> str:
    """For one who has yet to choose a defense, and to tick anything."""
    me, found = arena[attack.waits_for], []
    unticked: dict[str, list[str]] = {each.key: [] for each in arena.combat.defense_options(me)}
    for way in arena.combat.defenses(me, attack.weapon):
        chosen = {"defenses": {me.id: way}, "answers": attack.answers | unticked}
        found.append(in_words(expected(arena, attack.model_copy(update=chosen), me.id)))
    return listed(dict.fromkeys(filter(None, found)), "or") if any(found) else ""


def _check_count(arena: Arena, attack: Attack, roller: str, typed: int) -> bool:
    """A face too many would be taken for the next roll. Returns whether they are all that fit."""
    if attack.needs:
        # The first release did not note how many.
        most, what = attack.missing or typed, str(attack.missing)
    else:
        rolls = opening_dice(arena, attack, roller)
        if roller == attack.attacker and not any(each.counts_successes for each in rolls):
            # Without pools the damage dice are known beforehand, and may be typed at once.
            return False
        most, what = sum(each.number for each in _terms(rolls)), in_words(rolls) if rolls else ""
    if typed > most:
        whose = (
            "this" if attack.needs else "the attack" if roller == attack.attacker else "the defense"
        )
        raise BadFaces(f"You typed {count(typed, 'face')}, but {whose} takes {what or 'no dice'}.")
    return typed == most


def take(
    viewpoint: Viewpoint, attack: Attack, roller: str, faces: Sequence[int], *, typing: bool = False
) -> None:
    """With no `faces` the server rolls the rest, unless the roller is `typing` them later."""
    if (faces or typing) and not dice.may_type_dice(viewpoint.member):
        raise Refusal(dice.NO_TYPED_DICE)
    full = bool(faces) and _check_count(viewpoint.arena, attack, roller, len(faces))
    hand = attack.hands.setdefault(roller, Hand())
    hand.faces = [*hand.faces, *faces]
    # A secret attack cannot pause to ask for the dice that depend on these.
    hand.typing = (typing or bool(faces)) and not (full and is_secret(viewpoint.arena, attack))
