"""Taking a deleted account's name out of other people's campaigns."""

from django.db.models import Q

from tabletop.accounts.models import User
from tabletop.campaigns.models import Campaign
from tabletop.history.events import FORGOTTEN, Mention, with_mentions
from tabletop.history.models import Entry
from tabletop.threads.models import Post


def forget(user: User) -> None:
    """Also in campaigns that they have left. What people typed about them is not ours to change."""
    theirs = Entry.objects.filter(Q(actor=user) | Q(member__user=user))
    seats = {
        *theirs.exclude(campaign=None).values_list("campaign", "actor_name").distinct(),
        *user.member_set.values_list("campaign", "name"),
    }
    for campaign, name in sorted(seats):
        _forget_in(Campaign.objects.get(pk=campaign), name, user)
    theirs.update(actor_name=FORGOTTEN)


def _forget_in(campaign: Campaign, name: str, user: User) -> None:
    # A seat that they have given up has no row, so it is known as being nobody else's.
    others = set(campaign.members.exclude(user=user).values_list("public_id", flat=True))

    def without_them(key: str, found: Mention) -> Mention:
        theirs = key == "who" and found["name"] == name and found.get("id") not in others
        return {} if theirs else found

    about_someone = Q(data__has_key="who") | Q(data__data__has_key="who")
    for entry in campaign.history.filter(about_someone):
        if (data := with_mentions(entry.data, without_them)) != entry.data:
            campaign.history.filter(pk=entry.pk).update(data=data)
    signed = Q(author__user=user) | Q(author=None, author_name=name)
    campaign.journal.filter(signed).update(author_name=FORGOTTEN)
    posts = Post.objects.filter(thread__campaign=campaign, author_name=name)
    posts.exclude(author__in=others).update(author_name=FORGOTTEN.capitalize())
    campaign.touch()
