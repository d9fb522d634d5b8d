from tabletop.characters.access import in_play
from tabletop.characters.models import Character


def takers(giver: Character) -> list[Character]:
    """Anyone can be given something, but what leaves the stash goes to one's own character."""
    member = giver.right.member
    assert member
    others = in_play(member)
    if giver.role == Character.Role.STASH:
        others = [each for each in others if each.right.edits]
    # The giver's and the taker's histories name each other, which would give a hidden one away.
    return [
        each
        for each in others
        if each != giver and not each.hidden and (member.gm or each.role != Character.Role.NPC)
    ]
