from typing import Any

from django.db import migrations

from tabletop.formats.first_release import command_of


def convert(apps: Any, schema_editor: Any) -> None:
    for request in apps.get_model("characters", "ConsentRequest").objects.all():
        request.command = command_of(request.action, request.data)
        request.save(update_fields=["command"])


class Migration(migrations.Migration):
    dependencies = [("characters", "0002_approval_and_command")]

    operations = [migrations.RunPython(convert)]
