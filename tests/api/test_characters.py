from io import BytesIO

import pytest
from PIL import Image

from rulesets.core.discovery import games
from tabletop.characters.models import Character
from tests.api.conftest import case
from tests.printing.helpers import words_in


def health(bot, character):
    return bot.get(character)["pools"]["health"]


def test_a_file_becomes_a_character_and_a_file_again(bot, keith):
    (listed,) = bot.all("characters")
    assert listed == bot.get(keith)
    assert (listed["name"], listed["system"], listed["status"]) == ("Keith", "gaia", "legal")
    assert listed["url"] == f"http://testserver/{keith}/"
    most = listed["values"]["health"]
    assert listed["pools"]["health"] == {"now": most, "most": most}
    again = bot.post("characters", bot.get(f"{keith}/file"), 201)
    assert (again["values"], again["finished"]) == (listed["values"], True)


@pytest.mark.parametrize("committed", [False, True])
def test_finishing_an_illegal_file_stores_nothing(bot, committed):
    file = case("gaia-26-points")
    file |= {"committed": file["build"], "items": []} if committed else {}
    assert bot.post("characters?finish=true", file, 409)["error"] == "refused"
    assert not Character.objects.exists()


def test_a_draft_may_be_illegal_and_cannot_be_played(bot):
    draft = bot.post("characters", case("gaia-26-points"), 201)
    assert (draft["status"], draft["finished"]) == ("illegal", False)
    assert bot.all(f"characters/{draft['id']}/actions") == []
    bot.post(f"characters/{draft['id']}/pools/health", {"change": -1}, 409)


def test_a_bad_file_names_its_field(bot):
    assert "name" in bot.post("characters", case("gaia-keith") | {"name": 7}, 422)["fields"]
    assert bot.post("characters", b"{", 422)["error"] == "malformed"


def test_a_pool_is_lost_regained_and_undone(bot, keith):
    most = health(bot, keith)["most"]
    bot.post(f"{keith}/pools/health", {"change": -7})
    regained = bot.post(f"{keith}/pools/health", {"change": 3})
    assert health(bot, keith)["now"] == most - 4
    undoing = bot.post(f"entries/{regained['id']}/undo")
    assert health(bot, keith)["now"] == most - 7
    assert [each["id"] for each in bot.all(f"{keith}/history")[:2]] == [
        undoing["id"],
        regained["id"],
    ]
    bot.post(f"entries/{regained['id']}/undo", status=409)
    bot.post(f"{keith}/pools/luck", {"change": 3}, 404)


@pytest.mark.parametrize("change", [0, "x", 1.5, True, None, 999_999])
def test_a_pool_takes_only_a_whole_number(bot, keith, change):
    assert list(bot.post(f"{keith}/pools/health", {"change": change}, 422)["fields"]) == ["change"]


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [("3d6+2", [1, 2, 6], 11), ("4d6kh3", [1, 4, 5, 6], 15), ("d20+d4-1", [17, 3], 19)],
)
def test_a_roll_gives_one_total(bot, keith, dice, faces, total):
    (roll,) = bot.post(f"{keith}/rolls", {"dice": dice, "faces": faces})["rolls"]
    assert (roll["total"], roll["dice"]) == (total, faces)
    assert bot.all(f"{keith}/history")[0]["rolls"] == [roll]


@pytest.mark.parametrize(
    "body",
    [{"dice": "3x"}, {"dice": "d6", "faces": [7]}, {"dice": "d6", "faces": [1, 2]}, {"die": "d6"}],
)
def test_a_bad_roll_is_not_recorded(bot, keith, body):
    before = bot.all(f"{keith}/history")
    assert bot.post(f"{keith}/rolls", body, 422)["fields"]
    assert bot.all(f"{keith}/history") == before


@pytest.mark.parametrize("system", games())
def test_every_action_that_is_listed_can_be_asked_and_tried(bot, system):
    start = bot.get(f"games/{system}")["examples"][0]["key"]
    made = "characters/" + bot.post(f"games/{system}/characters", {"start": start}, 201)["id"]
    bot.post(f"{made}/finish")
    done = set()
    for action in bot.all(f"{made}/actions"):
        answer = bot.call("POST", f"{made}/actions/{action['key']}", {})
        # An earlier one may have used up what this one needs.
        assert answer.status_code in (200, 404, 409, 422), action
        done |= {bool(answer.json()["rolls"])} if answer.status_code == 200 else set()
    assert done == {True, False}


@pytest.mark.parametrize("modifier", ["x", 999_999, [1], {"a": 1}, 1.5])
def test_answers_are_checked(bot, keith, modifier):
    asking = (e for e in bot.all(f"{keith}/actions") if "modifier" in str(e["inputs"]))
    refused = bot.post(f"{keith}/actions/{next(asking)['key']}", {"modifier": modifier}, 422)
    assert list(refused["fields"]) == ["modifier"]


def test_building_shows_prices_and_why_not(bot):
    draft = "characters/" + bot.post("games/gaia/characters", status=201)["id"]
    steps = [f"{draft}/steps/{each['key']}" for each in bot.all(f"{draft}/steps")]
    bot.post(steps[0], {"verb": "take", "path": "build.class", "value": "fighter"})

    def melee():
        fields = ((step, each) for step in steps for each in bot.get(step)["fields"])
        return next(each for each in fields if each[1]["path"] == "build.bought.melee")

    step, first = melee()
    assert first["price"]
    assert first["barred_down"]
    click = {"verb": "raise", "path": first["path"]}
    bot.post(step, click)
    assert melee()[1]["value"] == first["value"] + 1
    while not melee()[1]["barred_up"]:
        bot.post(step, click)
    assert melee()[1]["barred_up"] in bot.post(step, click, 409)["message"]
    bot.post(f"{draft}/finish", status=409)
    bot.post(f"{draft}/surprise")
    assert bot.post(f"{draft}/finish")["finished"]


def test_buying_gear(bot, keith):
    thing = next(each for each in bot.all(f"{keith}/shop") if each["price"])
    bot.post(f"{keith}/actions/gain", {"amount": thing["price"]})
    before = bot.get(keith)["money"]
    bot.post(f"{keith}/actions/buy.{thing['key']}")
    assert bot.get(keith)["money"] == before - thing["price"]
    assert thing["name"] in [each["gear"]["name"] for each in bot.all(f"{keith}/items")]
    assert thing in bot.all("games/gaia/catalog")


def test_a_sheet_as_a_pdf_and_as_a_post(bot, keith):
    assert "keith" in words_in(bot.call("GET", f"{keith}/sheet.pdf?paper=letter").content)
    assert "[b]" in bot.get(f"{keith}/post?as=bbcode")["messages"][0]
    assert "**" in bot.get(f"{keith}/post")["messages"][0]


def test_a_portrait(bot, keith):
    Image.new("RGB", (9, 9)).save(picture := BytesIO(), "PNG")
    bot.post(f"{keith}/portrait", file=BytesIO(picture.getvalue()))
    assert Image.open(BytesIO(bot.call("GET", f"{keith}/portrait").content)).format == "JPEG"
    bot.expect(200, "DELETE", f"{keith}/portrait")
    bot.expect(404, "GET", f"{keith}/portrait")


def test_a_long_history_comes_in_pages_that_new_entries_do_not_shift(bot, keith):
    made = [bot.post(f"{keith}/rolls", {"dice": "d6"})["id"] for _ in range(35)]
    first = bot.get(f"{keith}/history?show=rolls")
    bot.post(f"{keith}/rolls", {"dice": "d6"})
    assert first["next"]
    assert [each["id"] for each in first["items"] + bot.all(first["next"])] == made[::-1]


def test_armor_is_a_pool_of_its_own_that_only_repair_regains(bot, keith):
    found = bot.get(keith)
    assert set(found["pools"]) <= set(found["values"])
    ((key, armor),) = found["gear_pools"].items()
    bot.post(f"{keith}/pools/{key}", {"change": -1})
    assert bot.get(keith)["gear_pools"][key]["now"] == armor["most"] - 1
    assert "by hand" in bot.post(f"{keith}/pools/{key}", {"change": 1}, 409)["message"]


def test_a_line_of_several_rolls_has_an_item_for_each(bot, keith):
    body = bot.get(keith)["values"]["body"]
    asked = {"dice": "3d6+Body to hit, 2#d8! damage", "faces": [1, 2, 3, 8, 1, 5]}
    assert bot.post(f"{keith}/rolls", asked)["rolls"] == [
        {"label": "to hit", "total": 6 + body, "dice": [1, 2, 3]},
        {"label": "damage", "total": 9, "dice": [8, 1]},
        {"label": "damage", "total": 5, "dice": [5]},
    ]
    assert "Body" in bot.post(f"{keith}/rolls", {"dice": "3d6+Bdy"}, 422)["fields"]["dice"]
