import django.db.models.deletion
from django.db import migrations, models

import tabletop.db.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0003_threads"),
        ("chronicle", "0004_threads"),
        ("threads", "0001_threads"),
    ]

    operations = [
        migrations.CreateModel(
            name="Picture",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(default=tabletop.db.ids.random_id, max_length=16, unique=True),
                ),
                ("banner", models.BooleanField(default=False)),
                ("uploader", models.CharField(blank=True, max_length=16)),
                ("caption", models.CharField(blank=True, max_length=200)),
                ("width", models.PositiveIntegerField()),
                ("height", models.PositiveIntegerField()),
                ("size", models.PositiveIntegerField()),
                ("deleted", models.DateTimeField(blank=True, null=True)),
                ("jpeg", models.BinaryField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pictures",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "draft",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="threads.thread",
                    ),
                ),
                (
                    "page",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pictures",
                        to="chronicle.journalpage",
                    ),
                ),
                (
                    "post",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pictures",
                        to="threads.post",
                    ),
                ),
            ],
        ),
    ]
