"""Reading the answers to the rules' `Input`s from a posted form."""

from collections.abc import Sequence
from typing import Any

from django.http import QueryDict

from rulesets.core.action import Answers
from rulesets.core.changes.answers import FormAnswers, checked
from rulesets.core.dice import read_faces
from rulesets.core.inputs import Input

Given = Answers


def of_form(data: QueryDict) -> FormAnswers:
    return FormAnswers({key: sent[0] if len(sent) == 1 else sent for key, sent in data.lists()})


def read(inputs: Sequence[Input], data: QueryDict) -> dict[str, Any]:
    return checked(inputs, of_form(data))


def faces(typed: str) -> list[int]:
    return list(read_faces(typed))
