"""Starting a character, and the changes to a whole draft. A single click is in `play`."""

from collections.abc import Callable
from random import Random

from django.db import transaction

from rulesets.core.builder import creation
from rulesets.core.changes.outcome import Outcome
from rulesets.core.inputs import Input, choice
from rulesets.core.ruleset import Rules, Ruleset
from rulesets.core.subject import Subject
from tabletop.accounts.viewer import Viewer
from tabletop.characters.access import find
from tabletop.characters.models import Character
from tabletop.errors import or_not_found
from tabletop.history.events import Event, Happening
from tabletop.services.games import find_game
from tabletop.services.saving import Saved, already_saved, create, save

AT_RANDOM = "surprise"


def starting_points(game: Ruleset) -> Input:
    options = {"": "From scratch", AT_RANDOM: "At random"}
    notes = {}
    for example in game.examples:
        options[example.key], notes[example.key] = example.character["name"], example.blurb
    return choice("start", "Start", options, notes=notes)


def starting_point(game: Ruleset, rules: Rules, wanted: str) -> tuple[Subject, Happening]:
    """An empty draft for "", a random one or an example; and what to record."""
    subject = Subject.blank(game, rules)
    if not wanted:
        return subject, Event.STARTED.of()
    if wanted == AT_RANDOM:
        return creation.surprise(subject, Random()).subject, Event.STARTED_AT_RANDOM.of()
    example = or_not_found(next((each for each in game.examples if each.key == wanted), None))
    subject = Subject(game, rules, game.load(example.character))
    return subject, Event.STARTED_FROM_EXAMPLE.of(example=subject.character.title)


def start(by: Viewer, key: str, slug: str, wanted: str = "") -> Character:
    game = find_game(slug)
    subject, what = starting_point(game, game.defaults, wanted)
    with transaction.atomic():
        return create(by, key, subject, what)


@transaction.atomic
def _change(by: Viewer, key: str, public_id: str, rule: Callable[[Subject], Outcome]) -> Saved:
    character = find(by, public_id)
    return already_saved(key, character) or save(by, key, [(character, rule(character.subject))])


def surprise(by: Viewer, key: str, public_id: str) -> Saved:
    return _change(by, key, public_id, lambda subject: creation.surprise(subject, Random()))


def set_aside(by: Viewer, key: str, public_id: str) -> Saved:
    return _change(by, key, public_id, creation.set_aside)


def finish(by: Viewer, key: str, public_id: str) -> Saved:
    """In a campaign, this sends a player's character to the GM for approval."""
    return _change(by, key, public_id, creation.finish)
