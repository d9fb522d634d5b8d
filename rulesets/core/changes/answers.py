"""Checking answers against the `Input`s that asked for them, whatever brought them."""

import re
from collections.abc import Sequence
from typing import Any

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input
from rulesets.core.words import did_you_mean, minus

# NUL, and half of a surrogate pair: no one types them, and PostgreSQL cannot store them.
NOT_TEXT = re.compile("[\x00\ud800-\udfff]")
_YES, _NO = ("on", "true", "yes", "1"), ("", "off", "false", "no", "0")


class FormAnswers(dict[str, Any]):
    """All that a form sent. It leaves out what is not ticked, and has fields of its own."""


class BadAnswer(Refusal):
    def __init__(self, asked: Input, why: str) -> None:
        super().__init__(f"{asked.label}: {why}")
        self.key = asked.key


def checked(inputs: Sequence[Input], given: Answers) -> dict[str, Any]:
    """An answer of the right type for each input. What was left out takes its default."""
    from_form, keys = isinstance(given, FormAnswers), [each.key for each in inputs]
    for key in () if from_form else given:
        if key not in keys:
            stray = Input(key[:50], f"“{key[:50]}”", "text")
            raise BadAnswer(stray, f"nothing here asks for it.{did_you_mean(stray.key, keys)}")
    answers = {}
    for asked in inputs:
        unticked = from_form and asked.kind in ("flag", "choices", "names")
        value = given.get(asked.key, None if unticked else asked.default)
        answers[asked.key] = _READERS[asked.kind](asked, value)
    return answers


def part_of(given: Answers, inputs: Sequence[Input]) -> Answers:
    """Those of `given` that answer `inputs`, for a question that has several parts."""
    found = {each.key: given[each.key] for each in inputs if each.key in given}
    return FormAnswers(found) if isinstance(given, FormAnswers) else found


def _words(asked: Input, value: Any) -> str:
    if isinstance(value, list | tuple | dict):
        raise BadAnswer(asked, "give one answer, not several.")
    text = "" if value is None else str(value)
    if NOT_TEXT.search(text):
        raise BadAnswer(asked, "this holds a character that is not allowed.")
    return text


def _text(asked: Input, value: Any) -> str:
    text = _words(asked, value).replace("\r\n", "\n")
    text = text if asked.hidden else text.strip()
    if asked.required and not text:
        raise BadAnswer(asked, "this is needed.")
    if len(text) > asked.most:
        raise BadAnswer(asked, f"this can hold {asked.most:,} characters, and has {len(text):,}.")
    return text


def _number(asked: Input, value: Any) -> int | None:
    text = _words(asked, value).strip().replace("−", "-")
    if not text and asked.required:
        raise BadAnswer(asked, "this is needed.")
    if not text:
        return None
    try:
        number = int(re.sub(r"\.0*$", "", text))
    except ValueError:
        raise BadAnswer(asked, f"“{text[:20]}” is not a whole number.") from None
    if not asked.least <= number <= asked.most:
        raise BadAnswer(asked, minus(f"this must be from {asked.least:,} to {asked.most:,}."))
    return number


def _flag(asked: Input, value: Any) -> bool:
    word = _words(asked, value).strip().lower()
    if word not in (*_YES, *_NO):
        raise BadAnswer(asked, "this is either on or off.")
    return word in _YES


def _among(asked: Input, values: Sequence[Any]) -> list[Any]:
    options = {str(each): each for each in asked.options}
    words = dict.fromkeys(_words(asked, each) for each in values)
    for word in words:
        if word not in options:
            why = f"“{word[:50]}” is not one of the choices." if word else "choose one."
            raise BadAnswer(asked, why)
    return [options[word] for word in words]


def _several(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else [] if value is None else [value]


def _names(asked: Input, value: Any) -> list[str]:
    text = _text(asked, "\n".join(_words(asked, each) for each in _several(value)))
    return [name.strip() for name in re.split(r"[,;\n]", text) if name.strip()]


_READERS: dict[str, Any] = {
    "number": _number,
    "text": _text,
    "flag": _flag,
    "choice": lambda asked, value: _among(asked, [value])[0],
    "choices": lambda asked, value: _among(asked, _several(value)),
    "names": _names,
}
