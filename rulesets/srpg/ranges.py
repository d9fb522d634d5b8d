"""How hard a shot is."""

BANDS = {5: 2, 15: 3, 30: 4, 50: 5}
FARTHEST = 6
# The defender rolls against this less the Difficulty.
DEFENSE_TARGET = 8
# Dice, from a moving mount.
THROWN_ON_THE_MOVE = -2
SHOT_ON_THE_MOVE = -4

# One of each kind can apply.
HINDRANCES = {
    "cover": {"Slight cover": 1, "Moderate cover": 2, "Extreme cover": 3},
    "light": {"Dusk or dawn": 1, "Moonlight or glare": 2, "Darkness or blinding light": 4},
    "fog": {"Fog": 3},
}


def difficulty_at(metres: int) -> int:
    return next((difficulty for reach, difficulty in BANDS.items() if metres <= reach), FARTHEST)
