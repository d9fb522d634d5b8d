import re

from rulesets.core.inputs import inputs_of
from tests.campaigning import accepted, every_game, filled, fresh, playing, refusal, view
from tests.factories import PartyMemberFactory
from tests.playing import act
from tests.printing.helpers import squeezed, words_in
from tests.web import address, choose, stored, words


def switches(table):
    return inputs_of(type(table.campaign.game.defaults.switches))


def form(table, **answers):
    return filled(switches(table), **answers)


def another(asked):
    match asked.kind:
        case "flag":
            return not asked.default
        case "choice":
            return next(each for each in asked.options if each != asked.default)
        case "number":
            return (asked.default or 40) + 1
    return ["Ice", "Sand"] if asked.kind == "names" else "shells"


def on_sheet_and_pdf(table, text):
    pdf = words_in(table.ann.get(address("pdf", table.hero)).content)
    return text in view(table.ann, "sheet", table.hero) and squeezed(text) in pdf


@every_game
def test_every_switch_is_explained_with_its_default(table):
    page = table.read(table.gm, "house_rules")
    assert len(switches(table)) == len(type(table.campaign.rules.switches).model_fields)
    for asked in switches(table):
        assert asked.help
        assert asked.help in page
        assert asked.help in table.read(table.ann, "house_rules")
    assert page.count("Default:") == len(switches(table))


@every_game
def test_every_switch_goes_through_the_preview_and_back(table):
    wanted = {asked.key: another(asked) for asked in switches(table)}
    preview = table.run("preview_house_rules", **form(table, **wanted)).content.decode()
    assert fresh(table.campaign).switches == {}
    carried = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', preview)
    table.run("save_house_rules", **dict(carried))
    assert stored(table.hero).rules.switches.model_dump() == wanted
    assert table.read(table.gm, "house_rules").count("Changed") == len(wanted)
    assert "Hero" in table.read(table.gm, "dashboard")
    table.run("save_house_rules", **form(table))
    assert fresh(table.campaign).switches == {}


def test_the_preview_names_who_changes_and_who_becomes_illegal(table):
    richer = words(table.run("preview_house_rules", **form(table, starting_points=30)))
    assert "Starting points: 25 → 30" in richer
    assert "Hero" in richer
    assert "Would not be legal" not in richer
    poorer = words(table.run("preview_house_rules", **form(table, starting_points=20)))
    assert "Hero Would not be legal" in poorer
    idle = words(table.run("preview_house_rules", **form(table, armor_overflow=False)))
    assert "No character's numbers would change." in idle


def test_a_bad_switch_is_refused(table):
    for route in ("preview_house_rules", "save_house_rules"):
        refusal(table.post(table.gm, route, **form(table, base_health="plenty")))
    assert fresh(table.campaign).switches == {}


def test_a_character_made_illegal_is_flagged_and_not_rewritten(table):
    table.run("save_house_rules", **form(table, starting_points=20))
    assert fresh(table.hero).document == table.hero.document
    assert "This character breaks a rule." in view(table.ann, "sheet", table.hero)
    assert "1 problem" in table.read(table.gm, "dashboard")
    accepted(act(table.ann, table.hero, "free", notation="d6"))
    accepted(choose(table.ann, table.hero, "levels", "lower build.bought.melee"))


def test_a_waiver_shows_its_reason_and_lapses_when_the_problem_grows(table):
    table.run("save_house_rules", **form(table, starting_points=20))
    assert "Reason" in refusal(act(table.gm, table.hero, "waive"))
    accepted(act(table.gm, table.hero, "waive", reason="A veteran"))
    assert stored(table.hero).audit.status == "legal"
    assert on_sheet_and_pdf(table, "A veteran")
    table.run("save_house_rules", **form(table, starting_points=19))
    assert stored(table.hero).audit.status == "illegal"


@every_game
def test_an_override_shows_its_reason(table):
    key = table.campaign.game.glance[0]
    assert "reason" in refusal(act(table.gm, table.hero, f"override.{key}", value=9))
    accepted(act(table.gm, table.hero, f"override.{key}", value=9, reason="Blessed at the ford"))
    assert stored(table.hero).values[key].total == 9
    assert on_sheet_and_pdf(table, "Blessed at the ford")


def test_a_player_cannot_waive_or_override_even_before_approval(table):
    table.run("save_house_rules", **form(table, starting_points=20))
    for character in (table.hero, PartyMemberFactory(seat=table.anns_seat, approval="submitted")):
        refusal(act(table.ann, character, "waive", reason="Please"))
        refusal(act(table.ann, character, "override.dodge", value=9, reason="Please"))
        assert fresh(character).document == character.document


@playing("soar")
def test_a_house_value_is_marked_in_the_builder_and_on_the_dashboard(table):
    assert "Hit Points house" in view(table.ann, "builder", table.hero, "awards")
    assert "Hit Points house" in table.read(table.gm, "dashboard")
