from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("history", "0001_initial")]

    operations = [
        migrations.AddField("entry", "event", models.CharField(default="plain", max_length=40)),
        migrations.AddField("entry", "data", models.JSONField(default=dict)),
        migrations.RenameField("change", "text", "words"),
        migrations.AlterField("change", "words", models.TextField(blank=True)),
    ]
