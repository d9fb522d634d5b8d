from rulesets.core.sheet import Prose
from rulesets.gaia import RULESET


def test_the_rules_page_says_what_element_form_needs():
    sections = RULESET.reference(RULESET.defaults).sections
    blocks = [block for each in sections for block in each.blocks if isinstance(block, Prose)]
    tags = {entry.title: entry.tag for block in blocks for entry in block.entries}
    assert (tags["Element Form"], tags["Golem"]) == ("any mana · needs Mind 10", "7 mana")
