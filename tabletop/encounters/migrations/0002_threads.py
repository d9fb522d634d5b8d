import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("encounters", "0001_initial"),
        ("threads", "0001_threads"),
    ]

    operations = [
        migrations.AddField(
            model_name="encounter",
            name="thread",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="fights",
                to="threads.thread",
            ),
        ),
    ]
