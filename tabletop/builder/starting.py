"""Where a new character starts from: nothing, chance or an example."""

from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from rulesets.core.builder import creation
from rulesets.core.inputs import Input, choice
from rulesets.core.ruleset import Rules, Ruleset
from rulesets.core.subject import Subject
from tabletop.characters.models import Character
from tabletop.web.kit.pages import go

REVIEW = "review"


def starting_point(game: Ruleset, rules: Rules, wanted: str) -> tuple[Subject, str]:
    """An empty draft for "", a random one for "surprise", or an example; and what to record."""
    subject = Subject.blank(game, rules)
    if not wanted:
        return subject, "Started a new character"
    if wanted == "surprise":
        return creation.surprise(subject, Random()).subject, "Started from a random character"
    example = next((each for each in game.examples if each.key == wanted), None)
    if example is None:
        raise Http404
    subject = Subject(game, rules, game.load(example.character))
    return subject, f"Started from the example {subject.character.title}"


def open_builder(request: HttpRequest, character: Character, wanted: str) -> HttpResponse:
    step = REVIEW if wanted else character.subject.game.steps[0].key
    return go(request, reverse("builder", args=[character.public_id, step]))


def starting_points(game: Ruleset) -> Input:
    options = {"": "From scratch", "surprise": "At random"}
    notes = {}
    for example in game.examples:
        options[example.key], notes[example.key] = example.character["name"], example.blurb
    return choice("start", "Start", options, notes=notes)
