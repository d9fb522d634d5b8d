from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("characters", "0004_drop_forms")]

    operations = [
        migrations.AddField("character", "share_notes", models.BooleanField(default=False)),
    ]
