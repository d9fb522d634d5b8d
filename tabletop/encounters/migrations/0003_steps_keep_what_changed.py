from typing import Any

from django.db import migrations, models


def as_one_change(apps: Any, schema_editor: Any) -> None:
    """A step that kept the whole fight now replaces the whole of it."""
    calls = apps.get_model("encounters", "Call").objects
    for key in list(calls.values_list("pk", flat=True)):
        one = calls.filter(pk=key)
        one.update(way_back=[[[], one.values_list("way_back", flat=True).get()]])


class Migration(migrations.Migration):
    dependencies = [("encounters", "0002_threads")]

    operations = [
        migrations.AddField("encounter", "rounds_follow", models.BooleanField(default=False)),
        migrations.RenameField("call", "before", "way_back"),
        migrations.RunPython(as_one_change),
    ]
