"""Keeping from the players what the history says of an NPC who is hidden again."""

import re

from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast
from pydantic import BaseModel, ValidationError

from rulesets.core.fights.arena import CallLine
from tabletop.characters.models import Character
from tabletop.encounters.models import Call, Encounter
from tabletop.history.events import Event, Mention, mention
from tabletop.history.models import Audience, Entry

# In an entry's data: whose hiding made it secret, and how open it was before.
CONCEALED = "concealed"
_FIELDS = ["audience", "public_roll", "data"]


class _Concealment(BaseModel):
    audience: Audience
    public_roll: bool
    by: list[Mention]


def _concealment(entry: Entry) -> _Concealment | None:
    """Checked, since it may have come from an archive."""
    try:
        return _Concealment.model_validate(entry.data.get(CONCEALED))
    except ValidationError:
        return None


def for_good(entries: QuerySet[Entry]) -> None:
    """With their undoing."""
    found = list(Entry.objects.filter(Q(pk__in=entries) | Q(undoes__in=entries)))
    for entry in found:
        entry.audience, entry.public_roll = Audience.SECRET, False
        entry.data.pop(CONCEALED, None)
    Entry.objects.bulk_update(found, _FIELDS, batch_size=500)


def _fights_of(character: Character) -> QuerySet[Encounter]:
    """One that it has left still has it in the way back from that step."""
    fights = Encounter.objects.filter(campaign=character.campaign_id)
    steps = Call.objects.filter(encounter__in=fights).alias(was=Cast("way_back", TextField()))
    left = steps.filter(was__contains=character.public_id).values("encounter")
    fights = fights.alias(now=Cast("state", TextField()))
    return fights.filter(Q(now__contains=character.public_id) | Q(pk__in=left))


def _names(entry: Entry, character: Character) -> bool:
    """The rules' prose has no mentions, so it is searched."""
    changes, call = list(entry.changes.all()), getattr(entry, "call", None)
    own = [each for each in changes if each.character_id == character.pk]
    if character.public_id in str(entry.data) or (own and entry.kind == "roll"):
        return True
    names = {str(character), *(each.name for each in own)}
    prose = [entry.text, *(label for label, *_ in entry.throws)]
    prose += [each.words for each in changes if each not in own]
    if call:
        prose += [CallLine(*each).text for each in call.lines]
        names |= set(call.cast.get(character.public_id, [])[:1])
    pattern = rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)"
    return bool(re.search(pattern, "\n".join(prose)))


def conceal(character: Character) -> None:
    """Until `disclose`. That it appeared is not said again, since a reveal says so anew."""
    entries = Entry.objects.filter(campaign=character.campaign_id)
    history = entries.alias(said=Cast("data", TextField()))
    mentioned = Q(said__contains=character.public_id)
    for_good(history.filter(mentioned, event=Event.REVEALED))
    changed = Q(pk__in=character.changes.values("entry"))
    related = history.filter(mentioned | changed | Q(call__encounter__in=_fights_of(character)))
    open_ = ~Q(audience=Audience.SECRET) | Q(data__has_key=CONCEALED)
    candidates = related.filter(open_).select_related("call").prefetch_related("changes")
    found = {each for each in candidates if _names(each, character)}
    found |= set(history.filter(open_, undoes__in=found))
    for entry in found:
        was = _concealment(entry) or _Concealment(
            audience=Audience(entry.audience), public_roll=entry.public_roll, by=[]
        )
        was.by.append(mention(character))
        entry.data[CONCEALED] = was.model_dump(mode="json")
        entry.audience, entry.public_roll = Audience.SECRET, False
    Entry.objects.bulk_update(found, _FIELDS, batch_size=500)


def disclose(character: Character) -> None:
    found = list(Entry.objects.filter(campaign=character.campaign_id, data__has_key=CONCEALED))
    for entry in found:
        was = _concealment(entry)
        if not was:
            continue
        entry.data[CONCEALED]["by"] = rest = [
            each for each in was.by if each.get("id") != character.public_id
        ]
        if not rest:
            entry.audience, entry.public_roll = was.audience, was.public_roll
            entry.public_roll &= not (entry.imported or entry.readers)
            del entry.data[CONCEALED]
    Entry.objects.bulk_update(found, _FIELDS, batch_size=500)
