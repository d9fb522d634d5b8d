"""Reading the answers to the rules' `Input`s from a posted form."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from rulesets.core.dice import MAX_DICE
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input
from tabletop.site.pages import valid

Given = Mapping[str, Any]


class Lines(forms.CharField):
    def to_python(self, value: object) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class WholeNumber(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        return super().to_python(value.replace("−", "-") if isinstance(value, str) else value)


def _field(asked: Input) -> forms.Field:
    common: dict[str, Any] = {"label": asked.label, "required": asked.required}
    options = {str(value): value for value in asked.options}
    picking: dict[str, Any] = {"choices": [(each, each) for each in options], "coerce": options.get}
    match asked.kind:
        case "number":
            return WholeNumber(min_value=asked.least, max_value=asked.most, **common)
        case "flag":
            return forms.BooleanField(**common)
        case "choice":
            common["required"] = "" not in options
            return forms.TypedChoiceField(**common | picking)
        case "choices":
            return forms.TypedMultipleChoiceField(**common | picking)
    return Lines(max_length=asked.most, strip=not asked.hidden, **common)


def read(inputs: Sequence[Input], data: QueryDict) -> dict[str, Any]:
    """What was left out takes its default, except a tick box, whose absence is its answer."""
    sent = data.copy()
    for asked in inputs:
        if asked.key not in sent and asked.kind in ("number", "text", "choice"):
            sent[asked.key] = "" if asked.default is None else str(asked.default)
    form = forms.Form(sent)
    form.fields = {asked.key: _field(asked) for asked in inputs}
    answers = valid(form).cleaned_data
    for asked in inputs:
        if asked.kind == "names":
            names = re.split(r"[,;\n]", answers[asked.key])
            answers[asked.key] = [name.strip() for name in names if name.strip()]
    return answers


def faces(typed: str) -> list[int]:
    words = re.split(r"[\s,;+]+", typed.strip(" ,;+\r\n\t"), maxsplit=MAX_DICE)
    if len(words) > MAX_DICE:
        raise Refusal(f"That is more than {MAX_DICE:,} dice.")
    for word in words:
        if not re.fullmatch(r"[0-9]{1,7}", word):
            raise Refusal(f"“{word[:20]}” is not a face. Type numbers with spaces between: 4 2 6.")
    # Percentile dice show 100 as 00.
    return [100 if word == "00" else int(word) for word in words]
