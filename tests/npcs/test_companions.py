import pytest

from tests.campaigning import accepted, do, playing, view
from tests.fighting import Bout
from tests.playing import act
from tests.preparing import add
from tests.web import address

pytestmark = playing("srpg")


@pytest.fixture
def horse(table):
    horse = add(table, "horse", hidden="on")
    accepted(do(table.gm, "gm_notes", horse, do="write gm_notes", text="Stolen"))
    accepted(do(table.gm, "give_companion", horse, owner=table.hero.public_id, mount="on"))
    return horse


def reads(client, character):
    return client.get(address("sheet", character)).status_code == 200


def test_its_owner_reads_it_and_cannot_change_it(table, horse):
    assert "Companions Horse Mount A mount for a rider" in view(table.ann, "sheet", table.hero)
    assert "A mount for a rider" not in view(table.bob, "sheet", table.hero)
    assert "Stolen" not in view(table.ann, "sheet", horse)
    assert not reads(table.bob, horse)
    assert act(table.ann, horse, "heal", amount=1).status_code == 404
    assert do(table.ann, "delete", horse).status_code == 404


def test_its_owners_page_follows_it(table, horse):
    before = table.version(table.ann)
    accepted(act(table.gm, horse, "hurt", amount=1))
    assert table.version(table.ann) != before


def test_it_joins_the_fight_is_ridden_and_is_played_by_its_owner(table, horse):
    wolf = add(table, "wolf")
    bout = Bout(table, [table.hero], [wolf]).start(horse, table.hero, wolf)
    fighters = {each.id: each for each in bout.fight.fighters}
    assert fighters[horse.public_id].side == "Party"
    assert fighters[table.hero.public_id].mount == horse.public_id
    assert "It is Horse’s turn" in table.read(table.ann, "dashboard")
    assert bout.attack(table.bob, horse, wolf).status_code == 404
    accepted(bout.attack(table.ann, horse, wolf))


def test_one_that_is_down_stays_behind(table, horse):
    accepted(act(table.gm, horse, "hurt", amount=999))
    assert len(Bout(table, [table.hero], [add(table, "wolf")]).fight.fighters) == 2


@pytest.mark.parametrize("how", ["hidden", "taken", "withdrawn"])
def test_the_right_to_it_ends(table, horse, how):
    match how:
        case "hidden":
            accepted(do(table.gm, "reveal", horse, hide="yes"))
        case "taken":
            accepted(do(table.gm, "give_companion", horse, owner=""))
        case "withdrawn":
            accepted(do(table.ann, "withdraw", table.hero))
    assert not reads(table.ann, horse)
    assert "Horse" not in view(table.ann, "sheet", table.hero)


def test_what_the_gm_did_to_it_before_stays_out_of_its_owners_log(table):
    spy = add(table, "bandit", hidden="on")
    accepted(act(table.gm, spy, "gain", amount=5, reason="Paid to betray"))
    accepted(do(table.gm, "give_companion", spy, owner=table.hero.public_id))
    pages = table.read(table.ann, "dashboard"), table.read(table.ann, "log", who=spy.public_id)
    assert "betray" not in table.read(table.ann, "log") + "".join(pages)


def test_one_that_was_hidden_is_revealed_when_it_is_given_again(table, horse):
    accepted(do(table.gm, "reveal", horse, hide="yes"))
    accepted(do(table.gm, "give_companion", horse, owner=table.hero.public_id))
    assert reads(table.ann, horse)
