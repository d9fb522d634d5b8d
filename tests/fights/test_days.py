import pytest

from tests.campaigning import accepted, do, fresh, playing, refusal, view
from tests.fighting import ids
from tests.playing import act
from tests.preparing import add, without_a_worker
from tests.printing.helpers import words_in
from tests.transfer.archives import import_campaign
from tests.transfer.helpers import download
from tests.web import stored

pytestmark = playing("roma")


@pytest.fixture
def day(table, monkeypatch):
    """Hero against a hidden lion for 20 renown, and then Rival against a murmillo."""
    without_a_worker(monkeypatch)
    table.lion, table.murmillo = add(table, "lion", hidden="on"), add(table, "murmillo")
    table.run("begin_day", name="Saturnalia")
    day = table.campaign.days.get().public_id
    table.run("add_bout", day, east=ids([table.hero]), west=ids([table.lion]), renown=20, purse=50)
    table.run("add_bout", day, east=ids([table.rival]), west=ids([table.murmillo]))
    return day


def bouts(table):
    return [each.public_id for each in table.campaign.encounters.order_by("place")]


def fight(table, bout, loser):
    table.run("next_round", bout, round=0)
    accepted(act(table.gm, loser, "hurt", amount=5))
    table.run("end_encounter", bout)


def test_players_see_the_bill_once_it_is_announced_and_nobody_hidden(table, day):
    assert table.ann.get(table.url("day", day)).status_code == 404
    assert "Saturnalia" not in table.read(table.ann, "encounters")
    assert "Hero 100% to win against Lion 0% to win" in table.read(table.gm, "day", day)
    table.run("announce_day", day)
    page = table.read(table.ann, "day", day)
    assert "Hero against To be announced" in page
    assert "Rival 100% to win against Murmillo 0% to win" in page
    for route in ("copy_bill", "bill_pdf"):
        sent = table.gm.get(table.url(route, day)).content
        text = words_in(sent) if route == "bill_pdf" else sent.decode().casefold()
        assert ("murmillo" in text, "lion" in text) == (True, False)
    table.run("announce_day", day, reveal="on")
    assert "against Lion 0% to win" in table.read(table.ann, "day", day)


def test_a_bout_is_fought_for_its_stakes_and_the_results_and_form_follow(table, day):
    table.run("announce_day", day, reveal="on")
    first, second = bouts(table)
    fight(table, first, table.lion)
    state = stored(table.hero).character.state
    # Charisma 5 gains four fifths.
    assert (state.renown, state.money) == (16, 150)
    fight(table, second, table.rival)
    assert "Hero 100% to win Won · renown +16 against Lion" in table.read(table.ann, "day", day)
    assert "won·renown+16" in words_in(table.ann.get(table.url("bill_pdf", day)).content)


def test_form_is_in_the_order_that_the_bouts_were_fought(table, day):
    table.run("add_bout", day, east=ids([table.hero]), west=ids([table.murmillo]))
    first, _, third = bouts(table)
    table.run("next_round", third, round=0)
    table.run("end_encounter", third, winner="West gate")
    fight(table, first, table.lion)
    assert "Hero L W 1–1–0" in table.read(table.bob, "encounters")


def test_odds_say_when_a_fighter_has_changed(table, day):
    stale = "from before the fighters last changed"
    assert stale not in table.read(table.gm, "day", day)
    accepted(act(table.gm, table.hero, "hurt", amount=1))
    assert table.read(table.gm, "day", day).count(stale) == 1
    table.run("reckon_odds", day)
    assert stale not in table.read(table.gm, "day", day)


def test_bouts_are_reordered_and_taken_off_and_outlive_their_day(table, day):
    first, second = bouts(table)
    table.run("move_bout_up", day, second)
    assert bouts(table) == [second, first]
    assert table.campaign.encounters.get(public_id=second).name == "Saturnalia, bout 1"
    table.run("take_bout_off", day, first)
    assert "Lion" not in table.read(table.gm, "day", day)
    table.run("configure_day", day, delete="on")
    assert len(bouts(table)) == 2


def test_nobody_fights_on_both_sides(table, day):
    both = table.post(table.gm, "add_bout", day, east=ids([table.hero]), west=ids([table.hero]))
    assert "nobody on both" in refusal(both)


def test_a_day_moves_with_its_campaign(table, day, player):
    accepted(do(table.gm, "give_companion", table.murmillo, owner=table.hero.public_id))
    copy = import_campaign(player, download(table.gm, "export_campaign", fresh(table.campaign)))
    page = view(player, "day", copy, copy.days.get().public_id)
    assert "Stake, in renown: 20" in page
    assert "Hero 100% to win against Lion 0% to win" in page
    assert str(copy.characters.get(keeper__isnull=False).keeper) == "Hero"


def test_real_odds_favour_the_stronger(table, monkeypatch):
    monkeypatch.setattr("tabletop.services.fights.days.FIGHTS_FOR_ODDS", 5)
    monkeypatch.setattr("tabletop.services.fights.batches.GIVE_UP_SECONDS", 300)
    giant, prisoner = add(table, "frost_giant"), add(table, "condemned_prisoner")
    table.run("begin_day")
    day = table.campaign.days.get().public_id
    table.run("add_bout", day, east=ids([prisoner]), west=ids([giant]))
    assert "0% to win against Frost Giant 100% to win" in table.read(table.gm, "day", day)


def test_the_bill_says_only_what_is_so(table, day):
    table.run("announce_day", day, reveal="on")
    first, second = bouts(table)
    table.run("arrange_fighter", second, table.rival.public_id, side="Reds")
    table.run("next_round", first, round=0)
    table.run("end_encounter", first, winner="East gate", renown=5, purse=0)
    accepted(do(table.gm, "delete", table.lion))
    page = table.read(table.ann, "day", day)
    assert (
        "Stake, in renown: 5 Hero 100% to win Won · renown +4 against Lion 0% to win Lost" in page
    )
    assert "Rival against Murmillo" in page


def test_a_great_stake_does_not_pass_the_limit_on_a_number(table, day):
    first = bouts(table)[0]
    table.run("next_round", first, round=0)
    table.run("end_encounter", first, winner="West gate", renown=8_000)
    assert stored(table.lion).character.state.renown == 10_000
