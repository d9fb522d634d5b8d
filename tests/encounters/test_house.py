from tests.campaigning import every_game
from tests.fighting import brawl


@every_game
def test_the_page_of_a_fight_marks_its_house_rules(table):
    rules = table.campaign.game.combat.house
    assert rules
    assert f"{rules} house" in brawl(table).read(table.ann)
