"""Makes any text safe to typeset: nothing is drawn as an empty box or runs off the page."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any

import typst

from tabletop.formats.pdf.direction import directed
from tabletop.formats.pdf.engine import typeset

# The embedded Libertinus Serif has all of these, so most sheets need no search of the fonts.
_UNUSUAL = re.compile("[^\n -~\xa0-\u017f–—\u2018’“”…−⅓⅔•]")
_LONG_WORD = re.compile(r"[^ \n]{21,}")
_SPACING = str.maketrans("\t\v\f\r\x85\u2028\u2029", " \n\n\n\n\n\n")
_MAY_BREAK = "\u200b"
_NOT_DISPLAYED = re.compile(r'the text `"(.+)"` could not be displayed')
_ESCAPE = re.compile(r"\\(?:u\{(\w+)\}|(.))")
LETTERS_TRIED = 200
SCRIPTS = {
    "Arabic": "\N{ARABIC LETTER AIN}",
    "Chinese": "\N{CJK UNIFIED IDEOGRAPH-6F22}",
    "Hebrew": "\N{HEBREW LETTER SHIN}",
    "Hindi": "\N{DEVANAGARI LETTER KA}",
    "Japanese": "\N{HIRAGANA LETTER A}",
    "Korean": "\N{HANGUL SYLLABLE HAN}",
    "Thai": "\N{THAI CHARACTER KO KAI}",
}


def code(character: str) -> str:
    return f"U+{ord(character):04X}"


def _letters(text: str) -> list[str]:
    """Each character with its accents, which have to come from the same font as it does."""
    letters: list[str] = []
    for character in text:
        if letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _normal(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").translate(_SPACING))


def _undrawable(letters: set[str]) -> set[str]:
    """Typst tells of missing glyphs only in PDF/UA mode, where each is an error."""
    tried = [each for each in letters if not _is_control(each)]
    found = {each for each in letters if _is_control(each)}
    if not tried:
        return found
    escaped = ("".join(f"\\u{{{ord(character):x}}}" for character in each) for each in tried)
    source = "".join(f'#box("{each}")\n' for each in escaped)
    source += '#set document(title: "Glyphs")'
    try:
        typeset(source.encode(), pdf_standards=["ua-1"])
    except typst.TypstError as error:
        named = set(map(_unescaped, _NOT_DISPLAYED.findall(error.diagnostic)))
        found |= {each for each in tried if each in named or not named.isdisjoint(each)}
    return found


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: found[2] or chr(int(found[1], 16)), text)


def _is_control(letter: str) -> bool:
    return letter[0] != "\n" and unicodedata.category(letter[0]) in ("Cc", "Cs")


def _breakable(word: re.Match[str]) -> str:
    letters = _letters(word[0])
    return _MAY_BREAK.join("".join(letters[at : at + 4]) for at in range(0, len(letters), 4))


class Glyphs:
    """What the fonts can draw of `texts`."""

    def __init__(self, texts: Iterable[str]) -> None:
        unusual = (_normal(text) for text in texts if _UNUSUAL.search(text))
        letters = {each for text in unusual for each in _letters(text) if _UNUSUAL.search(each)}
        failed = _undrawable(letters)
        bases = {each[0] for each in failed if len(each) > 1}
        bad_bases = failed | _undrawable(bases)
        self._stand_ins = {}
        lost: set[str] = set()
        for letter in failed:
            kept = "" if letter[0] in bad_bases else letter[0]
            lost.update(letter[len(kept) :])
            self._stand_ins[letter] = kept + "".join(f"[{code(c)}]" for c in letter[len(kept) :])
        self.missing = sorted(lost)

    def printable(self, text: str) -> str:
        if not _UNUSUAL.search(text):
            return _LONG_WORD.sub(_breakable, text)
        text = "".join(self._stand_ins.get(each, each) for each in _letters(_normal(text)))
        return directed(_LONG_WORD.sub(_breakable, text))


@lru_cache(maxsize=256)
def _missing(letters: frozenset[str]) -> str:
    # Apart, so that no accent joins another's letter.
    return "".join(Glyphs(letters).missing)


def missing_from(text: str) -> str:
    """Some of its letters that no font has, if any. It is quick enough for every page."""
    unusual = dict.fromkeys(
        each
        for each in _UNUSUAL.findall(text)
        if unicodedata.category(each) not in ("Cc", "Cf", "Cs")
    )
    return _missing(frozenset(list(unusual)[:LETTERS_TRIED])) if unusual else ""


def scripts_without_a_font() -> list[str]:
    missing = missing_from("".join(SCRIPTS.values()))
    return [name for name, letter in SCRIPTS.items() if letter in missing]


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts(each)


def _rewritten(data: Any, rewrite: Callable[[str], str]) -> Any:
    if isinstance(data, dict):
        return {key: _rewritten(each, rewrite) for key, each in data.items()}
    if isinstance(data, list):
        return [_rewritten(each, rewrite) for each in data]
    return rewrite(data) if isinstance(data, str) else data


def made_printable(data: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """With every text in it made safe, and the letters that no font has."""
    glyphs = Glyphs(_texts(data))
    return _rewritten(data, glyphs.printable), glyphs.missing
