"""Levelling up, turning experience into points, retraining and exchanging."""

from rulesets.core.action import REASON, Action, Answers, Told, award, found
from rulesets.core.dice import MAX_DICE, Dice
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, choices, flag, number, text
from rulesets.core.shape import MAX_PARAGRAPH
from rulesets.core.words import listed, title
from rulesets.soar import claims, own_dice
from rulesets.soar.budgets import budgets
from rulesets.soar.catalog import STATS, exp_gained
from rulesets.soar.character import Ability, Character, Retraining, Skill
from rulesets.soar.rules import Rules


def pools(rules: Rules) -> dict[str, str]:
    both = {"sp": "Skill Points", "pp": "Profession Points"}
    return {
        key: name for key, name in both.items() if key in ("sp", rules.switches.profession_pool)
    }


def pools_in_words(rules: Rules) -> str:
    return listed((f"{name} ({key.upper()})" for key, name in pools(rules).items()), "or")


def level_up(rules: Rules, character: Character, target: str) -> Action:
    build = character.build
    reached = build.level + 1

    def run(answers: Answers, dice: Dice) -> Told:
        build.level = reached
        build.main_level_at_level_up = build.professions[0].level if build.professions else None
        return Told(f"Reached level {reached}", f"+{exp_gained(reached)} EXP")

    help_ = "A level comes when a Chapter closes, and brings that level + 4 in EXP."
    return Action("Level up", "award", run, [REASON], "Level up", help_, gm=True)


def points(rules: Rules, character: Character, key: str) -> Action:
    name = found(({"exp": "experience"} | pools(rules)).get(key))

    def give(amount: int) -> None:
        setattr(character.awards, key, getattr(character.awards, key) + amount)

    return award(f"Award {name}", lambda amount: f"{amount} {key.upper()}", give)


def _roll_for(
    into: list[int], pool: str, number_: int, dice: Dice, price: str, source: str
) -> Told:
    faces = dice.roll(number_, 6, f"{number_}d6")
    into.extend(faces)
    return Told(f"Rolled {number_}d6 {source}", price, f"+{sum(faces)} {pool.upper()}")


def convert(rules: Rules, character: Character, pool: str) -> Action:
    name, left = found(pools(rules).get(pool)), budgets(rules, character)["exp"].left
    if left < 1:
        raise Refusal("A die costs 1 EXP, and you have none left.")

    def run(answers: Answers, dice: Dice) -> Told:
        into = getattr(character.build.dice, pool)
        return _roll_for(into, pool, answers["dice"], dice, f"{answers['dice']} EXP", f"for {name}")

    inputs = [number("dice", "Dice", 1, 1, min(left, MAX_DICE), help=f"You have {left} EXP.")]
    help_ = "Each EXP buys 1d6. The server rolls, and the roll is final (house)."
    return Action(f"Roll for {name}", "roll", run, inputs, "Roll", help_)


def trainer(rules: Rules, character: Character, target: str) -> Action:
    price, currency = max(0, rules.switches.trainer_price), rules.switches.currency

    def run(answers: Answers, dice: Dice) -> Told:
        pool, paid = answers["pool"], character.state.pay(price * answers["dice"], currency)
        into = getattr(character.build.trainer_dice, pool)
        return _roll_for(into, pool, answers["dice"], dice, paid, "with a trainer")

    inputs = [choice("pool", "For", pools(rules)), number("dice", "Dice", 1, 1, MAX_DICE)]
    help_ = (
        f"{price} {currency} a die, and the roll is final (house). "
        f"You have {character.state.money:,}."
    )
    return Action("Pay a trainer", "roll", run, inputs, "Pay and roll", help_)


def retrain(rules: Rules, character: Character, target: str) -> Action:
    build = character.build
    if any(each.at == build.level for each in build.retrained):
        raise Refusal("You have already retrained a skill at this level.")
    known = {each.id: each for each in build.skills}

    def run(answers: Answers, dice: Dice) -> Told:
        old = known[answers["skill"]]
        new = Skill(name=answers["name"], stats=answers["stats"])
        build.skills[build.skills.index(old)] = new
        build.retrained.append(Retraining(name=old.name, level=old.level, at=build.level))
        return Told(f"Retrained {old.name} (level {old.level}) into {new.name}")

    inputs = [
        choice("skill", "Give up", {key: f"{s.name}, level {s.level}" for key, s in known.items()}),
        text("name", "New skill", required=True),
        choices("stats", "Governed by", {key: title(key) for key in STATS}, required=True),
    ]
    help_ = "Once a level, with the GM's consent. The new skill starts at 1, with no refund."
    return Action("Retrain a skill", "build", run, inputs, "Retrain", help_)


def exchange(rules: Rules, character: Character, target: str) -> Action:
    build = character.build
    if not (due := claims.exchanges_waiting(build)):
        raise Refusal("An exchange comes at every fifth level.")
    level = due[0]
    weaker = {each.id: each for each in build.abilities if each.level < level}
    if not weaker:
        raise Refusal(f"You have no ability below level {level}.")

    def run(answers: Answers, dice: Dice) -> Told:
        old = weaker[answers["ability"]]
        new = Ability(level=level, gained_at=old.gained_at, name=answers["name"])
        new.description, new.dice = answers["description"], answers["dice"]
        new.alternative, new.heals = answers["alternative"], answers["heals"]
        if new.dice and (reason := own_dice.fault(new.dice)):
            raise Refusal(reason)
        build.abilities[build.abilities.index(old)] = new
        build.exchanged_at.append(level)
        return Told(f"Exchanged {old.name} (level {old.level}) for {new.name} (level {level})")

    inputs = [
        choice(
            "ability", "Give up", {key: f"{a.name}, level {a.level}" for key, a in weaker.items()}
        ),
        text("name", f"New ability, of level {level}", required=True),
        text("description", "What it does", most=MAX_PARAGRAPH),
        text("dice", "Dice", help="Such as 2d8.", folded=True),
        flag("heals", "Its dice heal", folded=True),
        text("alternative", "Interchangeable effect", folded=True),
    ]
    return Action("Exchange an ability", "build", run, inputs, "Exchange")
