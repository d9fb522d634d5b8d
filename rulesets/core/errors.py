class Refusal(Exception):
    """A change that the rules do not allow. Its message is the reason, in a player's words."""
