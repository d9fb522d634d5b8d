from fractions import Fraction
from io import BytesIO

from tests.api.calling import Program
from tests.api.conftest import case
from tests.campaigning import playing, view
from tests.factories import UserFactory


def test_from_an_empty_campaign_to_an_approved_character(bot):
    campaign = "campaigns/" + bot.post("campaigns", {"name": "Salt", "system": "gaia"}, 201)["id"]
    player = Program(UserFactory(username="pia"))
    player.post("invitations/" + bot.get(f"{campaign}/invitation")["url"].split("/")[-2])
    assert [each["name"] for each in bot.all(f"{campaign}/members")] == ["owner", "pia"]
    made = player.post("characters?finish=true", case("gaia-keith"), 201)["id"]
    assert player.post(f"{campaign}/submissions", {"character": made})["approval"] == "submitted"
    seen = bot.get(f"characters/{made}/review")["seen"]
    bot.post(f"characters/{made}/review", {"verdict": "approved", "seen": "other"}, 409)
    bot.post(f"characters/{made}/review", {"verdict": "approved", "seen": seen})
    assert player.get(f"characters/{made}")["approval"] == "approved"


def test_an_unknown_game_is_the_fault_of_its_field(bot):
    assert list(bot.post("campaigns", {"name": "Salt", "system": "x"}, 422)["fields"]) == ["system"]


def test_what_needs_consent_waits_for_the_gm(gm, ann, campaign, hero):
    asked = ann.post(f"{hero}/actions/custom.item", {"name": "Lamp"}, 202)
    assert "Lamp" not in str(ann.all(f"{hero}/items"))
    assert gm.all(f"{campaign}/requests") == [asked]
    gm.post(f"{hero}/requests/{asked['id']}/agree")
    assert "Lamp" in str(ann.all(f"{hero}/items"))
    assert ann.post(f"{hero}/actions/gain", {"amount": 5}, 403)["error"] == "not_allowed"


def test_one_undo_takes_back_what_the_whole_party_was_given(gm, campaign):
    def money():
        return [each["sheet"]["money"] for each in gm.all(f"{campaign}/characters")]

    everyone = [each["id"] for each in gm.all(f"{campaign}/characters")]
    given = gm.post(f"{campaign}/actions/gain", {"amount": 5, "who": everyone})
    assert money() == [105, 105]
    gm.post(f"entries/{given['id']}/undo")
    assert money() == [100, 100]


def test_a_change_reaches_open_pages_and_followers(table, gm, ann, campaign, hero):
    before, last = table.version(table.bob), ann.post(f"{hero}/rolls", {"dice": "d6"})["id"]
    hurt = ann.post(f"{hero}/pools/health", {"change": -7, "reason": "A trap"})
    gm.post(f"{campaign}/rolls", {"dice": "d6", "audience": "secret"})
    assert before != table.version(table.bob) == ann.get(campaign)["version"]
    assert "A trap" in view(table.bob, "log", table.campaign)
    assert [each["id"] for each in ann.all(f"{campaign}/log?after={last}")] == [hurt["id"]]


def test_a_blind_roll_tells_the_player_nothing(gm, ann, campaign, hero):
    answer = ann.post(f"{hero}/rolls", {"dice": "d6", "audience": "secret"})
    assert (answer["id"], answer["event"], answer["rolls"]) == (None, "secret", [])
    assert gm.all(f"{campaign}/log")[0]["rolls"]


def test_a_spreadsheet_says_what_each_row_did(gm, campaign):
    def upload(text, status=200):
        return gm.post(f"{campaign}/library", status=status, file=BytesIO(text.encode()))["rows"]

    assert [e["result"] for e in upload("name,price\nLamp,3\nOil,1")] == ["new", "new"]
    assert [e["result"] for e in upload("Name;Price\nLamp;3\nOil;2")] == ["unchanged", "changed"]
    assert [e["row"] for e in upload("name,price\nTent,x\nPot,1\nPan,y", 422)] == [2, 4]
    found = [(e["kind"], e["name"], e["price"]) for e in gm.all(f"{campaign}/library")]
    assert found == [("item", "Lamp", 3), ("item", "Oil", 2)]


def test_settings_that_are_left_out_stay(gm, campaign):
    gm.expect(200, "PATCH", campaign, {"open_sheets": False})
    now = gm.expect(200, "PATCH", campaign, {"name": "New"})
    assert (now["name"], now["open_sheets"], now["typed_dice"]) == ("New", False, True)

    def flags():
        inputs = gm.get(f"{campaign}/rules")["inputs"]
        return {each["key"]: each["default"] for each in inputs if each["kind"] == "flag"}

    flipped = {key: not on for key, on in list(flags().items())[:2]}
    expected = flags() | flipped
    for key, on in flipped.items():
        gm.expect(200, "PATCH", f"{campaign}/rules", {key: on})
    assert flags() == expected


def test_two_writers_of_a_journal_page_lose_nothing(gm, ann, campaign):
    made = ann.post(f"{campaign}/journal", {"title": "Day one", "text": "Rain."}, 201)
    page = f"{campaign}/journal/{made['id']}"
    ann.expect(200, "PATCH", page, {"text": "Snow.", "previous": "Rain."})
    both = gm.expect(200, "PATCH", page, {"text": "Hail.", "previous": "Rain."})["text"]
    assert "Snow." in both
    assert "Hail." in both


def test_an_archive_makes_the_campaign_again(gm, campaign):
    archive = gm.call("GET", f"{campaign}/archive").content
    again = gm.post("archives", status=201, file=BytesIO(archive))
    assert [e["name"] for e in gm.all(f"campaigns/{again['id']}/characters")] == ["Hero", "Rival"]
    assert "file" in gm.post("archives", status=422, file=BytesIO(b"No archive"))["fields"]


def test_a_fight_from_start_to_end(table, gm, ann, campaign):
    new = {"start": table.campaign.game.examples[0].key, "name": "Ogre", "hidden": False}
    ogre, hero = gm.post(f"{campaign}/npcs", new, 201)["items"][0]["id"], table.hero.public_id
    made = gm.post(f"{campaign}/fights", {"party": [hero], "foes": [ogre]}, 201)
    fight, mine = (f"{campaign}/fights/{made['id']}{end}" for end in ("", f"/fighters/{hero}"))
    gm.post(f"{fight}/rounds", {"after": 0})
    gm.post(f"{mine}/place", {"place": "first"})
    assert ann.get(fight)["acting"] == [hero]
    assert [bool(each["pools"]) for each in ann.get(fight)["fighters"]] == [True, False]

    assert ann.get(f"{mine}/attack?target={ogre}")["odds"] == []
    (odds,) = gm.get(f"{mine}/attack?target={ogre}")["odds"]
    assert 0 < Fraction(odds["hit"]) < 1
    assert sum(map(Fraction, odds["harm"].values())) == 1

    full = gm.get(f"characters/{ogre}")["pools"]["health"]
    blow = gm.post(f"{mine}/attack", {"target": ogre, "outcome": "hit", "harm": 9})
    assert gm.get(f"characters/{ogre}")["pools"]["health"]["now"] == full["most"] - 9
    assert gm.get(fight)["undoable"] == ann.all(f"{fight}/steps")[0]["id"] == blow["id"]
    gm.post(f"{fight}/steps/{blow['id']}/undo")
    assert gm.get(f"characters/{ogre}")["pools"]["health"] == full

    ann.post(f"{mine}/defense", {"preference": "ask"})
    gm.post(f"{fight}/fighters/{ogre}/attack", {"target": hero})
    pause = ann.get(fight)["pending"]
    assert (pause["attacker"], pause["waits_for"]) == (ogre, hero)
    ann.post(f"{mine}/answer", {"defense": next(iter(pause["defenses"])), "seen": pause["seen"]})
    assert ann.get(fight)["pending"] is None
    gm.post(f"{fight}/end")
    assert [each["id"] for each in ann.all(f"{campaign}/fights?ended=true")] == [made["id"]]


@playing("srpg")
def test_a_pool_in_a_fight_totals_its_successes(table, gm, campaign, bout):
    fight = f"{campaign}/fights/{bout.encounter.public_id}"
    gm.post(f"{fight}/fighters/{table.hero.public_id}/attack", {"target": bout.ogre.public_id})
    pool = next(e for line in gm.all(f"{fight}/steps")[0]["lines"] for e in line["rolls"])
    assert pool["total"] == sum(face >= 4 for face in pool["dice"])


def test_a_log_cannot_be_narrowed_to_a_stranger(ann, campaign):
    ann.expect(404, "GET", f"{campaign}/log?character=nobody")
