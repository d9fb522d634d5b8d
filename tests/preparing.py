"""Preparing through the site's own addresses."""

from rulesets.core.fights.rehearsal import Tally
from tabletop.services import bestiary
from tabletop.services.fights import batches
from tests.campaigning import accepted, do, filled
from tests.fighting import Bout
from tests.playing import act


def npcs(table):
    return list(table.campaign.characters.filter(role="npc").order_by("pk"))


def add(table, creature, **answers):
    table.run("add_creature", creature, **answers)
    return table.newest


def write(table, **answers):
    question = bestiary.ask_to_write(table.head.viewer, table.campaign.public_id)
    return table.post(table.gm, "write_creature", **filled(question.inputs, **answers))


def block(table, npc, **answers):
    question = bestiary.ask_to_rewrite(table.head.viewer, npc.public_id)
    return filled(question.inputs, **answers) | {"seen": question.seen}


def rewrite(table, npc, **answers):
    return do(table.gm, "stat_block", npc, **block(table, npc, **answers))


def won(table, *foes, **ending):
    """A fight that Hero and Rival have won, with its spoils on offer."""
    bout = Bout(table, [table.hero, table.rival], foes).start()
    for each in foes:
        accepted(act(table.gm, each, "hurt", amount=5 if each.system == "roma" else 9_999))
    bout.run("end_encounter", **{"spoils": "on"} | ending)
    return bout


def without_a_worker(monkeypatch):
    """Each fight that is staged is played once, and won by its first side."""

    def play(campaign, job, tallies, may_run, *, brief=False):
        staged = job.get("staged", {}).items()
        sides = {key: each["fight"]["fighters"][0]["side"] for key, each in staged}
        return batches.Batch({key: Tally(fights=1, wins={side: 1}) for key, side in sides.items()})

    monkeypatch.setattr(batches, "play", play)
