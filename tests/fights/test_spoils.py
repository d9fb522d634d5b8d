import pytest

from tabletop.characters.models import Character
from tabletop.encounters.viewpoint import FightId
from tabletop.history.erasing import erase
from tabletop.services.fights import spoils
from tests.campaigning import accepted, do, every_game, fresh, playing, refusal
from tests.fighting import Bout, ids
from tests.playing import act, item_id, money, undo
from tests.preparing import add, npcs, won
from tests.transfer.archives import import_campaign
from tests.transfer.helpers import download
from tests.web import stored


@pytest.fixture
def ronin(table):
    """With a katana, rough leather and 60 gold."""
    return add(table, "ronin")


def here(bout):
    return FightId(bout.table.campaign.public_id, bout.encounter.public_id)


def lots(bout):
    return {e.thing.name: e.key for e in spoils.look(bout.table.head.viewer, here(bout)).lots}


def claim(bout, client, name, **data):
    return bout.post(client, "claim_spoils", lots(bout)[name], **data)


def share(bout, *sharers, **data):
    who = ids(sharers or [bout.table.hero, bout.table.rival])
    return bout.post(bout.table.gm, "share_spoils", who=who, **data)


def owned(character):
    return sorted((each.name, each.item.quantity) for each in stored(character).load)


def everything(table):
    return [(owned(each), money(each)) for each in table.campaign.characters.order_by("pk")]


def test_claims_money_and_awards_go_out_in_one_step_with_one_undo(table, ronin):
    bout = won(table, ronin, add(table, "wolf"))
    assert list(lots(bout)) == ["Katana", "Rough Leather"]
    bout.run("add_to_spoils", "money", amount=5, carried="on")
    bout.run("add_to_spoils", "custom.item", name="Map")
    bout.run("add_to_spoils", "points", amount=3)
    accepted(claim(bout, table.ann, "Map"))
    before = everything(table)
    accepted(share(bout))
    assert ("Map", 1) in owned(table.hero)
    assert (owned(table.stash), owned(ronin)) == ([("Katana", 1), ("Rough Leather", 1)], [])
    assert [money(e) for e in (table.hero, table.rival, table.stash, ronin)] == [132, 132, 1, 0]
    assert stored(table.rival).character.awards.points == 3
    assert "Hero Got Map and 32 gold. Awarded 3 points" in bout.read(table.bob)
    assert "have been shared out" in refusal(share(bout))
    accepted(undo(table.gm, table.hero, table.last_entry))
    assert (everything(table), stored(table.rival).character.awards.points) == (before, 0)
    accepted(share(bout))
    assert money(table.hero) == 132


def test_of_two_who_claim_one_sword_the_first_has_it_until_they_leave_it(table, ronin):
    bout = won(table, ronin)
    accepted(claim(bout, table.ann, "Katana"))
    accepted(claim(bout, table.ann, "Katana"))
    assert "Hero claimed first" in refusal(claim(bout, table.bob, "Katana"))
    assert "choices" in refusal(claim(bout, table.bob, "Katana", character=table.hero.public_id))
    accepted(claim(bout, table.ann, "Katana", quantity=0))
    accepted(claim(bout, table.bob, "Katana"))
    accepted(share(bout))
    katanas = [
        sum(n for name, n in owned(e) if name == "Katana") for e in (table.hero, table.rival)
    ]
    assert katanas == [1, 2]


def test_sharing_acts_on_the_claims_that_the_gm_saw(table, ronin):
    bout = won(table, ronin)
    seen = spoils.ask_to_share(table.head.viewer, here(bout)).seen
    accepted(claim(bout, table.ann, "Katana"))
    assert "changed since" in refusal(share(bout, seen=seen))


def test_what_has_left_the_beaten_since_is_not_given_twice(table, ronin):
    bout = won(table, ronin)
    accepted(claim(bout, table.ann, "Katana"))
    accepted(do(table.gm, "give", ronin, item_id(ronin, "Katana"), to=table.stash.public_id))
    before = owned(table.hero)
    accepted(share(bout))
    assert owned(table.hero) == before


def test_secrets_stay_off_the_list(table, ronin):
    accepted(act(table.gm, ronin, f"notes.{item_id(ronin, 'Katana')}", notes="Cursed"))
    bout = won(table, ronin, add(table, "sniper", hidden="on"))
    page = bout.read(table.ann).partition("Spoils")[2].partition("Order")[0]
    assert "Rough Leather" in page
    assert not [each for each in ("Katana", "Cursed", "Sniper", "140") if each in page]
    assert claim(bout, table.ann, "Katana").status_code == 422
    accepted(share(bout))
    assert owned(ronin) == [("Katana", 1)]


def test_only_the_beaten_are_robbed_even_if_they_were_removed(table, ronin):
    thug = add(table, "street_thug")
    bout = Bout(table, [table.hero], [ronin, thug]).start()
    accepted(act(table.gm, thug, "hurt", amount=999))
    bout.run("arrange_fighter", thug, remove="on")
    bout.run("end_encounter", spoils="on")
    assert list(lots(bout)) == ["Club"]


def test_they_are_not_offered_unasked_and_can_be_offered_later(table, ronin):
    bout = won(table, ronin, spoils="")
    assert "Katana" not in bout.read(table.ann).partition("This fight is over")[2][:200]
    bout.run("offer_spoils")
    assert "There are spoils to claim" in table.read(table.ann, "dashboard")
    bout.run("withdraw_spoils")
    assert "spoils" not in table.read(table.ann, "dashboard")


def test_the_end_cannot_be_undone_under_spoils_that_are_shared(table, ronin):
    bout = won(table, ronin)
    accepted(claim(bout, table.ann, "Katana"))
    bout.undo()
    assert spoils.look(table.head.viewer, here(bout)) is None
    bout.run("end_encounter", spoils="on")
    accepted(share(bout))
    assert "Got Katana" in bout.read(table.ann)
    assert "Undo that first" in refusal(bout.post(table.gm, "undo_call", bout.last_step))


def test_the_sharing_cannot_be_undone_once_a_taker_has_left_with_their_share(table, ronin):
    accepted(share(won(table, ronin)))
    shared = table.last_entry
    accepted(do(table.bob, "withdraw", table.rival))
    assert "has left since" in refusal(undo(table.gm, table.hero, shared))


@every_game
def test_natural_weapons_and_hide_are_never_spoils(table):
    for each in table.campaign.game.bestiary.creatures[-2:]:
        add(table, each.name.lower().replace(" ", "_"))
    foes = npcs(table)
    natural = {e.name for foe in foes for e in stored(foe).load if e.item.id.startswith("own")}
    assert natural
    assert not natural & set(lots(won(table, *foes)))


@playing("gaia")
def test_open_spoils_move_with_the_campaign(table, ronin, player):
    bout = won(table, ronin)
    accepted(claim(bout, table.ann, "Katana"))
    copy = import_campaign(player, download(table.gm, "export_campaign", table.campaign))
    hero = copy.characters.get(document__name="Hero")
    accepted(do(player, "share_spoils", copy, copy.encounters.get().public_id, who=hero.public_id))
    assert (money(hero), money(fresh(table.hero))) == (160, 100)
    assert sum(n for name, n in owned(hero) if name == "Katana") == 2


def test_only_what_they_had_when_beaten_is_on_offer(table, ronin):
    bout = won(table, ronin, spoils="")
    accepted(act(table.gm, ronin, "heal", amount=999))
    accepted(act(table.gm, ronin, "gain", amount=5_000))
    accepted(act(table.gm, ronin, "custom.item", name="Letter"))
    bout.run("offer_spoils")
    assert list(lots(bout)) == ["Katana", "Rough Leather"]
    rematch = Bout(table, [table.hero], [ronin]).start()
    assert "is fighting again" in refusal(share(bout))
    rematch.run("end_encounter")
    accepted(share(bout))
    assert (owned(ronin), money(ronin)) == ([("Letter", 1)], 5_000)
    accepted(act(table.gm, ronin, "hurt", amount=999))
    rematch.run("offer_spoils")
    assert lots(rematch) == {}


def test_a_thing_that_is_changed_afterwards_is_held_back(table, ronin):
    accepted(act(table.gm, ronin, "custom.item", name="Letter"))
    bout = won(table, ronin)
    accepted(act(table.gm, ronin, f"edit.{item_id(ronin, 'Letter')}", description="By the Duke"))
    assert "By the Duke" not in bout.read(table.ann)
    bout.run("hold_spoils", lots(bout)["Letter"], offer="yes")
    assert "By the Duke" in bout.read(table.ann)


def test_additions_outlast_an_undone_ending_and_a_stale_leaving(table):
    bout = won(table, add(table, "wolf"))
    bout.run("offer_spoils")
    seen = spoils.ask_to_withdraw(table.head.viewer, here(bout)).seen
    bout.run("add_to_spoils", "points", amount=3)
    assert "changed since" in refusal(bout.post(table.gm, "withdraw_spoils", seen=seen))
    bout.undo()
    bout.run("end_encounter")
    assert "Tick someone" in refusal(bout.post(table.gm, "share_spoils"))


def test_the_sharing_cannot_be_undone_once_the_beaten_are_deleted(table, ronin):
    bout = won(table, ronin)
    accepted(share(bout))
    shared = table.last_entry
    accepted(do(table.gm, "delete", ronin))
    assert "Undo the sharing" not in bout.read(table.gm)
    erase(Character.objects.filter(pk=ronin.pk))
    assert "has been deleted" in refusal(undo(table.gm, table.hero, shared))
