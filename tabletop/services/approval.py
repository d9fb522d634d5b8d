"""The GM approves a finished character, or returns it to its player."""

import json
from dataclasses import dataclass, replace

from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.builder import creation
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, text
from rulesets.core.shape import MAX_PARAGRAPH
from rulesets.core.subject import Subject
from rulesets.core.words import signed, title
from tabletop.accounts.viewer import Viewer
from tabletop.characters.access import find_as_gm
from tabletop.characters.models import Character
from tabletop.history.events import Event
from tabletop.history.provenance import doubts
from tabletop.history.receipts import once
from tabletop.history.record import note
from tabletop.services.questions import Question
from tabletop.services.saving import save

AWARDS_SHOWN = 50


@dataclass(frozen=True)
class Review:
    question: Question
    character: Character
    totals: list[str]
    # Everything that the character has been given, by whoever was its referee then.
    granted: list[str]
    doubts: list[str]


def _question(character: Character) -> Question:
    if character.approval != Character.Approval.SUBMITTED:
        raise Refusal(f"{character} is not waiting for approval.")
    comment = text("comment", "Comment", most=MAX_PARAGRAPH, help="Needed if you return it.")
    verdict = choice("verdict", "Verdict", {"approved": "Approve", "returned": "Return it"})
    basis = json.dumps(character.document, sort_keys=True), character.subject.audit.faults
    return Question(f"Review {character}", [comment, verdict], basis=basis)


def _totals(subject: Subject) -> list[str]:
    totals = []
    for name, amount in subject.character.awards:
        amounts = amount if isinstance(amount, dict) else {name: amount}
        totals += [f"{title(key)} {signed(each)}" for key, each in amounts.items() if each]
    return totals


def ask_to_review(by: Viewer, public_id: str) -> Review:
    character = find_as_gm(by, public_id)
    awards = character.changes.filter(entry__kind="award", entry__undone_by=None)
    granted = [
        each.text + " (imported)" * each.entry.imported
        for each in awards.select_related("entry").order_by("id")[:AWARDS_SHOWN]
    ]
    totals = _totals(character.subject)
    return Review(_question(character), character, totals, granted, doubts(character))


@transaction.atomic
def review(by: Viewer, key: str, public_id: str, answers: Answers) -> Character:
    once(key)
    character = find_as_gm(by, public_id)
    given = _question(character).check(answers)
    verdict, comment = Character.Approval(given["verdict"]), given["comment"]
    if verdict == Character.Approval.APPROVED:
        _approve(by, character, comment)
    else:
        _return(by, key, character, comment)
    character.approval, character.comment = verdict, comment
    character.save(update_fields=["approval", "comment"])
    return character


def _approve(by: Viewer, character: Character, comment: str) -> None:
    if faults := character.subject.audit.faults:
        raise Refusal(f"{faults[0].message} Waive it on the sheet, or return the character.")
    note(by, character, Event.APPROVED.of(), reason=comment)


def _return(by: Viewer, key: str, character: Character, comment: str) -> None:
    if not comment:
        raise Refusal("Say what should change.")
    reopened = creation.reopen(character.subject, Event.RETURNED.wording)
    save(by, key, [(character, replace(reopened, reason=comment))], Event.RETURNED.of())
