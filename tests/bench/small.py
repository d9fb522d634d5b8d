"""The benchmark's data with no party of more than six, for the server's own process to make."""

import json
from dataclasses import asdict
from unittest.mock import patch

from rulesets.core.discovery import games
from tabletop.ops.bench import crowding, staging


def show():
    whole = staging._campaign

    def small(game, gm, players, size):
        return whole(game, gm, players, 2 if size > 6 else size)

    with patch.multiple(staging, _campaign=small, FIGHTERS=6):
        stages = [staging.set_stage(game) for game in games().values()]
    with patch.multiple(
        crowding, CHARACTERS_IN_A_CROWD=10, ENTRIES_IN_A_CROWD=10, POSTS_IN_A_CROWD=20
    ):
        crowding.crowd()
    print(json.dumps([asdict(each) for each in stages]))
