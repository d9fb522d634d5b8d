import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import tabletop.db.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0003_threads"),
        ("characters", "0006_crop"),
        ("chronicle", "0004_threads"),
        ("history", "0006_departed"),
    ]

    operations = [
        migrations.CreateModel(
            name="Post",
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
                (
                    "key",
                    models.CharField(default=tabletop.db.ids.random_id, max_length=64, unique=True),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("character", "Character"),
                            ("narrator", "Narrator"),
                            ("ooc", "Out Of Character"),
                            ("request", "Request"),
                            ("call", "Call"),
                            ("news", "News"),
                        ],
                        max_length=10,
                    ),
                ),
                ("author", models.CharField(blank=True, max_length=16)),
                ("author_name", models.CharField(blank=True, max_length=150)),
                ("by_gm", models.BooleanField(default=False)),
                ("name", models.CharField(blank=True, max_length=200)),
                ("unseen", models.BooleanField(default=False)),
                ("text", models.TextField(blank=True)),
                ("searchable", models.TextField(blank=True)),
                ("names", models.JSONField(default=list)),
                ("mentioned", models.TextField(blank=True)),
                ("whisper", models.TextField(blank=True)),
                ("request", models.JSONField(blank=True, null=True)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("edited", models.DateTimeField(blank=True, null=True)),
                ("deleted", models.BooleanField(default=False)),
                ("removed_by_gm", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="characters.character",
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="history.entry",
                    ),
                ),
                (
                    "quotes",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="threads.post",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Roll",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("written", models.TextField()),
                ("player", models.CharField(blank=True, db_index=True, max_length=16)),
                (
                    "character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="characters.character",
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="history.entry",
                    ),
                ),
                (
                    "post",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rolls",
                        to="threads.post",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Thread",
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
                (
                    "key",
                    models.CharField(default=tabletop.db.ids.random_id, max_length=64, unique=True),
                ),
                ("title", models.CharField(max_length=200)),
                ("private", models.BooleanField(default=False)),
                ("readers", models.TextField(blank=True)),
                ("closed", models.BooleanField(default=False)),
                ("pinned", models.BooleanField(default=False)),
                ("deleted", models.BooleanField(default=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="threads",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="chronicle.division",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="post",
            name="thread",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="posts",
                to="threads.thread",
            ),
        ),
        migrations.CreateModel(
            name="Bookmark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.CharField(max_length=16)),
                ("read", models.BigIntegerField(default=0)),
                ("voice", models.CharField(blank=True, max_length=16)),
                (
                    "thread",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bookmarks",
                        to="threads.thread",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Version",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                ("written", models.DateTimeField()),
                (
                    "post",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="versions",
                        to="threads.post",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="post",
            index=models.Index(fields=["thread", "id"], name="threads_pos_thread__6ed723_idx"),
        ),
        migrations.AddConstraint(
            model_name="bookmark",
            constraint=models.UniqueConstraint(
                models.F("thread"), models.F("seat"), name="one_bookmark_each"
            ),
        ),
    ]
