import secrets

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def random_id() -> str:
    """For addresses: about 79 random bits, in letters that are easy to read out."""
    number, base = secrets.randbelow(len(_LETTERS) ** 16), len(_LETTERS)
    return "".join(_LETTERS[number // base**place % base] for place in range(16))
