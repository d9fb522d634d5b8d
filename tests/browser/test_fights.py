"""Fights in the demo's campaigns, with a GM at a desktop and a player on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.demo import (
    CAST,
    FIXTURES,
    GAIA,
    ROMA,
    SOAR,
    SRPG,
    begin,
    blow,
    fights,
    happened,
    prepare,
    turn,
)
from tests.browser.tabs import (
    confirm,
    follow,
    look,
    open_dialog,
    press,
    settle,
)

globals().update(FIXTURES)


def test_a_fight_is_prepared_rehearsed_started_and_ended(gm, player):
    hero, foe = CAST[SOAR]
    fights(gm, SOAR)
    look(gm)
    prepare(gm, SOAR)
    expect(gm.get_by_role("region", name="Fighters")).to_contain_text(foe)
    look(gm)

    follow(gm, "Rehearse")
    expect(gm.get_by_role("meter", name="A win for Party")).to_be_visible()
    # A fast machine may have finished already.
    follow(gm, re.compile("Stop|Run it again"))
    expect(gm.get_by_role("meter", name=hero)).to_be_visible()
    look(gm)
    follow(gm, "Back to the fight")

    fights(player, SOAR)
    link = player.get_by_role("link", name="Fight 2")
    expect(link).to_be_hidden()
    press(gm, "Start the fight")
    follow(player, "Fight 2")
    expect(player.get_by_role("region", name="Order")).to_contain_text(foe)
    look(player)

    open_dialog(gm, "End the fight")
    confirm(gm, re.compile("^End"))
    expect(player.get_by_text("This fight is over.")).to_be_visible()


@pytest.mark.parametrize("campaign", CAST)
def test_a_player_attacks_and_the_gm_sees_it_and_undoes_it(gm, player, campaign):
    hero, foe = CAST[campaign]
    begin(gm, campaign, hero)
    player.goto(gm.url)
    dialog = open_dialog(player, f"Attack {foe}")
    expect(dialog.get_by_role("region", name="Odds")).not_to_contain_text("%")
    confirm(player, "Roll the attack")
    for tab in (player, gm):
        expect(happened(tab)).to_contain_text(blow(hero, foe))
    look(player)

    press(gm, "Undo the last step")
    expect(happened(player)).not_to_contain_text(blow(hero, foe))
    expect(turn(player, hero)).to_be_visible()


def test_a_spell_is_a_button_and_a_condition_ends_by_itself(gm):
    mage, foe = "Orrin Vale", CAST[GAIA][1]
    begin(gm, GAIA, mage)
    dialog = open_dialog(gm, f"Condition: {mage}", {"For how many rounds": 1})
    dialog.get_by_role("textbox", name="Condition").fill("Dazed")
    confirm(gm, "Add")
    dazed = gm.get_by_role("button", name="End Dazed, through round 1")
    expect(dazed).to_be_visible()

    open_dialog(gm, "With Bolt")
    confirm(gm, "Roll the attack")
    expect(happened(gm)).to_contain_text(re.compile(rf"{mage} \w+ {foe} \(Bolt\)"))
    expect(happened(gm).locator(".die").first).to_be_hidden()
    happened(gm).get_by_text("The working").click()
    expect(happened(gm).locator(".die").first).to_be_visible()
    look(gm)

    while not gm.get_by_role("button", name="Next round").is_visible():
        press(gm, "End turn")
    press(gm, "Next round")
    expect(dazed).to_be_hidden()
    expect(gm.get_by_role("button", name="With Bolt, as last time")).to_be_visible()


def test_the_odds_follow_the_options_and_keep_what_was_typed(gm):
    hero, foe = CAST[SOAR]
    begin(gm, SOAR, hero)
    look(gm)
    dialog = open_dialog(gm, f"Attack {foe}")
    odds = dialog.get_by_role("region", name="Odds")
    dialog.get_by_text("More options").click()
    dialog.get_by_label("Narration").fill("From the rafters")
    look(gm)

    def changes_the_odds(field, change):
        before = odds.text_content()
        field.focus()
        change(field)
        expect(odds).not_to_have_text(before)
        settle(gm)
        expect(field).to_be_focused()

    modifier, unarmed = dialog.get_by_label("Modifier"), dialog.get_by_label("Unarmed")
    target = dialog.get_by_role("radio", name="Halden Rook")
    changes_the_odds(modifier, lambda field: field.fill("-3"))
    changes_the_odds(unarmed, lambda field: field.check())
    changes_the_odds(target, lambda field: field.check())
    expect(modifier).to_have_value("-3")
    expect(unarmed).to_be_checked()
    expect(target).to_be_checked()
    expect(dialog.get_by_label("Narration")).to_be_visible()
    confirm(gm, "Roll the attack")
    expect(happened(gm)).to_contain_text(blow(hero, "Halden Rook"))
    expect(happened(gm)).to_contain_text("From the rafters")


def test_a_defender_is_asked_and_the_fight_waits(gm, player):
    hero, foe = CAST[ROMA]
    begin(gm, ROMA, foe)
    player.goto(gm.url)
    open_dialog(player, re.compile(f"Defense of {hero}")).get_by_label("Ask me each time").check()
    confirm(player, "Save")
    dialog = open_dialog(gm, f"Attack {hero}")
    dialog.get_by_label("Unarmed").check()
    expect(dialog).to_contain_text("Spends 3 action points")
    confirm(gm, "Roll the attack")
    for tab in (gm, player):
        expect(tab.get_by_role("heading", name=f"Waiting for {hero}")).to_be_visible()
    look(player)
    press(player, "Spend nothing")
    expect(happened(gm)).to_contain_text(blow(foe, hero))


def test_an_area_spares_whoever_was_not_ticked(gm):
    _, foe = CAST[GAIA]
    begin(gm, GAIA, "Orrin Vale")
    dialog = open_dialog(gm, f"Attack {foe}")
    dialog.get_by_label("With", exact=True).select_option(label="Bolt AoE")
    others = dialog.get_by_role("group", name="Everyone else")
    first = others.get_by_role("checkbox").first
    first.check()
    expect(first).to_have_attribute("checked", "")
    dialog.get_by_role("group", name="Target").get_by_role("radio").nth(1).check()
    expect(others.get_by_label(foe)).to_be_visible()
    assert others.get_by_role("checkbox", checked=True).count() == 0


def test_enter_chooses_no_defense_and_real_dice_are_asked_for_next(gm, player):
    hero, foe = CAST[SRPG]
    begin(gm, SRPG, foe)
    player.goto(gm.url)
    open_dialog(player, re.compile(f"Defense of {hero}")).get_by_label("Ask me each time").check()
    confirm(player, "Save")
    open_dialog(gm, f"Attack {hero}")
    confirm(gm, "Roll the attack")
    real = player.get_by_label("I am rolling real dice")
    real.check()
    real.press("Enter")
    settle(player)
    expect(real).to_be_visible()
    with player.expect_request(lambda sent: "defense=plain" in (sent.post_data or "")):
        press(player, "With no ability")
    expect(player.get_by_label("type 5 more faces")).to_be_visible()
    player.get_by_label("type 5 more faces").fill("1 1 1 1 1")
    player.get_by_label("type 5 more faces").press("Enter")
    expect(player.get_by_label("type 5 more faces")).to_be_hidden()


def test_the_ambush_box_stays_unticked(gm):
    fights(gm, SRPG)
    dialog = open_dialog(gm, "Prepare a fight")
    for foe in dialog.get_by_role("group", name="Against them").get_by_role("checkbox").all():
        foe.check()
    with gm.expect_navigation():
        dialog.get_by_role("button", name="Prepare it").click()
    reveal = gm.get_by_label("Reveal the hidden fighters")
    reveal.uncheck()
    open_dialog(gm, f"Arrange {CAST[SRPG][1]}")
    confirm(gm, "Save")
    expect(reveal).not_to_be_checked()
    # A redraw may replace the box with a new one.
    reveal.evaluate("box => box.id = 'another'")
    open_dialog(gm, f"Arrange {CAST[SRPG][1]}")
    confirm(gm, "Save")
    expect(reveal).not_to_be_checked()
    follow(gm, "Rehearse")
    follow(gm, "Back to the fight")
    expect(reveal).not_to_be_checked()
