"""What a board shows one member: where a fighter can go, whom it reaches, and one square."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

from rulesets.core.action import Answers
from rulesets.core.boards.layout import COVER
from rulesets.core.boards.squares import Square, name_of, squared_span
from rulesets.core.boards.terrain import STEPS
from rulesets.core.errors import Refusal
from rulesets.core.fights import aiming, walking
from rulesets.core.fights.combat import Combatant
from rulesets.core.fights.walking import Walk
from rulesets.core.words import listed
from tabletop.accounts.viewer import Viewer
from tabletop.encounters.boards import Laid
from tabletop.encounters.rows import Row, pieces_of, rows
from tabletop.encounters.viewpoint import FightId, Viewpoint, viewpoint_of
from tabletop.errors import or_not_found
from tabletop.formats.boards.drawing import Piece
from tabletop.services.boards import moving
from tabletop.services.fights.attack_question import attack_question, usual_answers
from tabletop.services.fights.forecasts import in_brief

# Odds take a few milliseconds each, so a weapon shows them for its nearest foes only.
FOES_A_WEAPON = 3
_COMPASS = "north", "east", "south", "west"


class Aim(NamedTuple):
    """One weapon against one foe, or at one square."""

    weapon: str
    # The foe's name, or the names of all whom a blast catches.
    at: str
    # What the attack's form starts from.
    answers: Answers
    # What it takes to reach, such as more mana.
    takes: str
    # To hit, if the member may know.
    chance: Fraction | None
    why_not: str
    # It would strike someone on the attacker's own side.
    friendly: bool
    # A blast's centre and radius.
    blast: tuple[Square, int] | None


class Reaching(NamedTuple):
    weapon: str
    nearest: list[Aim]
    # How many more foes it reaches.
    farther: int
    # For its form, when it reaches nobody.
    answers: Answers


class Door(NamedTuple):
    id: str
    open: bool
    # The mover stands beside it.
    near: bool


@dataclass
class Selected:
    square: Square
    pieces: list[Piece]
    facts: list[str]
    doors: list[Door]
    walk: Walk | None = None
    price: str = ""
    seen: str = ""
    why_not: str = ""
    aims: list[Aim] = field(default_factory=list)

    @property
    def name(self) -> str:
        return name_of(self.square)


@dataclass
class Sight:
    viewpoint: Viewpoint
    laid: Laid
    pieces: list[Piece]
    # The fighter that the member has in hand, and whether it may move and attack now.
    mover: Combatant | None
    acts: bool
    ways: dict[Square, Walk]
    selected: Selected | None = None
    # Why no square is selected, if one was asked for.
    trouble: str = ""


def _variants(me: Combatant, weapon: str) -> list[Answers]:
    """As it was last used, and then whatever reaches farther."""
    usual = usual_answers(me, weapon)
    return [usual, *({**usual, **each} for each in me.game.combat.ground.farther(me, weapon))]


def _aim(
    viewpoint: Viewpoint, me: Combatant, weapon: str, at: Square, foe: Combatant | None
) -> Aim | None:
    """With no `foe`, only a blast has one."""
    terrain, combat, variants = viewpoint.arena.board, viewpoint.arena.combat, _variants(me, weapon)

    def reaches(answers: Answers) -> bool:
        reach = aiming.reach_of(me, weapon, answers)
        if reach.around_me:
            return terrain.in_blast(me.square, reach.radius or 0, at)
        return aiming.in_range(terrain, me.square, at, reach)

    answers = next(filter(reaches, variants), variants[0])
    reach = aiming.reach_of(me, weapon, answers)
    if not foe and (reach.radius is None or (reach.around_me and at != me.square)):
        return None
    centre = me.square if reach.around_me else at
    where = {"centre": name_of(at)} if reach.radius is not None and not reach.around_me else {}
    so_far = {"weapon": weapon, **answers, **where, **({"target": foe.id} if foe else {})}
    caught, chance, why_not = in_brief(attack_question(viewpoint, me, so_far))
    if reach.around_me and not reaches(answers):
        why_not = "It does not reach that far."
    options = {each.key: each for each in combat.options(me, weapon)}
    takes = [
        options[key].label.lower() if options[key].kind == "flag" else f"{value} {key}"
        for key, value in answers.items()
    ]
    blast = None if reach.radius is None else (centre, reach.radius)
    friends = [each for each in caught if each.fighter.side == me.fighter.side]
    if not foe and friends == caught:
        return None
    names = listed(each.character.title + " (own side)" * (each in friends) for each in caught)
    return Aim(
        combat.weapons(me)[weapon],
        names,
        so_far,
        ", ".join(takes),
        chance,
        why_not,
        bool(friends),
        blast,
    )


def _foes(viewpoint: Viewpoint, me: Combatant) -> list[Combatant]:
    foes = (e for e in viewpoint.visible if e.fighter.side != me.fighter.side and e.fighting)
    return sorted(foes, key=lambda each: squared_span(me.square, each.square))


def in_reach(viewpoint: Viewpoint, me: Combatant) -> dict[str, list[Combatant]]:
    """By weapon, the nearest first."""
    terrain, foes, found = viewpoint.arena.board, _foes(viewpoint, me), {}
    clear = cache(partial(terrain.clear, me.square))
    for weapon in viewpoint.arena.combat.weapons(me):
        reaches = [aiming.reach_of(me, weapon, each) for each in _variants(me, weapon)]
        longest = max(
            (
                each._replace(metres=each.radius or 0) if each.around_me else each
                for each in reaches
            ),
            key=lambda each: each.metres,
        )
        near = (e for e in foes if aiming.in_range(terrain, me.square, e.square, longest))
        found[weapon] = [each for each in near if clear(each.square)]
    return found


def reaching(viewpoint: Viewpoint, me: Combatant) -> list[Reaching]:
    labels, found = viewpoint.arena.combat.weapons(me), []
    nearest = {"target": every[0].id} if (every := _foes(viewpoint, me)) else {}
    for weapon, foes in in_reach(viewpoint, me).items():
        aims = (_aim(viewpoint, me, weapon, foe.square, foe) for foe in foes[:FOES_A_WEAPON])
        different = list({(each.at, each.takes): each for each in aims if each}.values())
        farther = len(foes[FOES_A_WEAPON:])
        found.append(Reaching(labels[weapon], different, farther, {"weapon": weapon} | nearest))
    return found


def action_barred(viewpoint: Viewpoint, me: Combatant) -> str:
    try:
        walking.check_action(viewpoint.arena, me, "attack")
    except Refusal as refusal:
        return str(refusal)
    return ""


def doors_at(viewpoint: Viewpoint, square: Square, me: Combatant | None) -> list[Door]:
    terrain = viewpoint.arena.board
    near = terrain.doors_at(me.square) if me else ()
    lines = terrain.layout.lines
    return [Door(key, lines[key] == "open", key in near) for key in terrain.doors_at(square)]


def _facts(sight: Sight, square: Square) -> list[str]:
    terrain, (x, y), me = sight.laid.terrain, square, sight.mover
    facts = [COVER[terrain.cover(square)]] if terrain.cover(square) else []
    if me and me.square != square:
        away = me.game.combat.ground.measure(terrain.distance(me.square, square))
        facts.append(f"{away} from {me.character.title}")
    shut = [
        point
        for point, step in zip(_COMPASS, STEPS, strict=False)
        if terrain.layout.holds((x + step[0], y + step[1])) and step not in terrain.steps(square)
    ]
    return [*facts, f"Shut to the {listed(shut)}"] if shut else facts


def _selected(sight: Sight, square: Square) -> Selected:
    viewpoint, me = sight.viewpoint, sight.mover if sight.acts else None
    here = [each for each in sight.pieces if each.square == square]
    found = Selected(square, here, _facts(sight, square), doors_at(viewpoint, square, me))
    if not me:
        return found
    if not any(each.fighting for each in here):
        try:
            moving.check_own_legs(viewpoint, me)
            found.walk = walking.plan(viewpoint.arena, me, square)
            found.price = me.game.combat.ground.pay_to_move(me.double(), found.walk.metres)
            found.seen = moving.seen_of(viewpoint, me, found.walk)
        except Refusal as refusal:
            found.why_not = str(refusal)
    others: list[Combatant | None]
    others = [viewpoint.arena[each.id] for each in here if each.id != me.id and each.fighting]
    for foe in others or [None]:
        for weapon in viewpoint.arena.combat.weapons(me):
            with suppress(Refusal):
                aim = _aim(viewpoint, me, weapon, square, foe)
                found.aims += [aim] if aim else []
    return found


def sight_of(viewpoint: Viewpoint, seen: Sequence[Row], hold: str = "", at: str = "") -> Sight:
    """`hold` is the id of the fighter to move, if not whoever's turn it is. `at` names a square."""
    arena = viewpoint.arena
    wanted = (each for each in (hold, *viewpoint.acting) if each in arena.everyone)
    mover = next((arena[each] for each in wanted if viewpoint.controls(each)), None)
    mover = None if arena.fight.ended else mover
    acts = bool(mover and viewpoint.may_act(mover.id))
    acts = acts and bool(mover and (mover.fighting or mover.id in viewpoint.acting))
    ways = walking.ways(arena, mover) if mover and acts else {}
    sight = Sight(viewpoint, viewpoint.board, pieces_of(seen), mover, acts, ways)
    try:
        square = arena.board.layout.square(at) if at.strip() else None
    except Refusal as refusal:
        square, sight.trouble = None, str(refusal)
    sight.selected = _selected(sight, square) if square else None
    return sight


def look(by: Viewer, fight: FightId, hold: str = "", at: str = "") -> Sight:
    viewpoint = viewpoint_of(by, fight)
    viewpoint.check_board()
    return sight_of(viewpoint, rows(viewpoint), hold, at)


def board_of(by: Viewer, fight: FightId) -> Laid:
    return or_not_found(viewpoint_of(by, fight).laid)


def options_of(
    by: Viewer, fight: FightId, fighter_id: str
) -> tuple[dict[Square, Walk], dict[str, list[Combatant]]]:
    """Where it can go, and by weapon whom it reaches."""
    viewpoint = viewpoint_of(by, fight)
    me = viewpoint.actor(fighter_id)
    return walking.ways(viewpoint.arena, me), in_reach(viewpoint, me)
