from random import Random

from rulesets.core.fights.rehearsal import Tally, play_once
from rulesets.core.fights.state import Fight, Fighter


def rehearsed(party, foes, fights, seed=1):
    sides = {
        f"{side}{n}": e for side, all_ in (("p", party), ("f", foes)) for n, e in enumerate(all_)
    }
    documents = {key: each.character.document() for key, each in sides.items()}
    fight = Fight(fighters=[Fighter(id=key, side=key[0]) for key in sides])
    tally, random = Tally(), Random(seed)
    for _ in range(fights):
        play_once(party[0].game, party[0].rules, fight, documents, random, tally)
    return tally


def chance_to_win(party, foes, fights):
    return rehearsed(party, foes, fights).wins.get("p", 0) / fights
