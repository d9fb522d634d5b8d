"""Making an account and deleting it. Signing in and up is django-allauth's."""

from allauth.account.adapter import get_adapter
from django.core.exceptions import ValidationError
from django.db import transaction

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import Input, choice
from tabletop.accounts.models import User
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import in_the_bin, seats_of
from tabletop.campaigns.models import Member
from tabletop.characters.access import lock_all_of
from tabletop.errors import or_not_found
from tabletop.history.erasing import erase
from tabletop.history.events import Event, mention
from tabletop.history.record import announce
from tabletop.services import campaign_bin
from tabletop.services.enrolment import take_out
from tabletop.services.forgetting import forget
from tabletop.services.questions import Question

ERASE = "delete"


def find_user(username: str) -> User | None:
    """For the host's commands."""
    return User.objects.filter(username__iexact=username).first()


@transaction.atomic
def add_user(username: str, password: str | None = None) -> User:
    """For the host's commands. Without a password, nobody can sign in until one is chosen."""
    try:
        User._meta.get_field("username").clean(username, None)
        get_adapter().clean_username(username)
    except ValidationError as error:
        raise Refusal(error.messages[0]) from None
    return User.objects.create_user(username, password=password)


def user_of(by: Viewer) -> User:
    return or_not_found(User.objects.filter(pk=by.user_id or 0).first())


def _run_by(by: Viewer) -> list[Member]:
    run = seats_of(by).filter(role=Member.Role.HEAD)
    return list(run.select_related("campaign").order_by("pk"))


def _fate(head: Member) -> Input:
    """It has no default: a campaign, with its secrets, never passes by itself."""
    heirs = head.campaign.members.exclude(pk=head.pk).exclude(user=None).order_by("pk")
    options = {each.public_id: f"Hand it to {each}" for each in heirs} | {ERASE: "Delete it"}
    notes = {each.public_id: "Will see all its secrets." for each in heirs if not each.gm}
    notes[ERASE] = "At once, and for good. Players keep their characters."
    return choice(head.campaign.public_id, head.campaign.name, options, "", notes=notes)


def ask_to_delete(by: Viewer) -> Question:
    binned = ", ".join(map(str, campaign_bin.contents(by)))
    help_ = binned and f"The campaigns in your bin are erased too: {binned}."
    return Question("Delete your account", [_fate(each) for each in _run_by(by)], help=help_)


@transaction.atomic
def delete(by: Viewer, answers: Answers) -> None:
    user = user_of(by)
    lock_all_of(by)
    fates = ask_to_delete(by).check(answers)
    for character in user.character_set.exclude(campaign=None):
        take_out(character)
    erase(user.character_set.all())
    for head in (*_run_by(by), *in_the_bin(by)):
        campaign = head.campaign
        if campaign.deleted or fates[campaign.public_id] == ERASE:
            campaign_bin.erase(head)
        else:
            heir = campaign.members.get(public_id=fates[campaign.public_id])
            heir.role = Member.Role.HEAD
            heir.save(update_fields=["role"])
            announce(heir, Event.MADE_HEAD.of(who=mention(heir)))
    forget(user)
    user.delete()
