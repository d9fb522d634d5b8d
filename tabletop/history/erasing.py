from django.db.models import QuerySet

from tabletop.characters.models import Character
from tabletop.history.models import Change, Entry


def erase(doomed: QuerySet[Character]) -> None:
    """With their history, but for what is in a campaign's log or is another character's too."""
    theirs = Change.objects.filter(character__in=doomed).values("entry")
    shared = Change.objects.filter(entry__in=theirs).exclude(character__in=doomed).values("entry")
    Entry.objects.filter(pk__in=theirs, campaign=None).exclude(pk__in=shared).delete()
    doomed.delete()
