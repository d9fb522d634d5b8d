from rulesets.core.errors import GONE
from tests.rulesets.gaia.builds import gaia
from tests.rulesets.playing import after, finished, gauge, lose, refused
from tests.rulesets.roma.builds import roma


def mage():
    """30 Health and 8 mana."""
    return finished(gaia("magi"))


def test_a_draft_cannot_be_played():
    assert refused(gaia(), "rest") == "Finish the character first."


def test_health_stays_between_nothing_and_full():
    down = lose(mage(), "Health", 45)
    assert gauge(down, "Health") == (0, 30)
    for amount, health in ((None, 1), (99, 30)):
        healed = after(down, "pool.state.damage", direction="up", amount=amount)
        assert gauge(healed, "Health") == (health, 30)
    assert "already full" in refused(mage(), "pool.state.damage", direction="up")


def test_what_is_not_there_cannot_be_spent():
    assert refused(mage(), "pool.state.mana_spent", amount=9) == "Mana is at 8."


def test_only_a_pool_can_be_moved_as_one():
    assert refused(mage(), "pool.state.money", direction="up") == GONE


def test_a_condition_begins_and_ends():
    prone = after(mage(), "condition", name="Prone")
    [condition] = prone.character.state.conditions
    assert condition.name == "Prone"
    assert after(prone, f"clear.{condition.id}").character.state.conditions == []


def test_an_override_needs_a_reason_and_can_be_lifted():
    assert "Give a reason" in refused(mage(), "override.health", value=50)
    blessed = after(mage(), "override.health", value=50, reason="Blessed")
    assert gauge(blessed, "Health") == (50, 50)
    assert gauge(after(blessed, "override.health", value=None), "Health") == (30, 30)


def test_rest_mends_a_fatal_track_short_of_its_end():
    dead = after(finished(roma()), "hurt", amount=99)
    assert after(dead, "rest").character.state.wounds == dead.character.state.wounds > 0
    assert after(after(dead, "heal", amount=1), "rest").character.state.wounds == 0
