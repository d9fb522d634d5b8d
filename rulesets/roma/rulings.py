"""Where the game is ambiguous or silent, and what we made of it."""

from rulesets.core.reference import Ruling
from rulesets.core.words import count
from rulesets.roma.rolls import chance_of_a_test
from rulesets.roma.rules import Rules

_RULINGS = {
    "Lowering a stat gives stat points, any number of stats may be lowered, and all stat points "
    "must be spent.": "The trade stands among the stat rules, names no limit, and stat points "
        "buy nothing later.",
    "Non-humans follow the creation limits, and may pass 10 through later raises.":
        "The exception is to the human peak, not to how characters start.",
    "The 15 non-combat points are for each point of Intelligence above 6. Low Intelligence costs "
    "nothing.": "That way an average character has 30 and 30.",
    "Wounds never change a budget, and a permanent raise brings its 15 points.":
        "A wound passes, and does not make a fighter forget a trade.",
    "Rank 3 is only what 30 points reach, not a cap. Ranks are bought whole, 8 is the highest, "
    "and unspent points are kept.": "The game names eight ranks, and awards must add up to them.",
    "Languages has no highest rank.": "Its ranks count languages, not mastery.",
    "Damage drops by 1 for each point of Strength below 5.": "It mirrors the bonus above 6.",
    "Action points drop by 2 for each Dexterity below 6, and never go below 1.":
        "It mirrors the bonus, and leaves everyone able to move.",
    "A shield's cost comes after the armor's cap.": "Otherwise a quick fighter would "
    "carry it free.",
    "Action points refresh as a round starts, and none carry over.":
        "They measure what fits into one round.",
    "Only Constitution is halved in Defense, and the sum is rounded up once.":
        "That gives the game's own example: Constitution 6 in leather has Defense 4.",
    "The steps of 15 go on past a gap of 2, and the final chance is kept within 0–100.":
        "The game's examples stop at 2, but give no reason to stop.",
    "Dodging actively takes 15 from attacks on the dodger.": "The game does not say whose roll.",
    "Blocking actively takes 5 for each Block rank.": "That is what a rank is worth elsewhere.",
    "Damage is the minimum plus a coin flip for each point up to the maximum, then the Strength "
    "shift, and never below 0.": "The game rolls 4–8 as 4d2, and this is that roll for any range.",
    "The −2 of Gravely Wounded replaces the −1 of Wounded. Nothing takes a stat below 1.":
        "Each step states a condition, not an addition.",
    "Wounds count at once for Defense, chance and damage, and for action points from the next "
    "round.": "The round's points are already being spent.",
}  # fmt: skip

RULINGS = [Ruling(*each) for each in _RULINGS.items()]


def house_rules(rules: Rules) -> list[str]:
    switches = rules.switches
    block = count(switches.block_cost, "action point")
    when = (
        "may be paid for as a reaction, from unspent points"
        if switches.reactions
        else "is paid for on the fighter's own turn"
    )
    sure = (
        "A fighter who spends nothing else in a round may always make one attack, or the wounded "
        "could not fight back."
        if switches.always_one_attack
        else "Every attack needs its full cost in action points."
    )
    return [
        "Stats rise after creation by the GM's award.",
        f"A test is 1d100 against a chance of {chance_of_a_test(rules)}. The difficulty is "
        "normally 6, or the opposing stat. Switches change the figures.",
        f"Blocking actively costs {block}. A switch changes it.",
        f"An active dodge or block {when}, once a round. A switch changes it.",
        f"{sure} A switch changes it.",
        "Fighters act in order of current Dexterity, then Perception. The GM can arrange the order "
        "by hand.",
        "A fighter who yields while a comrade fights on is recorded as having lost, however the "
        "bout ends. One who falls shares the side's result. The GM can leave the bout unrecorded, "
        "and record it by hand.",
        "Healing is the GM's call, or takes a week of rest for each step of the track.",
        "A week of training, for anyone no worse than Lightly Wounded, earns 2 combat points. Or "
        "it earns 2 non-combat points + 2 for each Intelligence above 6, and 1 if that is below 6.",
        "A week of work earns gold: Intelligence + the higher of the Trading and Crafting ranks. "
        "The unconscious cannot work.",
        "A bout's stake is 10 renown unless the GM says otherwise. A winner gains it, changed by a "
        "fifth for each Charisma above or below 6, rounded down and at least 1. Wounds do not "
        "lower Charisma for this. A draw is for half the stake, and renown stops at 0.",
        "A win over someone with less than half your renown is an easy fight. It costs half the "
        "stake, or nothing if you pass an Intelligence test. A team is judged by its most "
        "renowned. No fight is easy for someone with less renown than the stake, or against an NPC "
        "that is not human.",
        "Every creature's numbers.",
        "All gear figures, except the action points of the dagger and the warhammer and both "
        "figures for leather. The GM can edit them in the library.",
    ]
