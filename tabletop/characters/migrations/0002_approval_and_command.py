from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("characters", "0001_initial")]

    operations = [
        migrations.RenameField("character", "standing", "approval"),
        migrations.AddField("consentrequest", "command", models.JSONField(default=dict)),
    ]
