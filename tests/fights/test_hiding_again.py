"""Taking a reveal back leaves the name in nothing that a player can fetch."""

from django.urls import reverse

from tests.campaigning import accepted, do, every_game
from tests.fighting import Bout
from tests.playing import IN_A_PAGE, act
from tests.web import address


def all_that_ann_can_fetch(table, bout):
    urls = [bout.url(), address("history", table.hero), address("sheet", table.hero)]
    urls += [table.url(name) for name in ("encounters", "log", "dashboard")]
    for entry in table.campaign.history.exclude(throws=[]):
        urls += [
            reverse("shared_roll", args=[entry.public_id]),
            bout.url("copy_fight", entry, "round"),
        ]
    return "".join(table.ann.get(url, headers=IN_A_PAGE).content.decode() for url in urls)


def revealed(table):
    ghost = table.npc("Ghost")
    bout = Bout(table, [table.hero], [ghost])
    bout.run("configure_encounter", name="The trap", show_numbers="on")
    bout.run("next_round", round=0, reveal="on")
    bout.strike(ghost, table.hero, harm=1)
    assert "Ghost hits Hero" in all_that_ann_can_fetch(table, bout)
    return bout, ghost


@every_game
def test_undoing_the_start_takes_back_the_names_of_the_fighters_and_the_fight(table):
    bout, ghost = revealed(table)
    bout.undo()
    bout.undo()
    seen = all_that_ann_can_fetch(table, bout)
    assert ("Ghost" in seen, "The trap" in seen) == (False, False)
    accepted(do(table.gm, "reveal", ghost))
    assert "The trap" not in all_that_ann_can_fetch(table, bout)


@every_game
def test_hiding_an_npc_again_hides_its_past_until_it_is_revealed(table):
    bout, ghost = revealed(table)
    accepted(act(table.gm, ghost, "free", notation="1d6", audience="table"))
    bout.strike(table.hero, ghost, outcome="miss")
    bout.undo()
    accepted(do(table.gm, "reveal", ghost, hide="yes"))
    assert "Ghost" not in all_that_ann_can_fetch(table, bout)
    assert "Ghost hits Hero" in table.read(table.gm, "log")
    accepted(do(table.gm, "reveal", ghost))
    log = table.read(table.ann, "log")
    assert ("Ghost hits Hero" in log, log.count("Ghost appears")) == (True, 1)


def test_a_step_that_names_two_stays_secret_until_both_are_revealed(table, bout):
    troll = table.npc("Troll", hidden=False)
    bout.run("add_fighters", who=troll.public_id)
    bout.strike(bout.ogre, troll, harm=1)
    for each in (bout.ogre, troll):
        accepted(do(table.gm, "reveal", each, hide="yes"))
    accepted(do(table.gm, "reveal", bout.ogre))
    assert "Troll" not in all_that_ann_can_fetch(table, bout)
    accepted(do(table.gm, "reveal", troll))
    assert "Ogre hits Troll" in bout.read(table.ann)
