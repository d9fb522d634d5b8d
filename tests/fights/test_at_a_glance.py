"""What the fight's page leads with."""

import json
import re

from hypothesis import given
from hypothesis import strategies as st

from tabletop.encounters.emblems import emblems
from tests.campaigning import accepted
from tests.fighting import HOPELESS, Bout
from tests.web import stored


def bar(bout, client, character):
    page = bout.get(client).content.decode()
    return int(
        re.search(rf'id="o-{character.public_id}".*?<meter[^>]* value="(\d+)"', page, re.S)[1]
    )


def test_an_emblem_is_its_initials():
    names = ["Lark Tanner", "Wolf 2", "Keith", "Ogre", "Ogre", "“”"]
    assert emblems(names) == ["LT", "W2", "Ke", "O1", "O2", "?"]


@given(st.lists(st.sampled_from(["Wolf", "Wolf 1", "Wolf 2", "Worm", "Wo", "W1", "", "ß"])))
def test_no_two_emblems_are_alike(names):
    assert len(set(emblems(names))) == len(names)


def test_the_harm_is_in_figures_only_for_those_who_know_the_numbers(table, bout):
    bout.strike(table.hero, bout.ogre, harm=7)
    assert "Ogre takes 7 to Health" in bout.read(table.gm)
    assert "Ogre is hurt The working" in bout.read(table.ann)
    assert "takes 7" not in bout.read(table.ann)


def test_a_foes_bar_says_no_more_than_the_words(table, bout):
    full, bars = stored(bout.ogre).gauges[0].current, []
    for harm in (1, full // 4):
        bout.strike(table.hero, bout.ogre, harm=harm)
        bars.append([bar(bout, each, bout.ogre) for each in (table.ann, table.gm)])
    assert bars[0][0] == bars[1][0] < 100
    assert bars[1][1] == 100 * (full - 1 - full // 4) // full


def test_a_hidden_fighter_changes_no_emblem_or_colour(table):
    def tokens(*more):
        bout = Bout(table, [table.hero], [wolf]).start(table.hero)
        for each in more:
            bout.run("add_fighters", who=each.public_id, side="Another")
        return re.findall(
            r'class="token (side-\d)"[^>]*>(\w+)', bout.get(table.ann).content.decode()
        )

    wolf = table.npc("Wolf", hidden=False)
    assert tokens(table.npc("Wolf")) == tokens()


def test_the_last_attack_is_the_one_offered(table, bout):
    def offered(label):
        page = bout.get(table.ann).content.decode()
        return re.search(rf'hx-get="[^"?]*\?([^"]*)"[^>]*>{label}', page)[1]

    assert "weapon" not in offered("Attack Ogre")
    unarmed = re.search(r"weapon=([^&]+)", offered("Bare hands"))[1]
    accepted(bout.attack(table.ann, table.hero, table.rival, weapon=unarmed, faces=HOPELESS))
    bout.next_round()
    assert f"weapon={unarmed}" in offered("Attack Ogre")
    assert f"target={table.rival.public_id}" in offered("Bare hands")


def test_a_step_stores_what_it_changed_however_many_are_fighting(table, bout):
    table.run("add_npcs", start=table.campaign.game.examples[0].key, name="Rat", how_many=30)
    rats = table.campaign.characters.filter(document__name__startswith="Rat")
    bout.run("add_fighters", who=[each.public_id for each in rats], side="Foes")
    before = bout.fight
    bout.strike(table.hero, bout.ogre, harm=1, ends_turn="on")
    assert len(json.dumps(bout.encounter.calls.latest("pk").way_back)) < 200
    bout.undo()
    assert bout.fight == before
