"""What waits for the GM: characters to approve, and requests for consent."""

from dataclasses import replace

from django.db import transaction
from django.http import Http404, HttpRequest, QueryDict
from django.shortcuts import get_object_or_404

from rulesets.core.builder import creation
from rulesets.core.changes.merging import merged
from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice, text
from rulesets.core.shape import MAX_PAGE, MAX_PARAGRAPH
from rulesets.core.subject import Subject
from rulesets.core.words import signed, title
from tabletop.accounts.viewer import viewer_of
from tabletop.builder.forms import IntentForm
from tabletop.characters.access import find
from tabletop.characters.models import Character
from tabletop.history.commit import commit
from tabletop.history.notices import notice_of
from tabletop.history.record import note
from tabletop.play.actions import carry_out
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.pages import Notice, change, request_key, valid


def as_gm(request: HttpRequest, public_id: str) -> Character:
    character = find(viewer_of(request), public_id)
    if not character.right.gm:
        raise Http404
    return character


def _granted(character: Character) -> list[str]:
    """Everything that the character has been given, by whoever was its referee then."""
    awards = character.changes.filter(entry__kind="award", entry__undone_by=None).order_by("id")
    found = awards.values_list("text", "entry__imported")[:50]
    return [f"{text} (imported)" if imported else text for text, imported in found]


def _totals(subject: Subject) -> list[str]:
    totals = []
    for name, amount in subject.character.awards:
        amounts = amount if isinstance(amount, dict) else {name: amount}
        totals += [f"{title(key)} {signed(each)}" for key, each in amounts.items() if each]
    return totals


@asking
def review(request: HttpRequest, public_id: str) -> Dialog:
    character, viewer = as_gm(request, public_id), viewer_of(request)
    if character.standing != Character.Standing.SUBMITTED:
        raise Refusal(f"{character} is not waiting for approval.")
    subject = character.subject

    def submit(given: answers.Given) -> Notice:
        comment, standing = given["comment"], Character.Standing(given["verdict"])
        if standing == Character.Standing.APPROVED:
            if faults := subject.audit.faults:
                raise Refusal(
                    f"{faults[0].message} Waive it on the sheet, or return the character."
                )
            note(viewer, character, "Approved", kind="approval", reason=comment)
        elif not comment:
            raise Refusal("Say what should change.")
        else:
            reopened = replace(creation.reopen(subject, "Returned by the GM"), reason=comment)
            commit(viewer, request_key(request), public_id, lambda _: reopened)
        Character.objects.filter(pk=character.pk).update(standing=standing, comment=comment)
        return Notice(f"{standing.label} {character}.")

    verdicts = {"approved": "Approve", "returned": "Return it"}
    comment = text("comment", "Comment", most=MAX_PARAGRAPH, help="Needed if you return it.")
    inputs = [comment, choice("verdict", "Verdict", verdicts)]
    more = {"character": character, "totals": _totals(subject), "granted": _granted(character)}
    return Dialog(
        f"Review {character}",
        inputs,
        submit=submit,
        template="approval/review.html",
        more=more,
    )


@change
@transaction.atomic
def consent(request: HttpRequest, public_id: str, request_id: str) -> Notice:
    asked = get_object_or_404(as_gm(request, public_id).requests, public_id=request_id, declined="")
    asked.delete()
    done = commit(
        viewer_of(request),
        asked.key,
        public_id,
        lambda subject: replace(
            carry_out(subject, asked.action, QueryDict(asked.data)), reason="The player asked."
        ),
    )
    return notice_of(done)


@asking
def decline(request: HttpRequest, public_id: str, request_id: str) -> Dialog:
    """The GM declines a request, or its player takes it back."""
    character = find(viewer_of(request), public_id)
    asked = get_object_or_404(character.requests, public_id=request_id, declined="")
    verb = "Decline" if character.right.gm else "Withdraw"

    def submit(given: answers.Given) -> Notice:
        done = "Declined" if character.right.gm else "Withdrew"
        entry = note(
            viewer_of(request), character, f"{done} the request: {asked}", reason=given["reason"]
        )
        if character.right.gm and not character.right.owner:
            asked.declined = f"The GM declined “{asked}”. {given['reason']}".strip()
            asked.save(update_fields=["declined"])
        else:
            asked.delete()
        return Notice(entry.text)

    return Dialog(
        f"{verb} the request", [text("reason", "Reason")], verb, asked.text, submit=submit
    )


@change
def dismiss(request: HttpRequest, public_id: str) -> Notice:
    find(viewer_of(request), public_id).requests.exclude(declined="").delete()
    return Notice()


@change
@transaction.atomic
def gm_notes(request: HttpRequest, public_id: str) -> Notice:
    character = as_gm(request, public_id)
    intent = valid(IntentForm(request.POST)).intent
    character.gm_notes, notice = merged(
        "GM's notes", character.gm_notes, intent.value, intent.previous, MAX_PAGE
    )
    character.save(update_fields=["gm_notes"])
    assert character.campaign
    character.campaign.touch(players=False)
    return Notice(notice)
