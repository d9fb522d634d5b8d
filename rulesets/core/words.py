"""Turning keys and numbers into words for players, and their words into keys."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from hashlib import sha256

from anyascii import anyascii

MAX_KEY = 100
# What only parts the words of a name. The dash of "Ring -1" is a sign.
_BETWEEN_WORDS = re.compile(r"(?:[\s_'’.,:;/()]|-(?!\d))+")


def minus(text: str) -> str:
    return text.replace("-", "−")


def signed(number: int) -> str:
    return minus(f"{number:+}")


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{minus(f'{number:,}')} {noun if number == 1 else plural or noun + 's'}"


def listed(names: Iterable[str], joint: str = "and") -> str:
    *first, last = list(names) or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def dotted(*phrases: str) -> str:
    return " · ".join(phrase for phrase in phrases if phrase)


def title(key: str) -> str:
    return key.replace("_", " ").title()


def slug(text: str) -> str:
    """The key that a typed name stands for: "Focus Damage" is `focus_damage`."""
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFKC", text).casefold()).strip("_")


def folded(name: str) -> str:
    """The same for names that differ only in capitals and spacing."""
    return " ".join(unicodedata.normalize("NFC", name.casefold()).split())


def name_key(name: str) -> str:
    """A slug for a name that a person made up. It keeps signs, marks and long endings apart."""
    plain = slug(name)
    whole = _BETWEEN_WORDS.sub("_", folded(name)).strip("_") or folded(name)
    if whole == plain and len(plain) <= MAX_KEY:
        return plain
    return slug(f"{plain[:MAX_KEY]} {sha256(whole.encode()).hexdigest()[:8]}")


def did_you_mean(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    nearest = get_close_matches(word, list(known), n=1, cutoff=cutoff)
    return f" Did you mean “{nearest[0]}”?" if nearest else ""


def _plain(letter: str) -> str:
    """Ł, ø and æ have no accent to take off. Other scripts stay as they are."""
    if unicodedata.combining(letter):
        return ""
    return anyascii(letter) if unicodedata.name(letter, "").startswith("LATIN") else letter


def searchable(text: str) -> str:
    return "".join(map(_plain, unicodedata.normalize("NFKD", text.replace("’", "'").casefold())))


def matches(query: str, *texts: str) -> bool:
    """Whether every word of `query` is in `texts`, whatever the case and accents."""
    haystack = searchable(" ".join(texts))
    return all(word in haystack for word in searchable(query).split())
