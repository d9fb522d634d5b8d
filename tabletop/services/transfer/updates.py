"""Updating a character from a file, where an import would make a second one."""

from dataclasses import dataclass

from django.db import transaction

from rulesets.core.audit import Problem
from rulesets.core.changes import updating
from rulesets.core.files import character_file
from tabletop.accounts.viewer import Viewer
from tabletop.characters.models import Character
from tabletop.errors import Stale
from tabletop.services import play
from tabletop.services.characters import open_character
from tabletop.services.questions import digest
from tabletop.services.saving import Saved, already_saved
from tabletop.services.transfer.characters import check_file


@dataclass(frozen=True)
class Preview:
    character: Character
    command: updating.Update
    changes: list[str]
    # On the numbers that are worked out.
    effects: list[str]
    problems: list[Problem]
    needs_consent: bool

    @property
    def seen(self) -> str:
        return digest(self.command.after, self.changes, self.needs_consent)


def _preview(character: Character, content: bytes) -> Preview:
    check_file(content)
    subject, library = character.subject, character.own_rules()["library"]
    keys = [each.key for each in character.campaign.entries()] if character.campaign else []
    file, _ = character_file.read_whole(content, [*keys, *(each[1] for each in library)])
    command = updating.from_file(subject, file)
    outcome = updating.apply(subject, command)
    return Preview(
        character,
        command,
        updating.changes(subject, outcome.subject),
        list(updating.effects(subject, outcome.subject)),
        outcome.subject.audit.faults,
        outcome.told.needs_consent and not character.right.referee,
    )


def preview(by: Viewer, public_id: str, content: bytes) -> Preview:
    """Raises `Unreadable`, with every fault, for what is not a character file."""
    return _preview(open_character(by, public_id), content)


@transaction.atomic
def update(by: Viewer, key: str, public_id: str, content: bytes, seen: str = "") -> Saved:
    """`seen` is the preview's. If it needs the GM's consent, the GM is asked instead."""
    character = open_character(by, public_id)
    if earlier := already_saved(key, character):
        return earlier
    found = _preview(character, content)
    if seen and seen != found.seen:
        raise Stale("The character or the file has changed since the preview. Look again.")
    return play.do(by, key, public_id, found.command)
