"""Making an account, changing it and deleting it. Signing in and up is django-allauth's."""

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.core.exceptions import ValidationError
from django.db import transaction

from rulesets.core.errors import Refusal
from tabletop.accounts.models import User
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seats_of
from tabletop.campaigns.models import Campaign, Member
from tabletop.characters.access import lock_all_of, owned_by
from tabletop.errors import or_not_found
from tabletop.history.erasing import erase
from tabletop.history.events import Event, mention
from tabletop.history.record import announce
from tabletop.services.forgetting import forget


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


@transaction.atomic
def set_email(by: Viewer, email: str) -> None:
    user = user_of(by)
    user.email = email.lower()
    if email and User.objects.filter(email__iexact=email).exclude(pk=user.pk).exists():
        raise Refusal("Another account has this address.")
    user.save(update_fields=["email"])
    # django-allauth would go on sending resets to its own copy of the old address.
    EmailAddress.objects.filter(user=user).delete()


@transaction.atomic
def adopt(by: Viewer, visitor: Viewer) -> None:
    """A visitor's characters and seats become the user's."""
    lock_all_of(visitor)
    owned_by(visitor).update(owner=by.user_id, visitor="")
    for member in seats_of(visitor).select_related("campaign"):
        member.campaign.touch()
    seats_of(visitor).filter(campaign__in=seats_of(by).values("campaign")).delete()
    seats_of(visitor).update(user=by.user_id, visitor="")


def _heir(member: Member) -> Member | None:
    others = member.campaign.members.exclude(pk=member.pk).order_by("pk")
    return min(others, key=lambda each: (not each.gm, not each.user_id), default=None)


def heirs(by: Viewer) -> list[tuple[Campaign, Member | None]]:
    """To whom each campaign that the user runs would pass."""
    run = seats_of(by).filter(role=Member.Role.HEAD).select_related("campaign")
    return [(each.campaign, _heir(each)) for each in run]


def _erase_campaign(campaign: Campaign) -> None:
    erase(campaign.characters.filter(owner=None, visitor=""))
    for character in campaign.characters.all():
        character.leave_campaign()
    # What reached a character who has since left stays in that character's history.
    campaign.history.filter(changes=None).delete()
    campaign.delete()


@transaction.atomic
def delete(by: Viewer) -> None:
    user = user_of(by)
    lock_all_of(by)
    erase(user.character_set.all())
    for member in user.member_set.select_related("campaign"):
        heir = _heir(member)
        if heir is None:
            _erase_campaign(member.campaign)
        elif member.head:
            heir.role = Member.Role.HEAD
            heir.save(update_fields=["role"])
            announce(heir, Event.MADE_HEAD.of(who=mention(heir)))
    forget(user)
    user.delete()
