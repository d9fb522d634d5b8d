"""Making a reporter: what is legal, what the builder offers, and choosing at random."""

from collections.abc import Iterator
from random import Random

from rulesets.core.audit import Audit, Budget, Problem, illegal, unfinished, unknown_keys
from rulesets.core.fields import Field, Group, Option, Pick, Step, Stepper
from rulesets.core.gear import carried, equipped, one_at_a_time
from rulesets.core.values import Part

from .character import Character
from .gear import Item, Tool
from .rules import (
    ALL_STEPS,
    APPROACHES,
    BEATS,
    BYLINES_A_STEP,
    MAX_STEPS,
    SIDES_A_STEP,
    SMALLEST_DIE,
    STARTING_DOLLARS,
    Rules,
)

NAMES = ("Dot Kowalski", "Ike Navarro", "June Okafor", "Lou Brandt", "Mina Haddad", "Sal Whitlock")


def _budget(rules: Rules, character: Character) -> Budget:
    granted = rules.switches.starting_steps + character.awards.bylines // BYLINES_A_STEP
    spent = sum(character.build.steps.values())
    return Budget("steps", "Steps", "step", min(granted, ALL_STEPS), spent)


def _problems(rules: Rules, character: Character, budget: Budget) -> Iterator[Problem]:
    """The core adds a missing name, an overspent budget and unknown items."""
    build = character.build
    if build.beat:
        yield from unknown_keys("build.beat", "beat", [build.beat], BEATS)
    else:
        yield unfinished("missing", "build.beat", "Choose a beat.")
    yield from unknown_keys("build.steps", "approach", build.steps, APPROACHES)
    for key, steps in build.steps.items():
        if steps > MAX_STEPS:
            yield illegal("range", f"build.steps.{key}", f"{key.title()} is above d12.", steps)
    if budget.left > 0 and not character.finished:
        yield budget.unspent()
    yield from one_at_a_time(equipped(carried(rules.gear, character.owned), Tool), "tool")


def audit(rules: Rules, character: Character) -> Audit:
    budget = _budget(rules, character)
    return Audit({budget.key: budget}, list(_problems(rules, character, budget)))


def spending(rules: Rules, character: Character) -> dict[str, list[Part]]:
    return {"steps": [Part(key.title(), steps) for key, steps in character.build.steps.items()]}


def _beat(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    options = [
        Option(key, key.title(), about, taken=int(key == character.build.beat))
        for key, about in BEATS.items()
    ]
    return [Pick("build.beat", "Beat", options, look="cards")]


def _dice(rules: Rules, character: Character, audit: Audit) -> list[Field]:
    too_dear = audit.budgets["steps"].short_of(1)
    steppers: list[Field] = [
        Stepper(
            f"build.steps.{key}",
            key.title(),
            steps := character.build.steps.get(key, 0),
            about,
            note=f"d{SMALLEST_DIE + SIDES_A_STEP * steps}",
            price="1 step" if steps < MAX_STEPS else "",
            barred_up=too_dear if steps < MAX_STEPS else "cannot go above d12",
            barred_down="" if steps else "cannot go below d4",
        )
        for key, about in APPROACHES.items()
    ]
    return [Group("Approaches", steppers)]


STEPS: list[Step[Rules, Character]] = [
    Step("beat", "Beat", "On your own beat you roll an extra d6.", _beat, mends=("build.beat",)),
    Step(
        "dice",
        "Dice",
        "Each approach starts at d4. A step makes its die one size bigger, up to d12.",
        _dice,
        mends=("build.steps", "budgets.steps"),
    ),
]


def surprise(rules: Rules, character: Character, random: Random) -> None:
    build = character.build
    character.name = character.name.strip() or random.choice(NAMES)
    build.beat = build.beat or random.choice(list(BEATS))
    for _ in range(_budget(rules, character).left):
        key = random.choice([key for key in APPROACHES if build.steps.get(key, 0) < MAX_STEPS])
        build.steps[key] = build.steps.get(key, 0) + 1


def outfit(rules: Rules, character: Character) -> None:
    character.items = [Item(key="notebook", equipped=True)]
    character.state.money += STARTING_DOLLARS
