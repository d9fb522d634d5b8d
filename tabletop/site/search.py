import unicodedata

from django.http import HttpRequest

from rulesets.core.shape import MAX_LINE


def query_of(request: HttpRequest) -> str:
    return request.GET.get("q", "")[:MAX_LINE]


def _fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def matches(query: str, *texts: str) -> bool:
    """Whether every word of `query` is in `texts`, whatever the case and accents."""
    haystack = _fold(" ".join(texts))
    return all(word in haystack for word in _fold(query).split())
