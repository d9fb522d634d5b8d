"""Updating a character from a file."""

import json

from hypothesis import given
from hypothesis import strategies as st

from rulesets.core.changes import updating
from rulesets.core.changes.edits import edits_between, replaced_floor, reverse
from tabletop.characters.models import Character
from tabletop.history.provenance import doubts
from tests.api.calling import Program
from tests.campaigning import accepted, do, fresh, playing, refusal, view
from tests.factories import CharacterFactory
from tests.playing import act, entries, money, undo
from tests.rulesets.helpers import every_game, examples
from tests.rulesets.playing import finished
from tests.transfer.archives import import_campaign
from tests.transfer.helpers import case, confirmation, download, preview
from tests.web import address, send, stored, words


def file_of(client, character, **changes):
    data = json.loads(download(client, "export_character", character))
    return data | {k: data[k] | v if isinstance(v, dict) else v for k, v in changes.items()}


def sent(client, character, data, **more):
    url, page = (address(name, character) for name in ("receive_update", "update_character"))
    return send(client, url, page, pasted=json.dumps(data), **more)


def updated(client, character, data, **more):
    confirm = confirmation(sent(client, character, data))
    return sent(client, character, data, confirm=confirm, **more)


def agree(table):
    return do(table.gm, "consent", table.hero, table.hero.requests.get().public_id)


def test_it_shows_what_would_change_and_one_undo_takes_all_back(owner, player):
    hero = CharacterFactory(owner=owner, system="gaia", finished=True)
    before, data = hero.document, file_of(player, hero, name="Newt", state={"money": 7})
    data["items"].append({"custom": {"kind": "item", "name": "Lamp"}, "quantity": 3})
    data["build"]["skills"].pop()
    shown = words(accepted(sent(player, hero, data)))
    for line in ("4 changes", "→ “Newt”", "Items: added Lamp (quantity 3", "Skills: removed"):
        assert line in shown
    assert fresh(hero).document == before
    assert "Undo" in words(accepted(updated(player, hero, data)))
    assert (str(fresh(hero)), money(hero), Character.objects.count()) == ("Newt", 7, 1)
    assert "from a file" in doubts(hero)[0]
    accepted(undo(player, hero, entries(hero)[-1]))
    assert (fresh(hero).document, doubts(hero)) == (before, [])


def test_a_retry_counts_once_and_a_second_go_changes_nothing(table):
    data = file_of(table.gm, table.hero, state={"money": 107})
    confirm = confirmation(sent(table.gm, table.hero, data))
    for _ in range(2):
        accepted(sent(table.gm, table.hero, data, confirm=confirm, key="same"))
    assert (money(table.hero), len(entries(table.hero))) == (107, 1)
    assert "changes nothing" in words(sent(table.gm, table.hero, data))


def test_it_does_only_what_the_preview_showed(table):
    data = file_of(table.gm, table.hero, name="Newt")
    confirm = confirmation(sent(table.gm, table.hero, data))
    accepted(act(table.gm, table.hero, "gain", amount=5))
    assert "Money: −5" in refusal(sent(table.gm, table.hero, data, confirm=confirm))
    assert (str(fresh(table.hero)), money(table.hero)) == ("Hero", 105)


def test_an_approved_player_may_rewrite_descriptions_alone(table):
    accepted(updated(table.ann, table.hero, file_of(table.ann, table.hero, notes="New notes")))
    assert stored(table.hero).character.notes == "New notes"
    assert doubts(table.hero) == []


def test_anything_else_waits_for_the_gm_and_keeps_what_happened_meanwhile(table):
    bent = {"awards": {"points": 9}, "state": {"money": 150}, "npc": True}
    for _ in range(2):
        accepted(updated(table.ann, table.hero, file_of(table.ann, table.hero, **bent)))
    assert money(table.hero) == 100
    asked = view(table.gm, "sheet", table.hero)
    assert ("Money: +50" in asked, "Awards, Points: +9" in asked) == (True, True)
    accepted(act(table.ann, table.hero, "spend", amount=30))
    accepted(agree(table))
    after = stored(table.hero)
    assert (money(table.hero), after.character.awards.points, after.character.npc) == (
        120,
        9,
        False,
    )
    assert "Only the GM" in refusal(undo(table.ann, table.hero, entries(table.hero)[-1]))


def test_it_does_not_overwrite_what_was_written_while_it_waited(table):
    accepted(
        updated(
            table.ann, table.hero, file_of(table.ann, table.hero, notes="A", state={"money": 1})
        )
    )
    accepted(do(table.ann, "choose", table.hero, "details", do="write notes", text="B"))
    assert "has changed since" in refusal(agree(table))
    assert (stored(table.hero).character.notes, money(table.hero)) == ("B", 100)


def test_a_waiting_update_travels_in_the_archive(table, player):
    accepted(updated(table.ann, table.hero, file_of(table.ann, table.hero, state={"money": 150})))
    copy = import_campaign(player, download(table.gm, "export_campaign", table.campaign))
    hero = copy.characters.get(document__name="Hero")
    accepted(do(player, "consent", hero, hero.requests.get().public_id))
    assert money(hero) == 150


def test_it_cannot_break_a_rule_change_the_game_or_heal_in_a_fight(table, bout):
    greedy = file_of(table.gm, table.hero, build={"bought": {"body": 30}})
    assert "would break a rule" in refusal(sent(table.gm, table.hero, greedy))
    assert "Roma Eternal, not of Gaia" in refusal(sent(table.gm, table.hero, case("roma-varro")))
    assert "not a character file" in refusal(sent(table.gm, table.hero, {"format": 1}))
    richer = file_of(table.ann, table.hero, state={"money": 150})
    assert "until the fight is over" in refusal(updated(table.ann, table.hero, richer))


def test_a_drafts_file_leaves_gear_and_money_alone(table):
    data = file_of(table.gm, table.hero, name="Newt", items=None, committed=None)
    del data["state"]
    accepted(updated(table.gm, table.hero, data))
    assert fresh(table.hero).document == table.hero.document | {"name": "Newt"}


def test_importing_a_namesake_offers_the_update(table):
    page = preview(table.ann, "character", file_of(table.ann, table.hero))
    assert address("update_character", table.hero) in page.content.decode()


def test_by_the_api(table):
    ann, here = Program(table.anns_seat.user), f"characters/{table.hero.public_id}/file"
    data = file_of(table.ann, table.hero, state={"money": 90})
    shown = ann.call("POST", f"{here}/changes", data).json()
    assert (shown["changes"], shown["needs_consent"]) == (["Money: −10"], True)
    assert ann.call("PUT", f"{here}?seen=other", data).status_code == 409
    assert ann.call("PUT", f"{here}?seen={shown['seen']}", data).status_code == 202


@every_game
@given(st.data())
def test_any_character_becomes_any_other_and_back(game, data):
    one, other = (data.draw(st.sampled_from(list(examples(game)))).scratch() for _ in range(2))
    one, other = finished(one), finished(other)
    after = updating.apply(one, updating.from_file(one, other)).subject.character.document()
    assert after == other.character.document()
    before = one.character.document()
    assert reverse(after, replaced_floor(before, after) + edits_between(before, after)) == before


def test_only_a_gm_can_bring_in_a_waiver_or_a_number_set_by_hand(table, owner, player):
    alone = CharacterFactory(owner=owner, finished=True)
    for client, hero in ((player, alone), (table.ann, table.hero)):
        for bent in ({"overrides": {"health": {"value": 0}}}, {"waivers": [{"problem": "any"}]}):
            assert "Only a campaign's GM" in refusal(
                updated(client, hero, file_of(client, hero, **bent))
            )


@playing("soar")
def test_the_gm_is_shown_all_of_any_dice_and_nothing_is_done_that_is_not_told(table):
    data = file_of(table.ann, table.hero)
    data["items"][0]["custom"]["dice"] = "1d4" + " " * 150 + "+500"
    data["build"]["professions"][0]["skills"].reverse()
    accepted(updated(table.ann, table.hero, data))
    assert "“1d6” → “1d4 +500”" in table.hero.requests.get().text
    accepted(agree(table))
    assert fresh(table.hero).document["build"] == table.hero.document["build"]


def test_it_cannot_be_undone_from_under_a_later_choice(table):
    accepted(act(table.gm, table.hero, "points", amount=50))
    data = file_of(table.gm, table.hero)
    data["build"]["bought"]["body"] = data["build"]["bought"].get("body", 0) + 1
    accepted(updated(table.gm, table.hero, data))
    update = entries(table.hero)[-1]
    accepted(do(table.gm, "choose", table.hero, "levels", do="raise build.bought.mind"))
    assert "depends on it" in refusal(undo(table.gm, table.hero, update))


@playing("roma")
def test_healing_by_file_is_asked_of_the_gm(table):
    well = file_of(table.ann, table.hero)
    accepted(act(table.gm, table.hero, "hurt", amount=1))
    assert "Sent to the GM" in words(accepted(updated(table.ann, table.hero, well)))
