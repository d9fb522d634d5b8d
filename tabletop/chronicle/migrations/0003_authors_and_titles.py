from typing import Any

from django.db import migrations

from tabletop.chronicle.traces import hide_from_the_log


def mend(apps: Any, schema_editor: Any) -> None:
    """The first release gave a page to the GM who deleted it, and left hidden titles in the log."""
    for page in apps.get_model("chronicle", "JournalPage").objects.select_related("author"):
        if page.author and page.author.name != page.author_name:
            page.removed_by_gm = page.deleted
            page.author = page.campaign.members.filter(name=page.author_name).first()
            page.save()
        if not page.shared:
            hide_from_the_log(page)


class Migration(migrations.Migration):
    dependencies = [("chronicle", "0002_journal_bin"), ("history", "0004_drop_sentences")]

    operations = [migrations.RunPython(mend)]
