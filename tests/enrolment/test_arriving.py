from tests.campaigning import accepted, do, fresh, refusal
from tests.factories import CharacterFactory
from tests.playing import money
from tests.web import stored


def test_building_inside_follows_the_house_rules(table):
    table.run("save_house_rules", starting_points=40, starting_gold=15)
    accepted(table.post(table.ann, "build_in_campaign", start="duelist"))
    accepted(do(table.ann, "finish", table.newest))
    assert (stored(table.newest).audit.budgets["points"].left, money(table.newest)) == (15, 15)


def test_only_ones_own_free_character_of_the_game_can_be_submitted(table):
    ann = table.anns_seat.user
    CharacterFactory(owner=ann)
    for each in (CharacterFactory(), CharacterFactory(owner=ann, system="roma")):
        refusal(table.post(table.ann, "bring_to_campaign", character=each.public_id))
        assert fresh(each).campaign is None


def test_a_copy_of_an_npc_cannot_be_submitted_to_escape_the_budgets(table):
    copy = CharacterFactory(owner=table.anns_seat.user, finished=True)
    copy.document["npc"] = True
    copy.save()
    assert "NPC" in refusal(table.post(table.ann, "bring_to_campaign", character=copy.public_id))
    assert fresh(copy).campaign is None
