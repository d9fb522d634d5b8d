from typing import Any

from django.db import migrations
from django.db.models import F
from django.db.models.functions import JSONObject

from tabletop.formats.first_release import event_of


def convert(apps: Any, schema_editor: Any) -> None:
    entries = apps.get_model("history", "Entry").objects
    changes = apps.get_model("history", "Change").objects
    entries.update(data=JSONObject(words=F("text")))
    candidates = entries.filter(kind__in=("event", "note", "fight", "undo"))
    for pk, kind, text in list(candidates.values_list("pk", "kind", "text")):
        event, data = event_of(kind, text)
        if event != "plain":
            entries.filter(pk=pk).update(event=event, data=data)
            changes.filter(entry=pk, words=text).update(words="")


class Migration(migrations.Migration):
    dependencies = [("history", "0002_event_fields")]

    operations = [migrations.RunPython(convert)]
