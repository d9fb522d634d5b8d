import secrets

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def random_id() -> str:
    """For addresses: about 79 random bits, in letters that are easy to read out."""
    return "".join(secrets.choice(_LETTERS) for _ in range(16))
