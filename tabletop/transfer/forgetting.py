"""Taking a deleted account's name out of other people's campaigns."""

from django.db.models import Q

from tabletop.accounts.models import User
from tabletop.campaigns.models import Campaign
from tabletop.history.models import Change, Entry

GONE = "a former member"
# What follows a member's name in the lines that the site itself writes.
DEEDS = (
    "joined",
    "left",
    "narrates",
    "took over the character",
    "is now the GM",
    "is now a Co-GM",
    "is now a Player",
)


def forget(user: User) -> None:
    """Also in campaigns that they have left. What people typed about them is not ours to change."""
    theirs = Entry.objects.filter(Q(actor=user) | Q(member__user=user))
    seats = {
        *theirs.exclude(campaign=None).values_list("campaign", "actor_name").distinct(),
        *user.member_set.values_list("campaign", "name"),
    }
    for campaign, name in sorted(seats):
        _forget_in(Campaign.objects.get(pk=campaign), name, user)
    theirs.update(actor_name=GONE)


def _forget_in(campaign: Campaign, name: str, user: User) -> None:
    lines = {f"{name} {deed}": f"{GONE.capitalize()} {deed}" for deed in DEEDS}
    lines[f"Removed {name}"] = f"Removed {GONE}"
    lines[f"Undid: {name} narrates"] = f"Undid: {GONE.capitalize()} narrates"
    for old, new in lines.items():
        Change.objects.filter(entry__campaign=campaign, text=old).update(text=new)
        campaign.history.filter(text=old).update(text=new)
    signed = Q(author__user=user) | Q(author=None, author_name=name)
    campaign.journal.filter(signed).update(author_name=GONE)
    campaign.touch()
