import pytest

from tabletop.services import bestiary
from tests.campaigning import accepted, do, every_game, fresh, playing, refusal, view
from tests.playing import act, undo
from tests.preparing import add, block, npcs, rewrite, write
from tests.printing.helpers import pages_of, squeezed, words_in
from tests.web import stored


@every_game
def test_every_creature_is_listed_as_house_and_prints_several_to_a_page(table):
    page, shipped = table.read(table.gm, "bestiary"), table.campaign.game.bestiary.creatures
    pdf = table.gm.get(table.url("bestiary_cards")).content
    printed = words_in(pdf)
    for each in shipped:
        assert f"{each.name} house {each.description}" in page
        assert squeezed(each.name) in printed
    assert len(pages_of(pdf)) <= len(shipped) / 4


def test_they_come_numbered_hidden_and_grouped_and_a_double_tap_adds_no_more(table):
    for _ in range(2):
        table.run("add_creature", "wolf", key="same", how_many=3, group="Pack", hidden="on")
    assert [(str(e), e.group, e.hidden) for e in npcs(table)] == [
        (f"Wolf {n}", "Pack", True) for n in (1, 2, 3)
    ]
    assert add(table, "wolf", group="pack ").group == "Pack"


@pytest.mark.parametrize(("strength", "health", "melee"), [(0, 40, 7), (1, 75, 8), (-1, 30, 6)])
def test_a_weaker_or_tougher_one(table, strength, health, melee):
    values = stored(add(table, "wolf", tougher=strength)).values
    assert (values["health"].total, values["melee"].total) == (health, melee)


def test_a_creature_is_written_in_one_block(table):
    more = {"attack": "Horn", "damage": 12, "hide": 20, "habit": "Charges", "emblem": "bull"}
    accepted(write(table, name="Aurochs", body=7, health=2, **more))
    subject = stored(table.newest)
    assert (subject.values["health"].total, subject.audit.faults) == (120, [])
    assert [(e.name, e.item.equipped) for e in subject.load] == [("Horn", True), ("Hide", True)]
    assert "In a fight Charges" in view(table.gm, "sheet", table.newest)


def test_one_that_goes_nowhere_is_refused(table):
    assert "Add at least one here" in refusal(
        write(table, name="Nothing", how_many=0, shelve=False)
    )


@playing("srpg")
def test_abilities_are_typed_as_people_type_them(table):
    accepted(write(table, name="Imp", abilities="Flight: 3; spite (+2)\nTiny −1,"))
    abilities = stored(table.newest).character.build.abilities
    assert [(e.name, e.level) for e in abilities] == [("Flight", 3), ("spite", 2), ("Tiny", -1)]
    assert "“Flight” needs a name" in refusal(write(table, name="Imp", abilities="Flight"))


def test_rewriting_keeps_wounds_and_other_gear_and_can_be_undone(table):
    guard = add(table, "town_guard")
    accepted(act(table.gm, guard, "hurt", amount=5))
    before = fresh(guard).document
    accepted(rewrite(table, guard, body=6, gear_weapon="katana"))
    subject = stored(guard)
    assert {e.name for e in subject.load if e.item.equipped} == {
        *("Katana", "Small Shield", "Rough Leather")
    }
    assert subject.gauges[0].current == 6 * 10 + 25 - 5
    accepted(undo(table.gm, guard, table.last_entry))
    assert sorted(map(str, fresh(guard).document.pop("items"))) == sorted(map(str, before["items"]))
    assert stored(guard).values["body"].total == 5


def test_a_block_that_was_opened_before_a_change_asks_again(table):
    wolf = add(table, "wolf")
    opened = block(table, wolf)
    accepted(rewrite(table, wolf, mind=9))
    assert "changed since" in refusal(do(table.gm, "stat_block", wolf, **opened | {"body": 5}))


@playing("soar")
def test_in_soar_it_is_a_name_a_level_an_area_and_a_weight(table):
    accepted(write(table, name="Lich", level=6, area="Spirit", weight="boss"))
    subject = stored(table.newest)
    assert subject.character.build.level == 6
    assert subject.values["power"].total > subject.values["strength"].total


@playing("roma")
def test_a_random_gladiator_is_armed_with_its_best_skill(table):
    table.run("add_npcs", start="surprise", how_many=6)
    for subject in map(stored, npcs(table)):
        build, [weapon] = (
            subject.character.build,
            [e for e in subject.load if e.gear.kind == "weapon"],
        )
        assert build.rank(weapon.gear.skill) >= 2
        assert weapon.item.equipped


@every_game
def test_no_two_inputs_of_a_block_share_a_key(table):
    first = bestiary.browse(table.head.viewer, table.campaign.public_id)[1][0].key
    asked = bestiary.ask_to_write(table.head.viewer, table.campaign.public_id, first).inputs
    # In a browser, an input hides the property of its form that has its name.
    taken = ["key", "seen", "form", "elements", "action"]
    assert len({*taken, *(each.key for each in asked)}) == len(asked) + len(taken)


@playing("soar")
def test_a_new_level_keeps_a_creature_as_tough_as_it_was_made(table):
    accepted(rewrite(table, duelist := add(table, "duelist", tougher=2), level=2))
    assert stored(duelist).values["strength"].total == 8 + 2
