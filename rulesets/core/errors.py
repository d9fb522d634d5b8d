class Refusal(Exception):
    """A change that the rules do not allow. Its message is the reason, in a player's words."""


GONE = "That is no longer there. It may have been changed in another tab."
