from rulesets.core.changes.edits import edits_between
from tabletop.services.together import offered
from tests.campaigning import accepted, every_game, fresh, refusal, view
from tests.factories import PartyMemberFactory
from tests.playing import act, money, undo
from tests.web import stored


def documents(table):
    return [fresh(each).document for each in (table.hero, table.rival)]


def changed(table, before):
    """An award that was undone may leave a counter at 0 where there was none."""
    pairs = zip(before, documents(table), strict=True)
    return [any(edit.get("by") != 0 for edit in edits_between(*pair)) for pair in pairs]


@every_game
def test_everything_offered_reaches_all_with_its_reason_and_is_undone_as_one(table):
    table.run("together", "hurt", amount=2, everyone="on")
    restore = [each.path for each in stored(table.hero).gauges]
    before = documents(table)
    for button in offered(table.campaign):
        answers = {"amount": 1, "name": "Gift", "restore": restore, "reason": "The ford"}
        table.run("together", button.action, everyone="on", **answers)
        entry = table.last_entry
        assert entry.reason == "The ford" or button.action == "condition", button.action
        assert changed(table, before) == [True, True], button.action
        accepted(undo(table.gm, table.hero, entry))
        assert changed(table, before) == [False, False], button.action


def test_the_whole_party_leaves_out_npcs_and_the_unapproved(table):
    others = [table.npc(), table.stash, PartyMemberFactory(seat=table.head, approval="submitted")]
    table.run("together", "gain", amount=5)
    assert [money(each) for each in (table.hero, table.rival, *others)] == [105, 105, 0, 0, 0]


def test_a_double_click_counts_once(table):
    for _ in range(2):
        table.run("together", "gain", key="same", amount=5, who=[table.rival.public_id])
    assert (money(table.hero), money(table.rival)) == (100, 105)


def test_nobody_or_a_stranger_is_refused(table):
    stranger = PartyMemberFactory()
    for who in ([], [stranger.public_id]):
        refusal(table.post(table.gm, "together", "hurt", amount=5, who=who))
    assert money(stranger) == 0


def test_one_refusal_stops_it_for_all(table):
    accepted(act(table.gm, table.hero, "points", amount=3))
    before = documents(table)
    why = refusal(table.post(table.gm, "together", "points", amount=-3))
    assert "Rival:" in why
    assert documents(table) == before


def test_an_undo_that_one_cannot_afford_undoes_nothing(table):
    table.run("together", "gain", amount=50)
    award = table.last_entry
    accepted(act(table.bob, table.rival, "spend", amount=120))
    assert "Rival:" in refusal(undo(table.gm, table.hero, award))
    assert money(table.hero) == 150


def test_a_player_sees_the_undoing_of_a_step_shared_with_a_hidden_npc(table):
    table.run("together", "hurt", amount=8, who=[table.npc().public_id, table.hero.public_id])
    accepted(undo(table.gm, table.hero, table.last_entry))
    assert "Undid: Damage 8" in view(table.ann, "history", table.hero)
