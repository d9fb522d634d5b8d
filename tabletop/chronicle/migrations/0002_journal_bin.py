from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("chronicle", "0001_initial")]

    operations = [
        migrations.AddField("journalpage", "removed_by_gm", models.BooleanField(default=False)),
    ]
