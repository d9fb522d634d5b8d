from tabletop.services import downtime
from tests.campaigning import accepted, do, playing, refusal
from tests.fighting import brawl, ids
from tests.playing import act, undo
from tests.web import stored

pytestmark = playing("roma")


def state(character):
    found = stored(character).character
    return found.state.wounds, found.awards.combat, found.state.money


def let_pass(table, weeks, **data):
    who = ids([table.hero, table.rival])
    return table.post(table.gm, "pass_time", periods=weeks, who=who, **data)


def test_players_choose_and_the_gm_passes_the_weeks_for_all_with_one_undo(table):
    accepted(act(table.gm, table.rival, "hurt", amount=2))
    accepted(do(table.ann, "choose_pursuit", table.hero, pursuit="work"))
    for _ in range(2):
        accepted(let_pass(table, 3, key="same"))
    # Intelligence 6 and Crafting 2.
    assert (state(table.hero), state(table.rival)) == ((0, 0, 124), (0, 2, 100))
    assert "Rival: Rest, 2 weeks; Train for combat, 1 week" in table.read(table.bob, "log")
    assert "Week 4" in table.read(table.ann, "downtime")
    accepted(undo(table.gm, table.hero, table.last_entry))
    assert (state(table.hero), state(table.rival)) == ((0, 0, 100), (2, 0, 100))
    assert "Week 1" in table.read(table.ann, "downtime")


def test_two_tabs_do_not_pass_the_same_week_twice(table):
    seen = downtime.ask_to_pass(table.head.viewer, table.campaign.public_id).seen
    accepted(let_pass(table, 1, seen=seen))
    assert "changed since" in refusal(let_pass(table, 1, seen=seen))


def test_no_time_passes_in_a_fight(table):
    brawl(table)
    assert "Hero is in a fight" in refusal(let_pass(table, 1))


def test_closed_sheets_keep_a_plan_private(table):
    table.configure(open_sheets=False)
    assert "Hero" not in table.read(table.bob, "downtime")
