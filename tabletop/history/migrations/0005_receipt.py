from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("history", "0004_drop_sentences")]

    operations = [
        migrations.CreateModel(
            "Receipt",
            [
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("taken", models.BigIntegerField()),
            ],
        ),
    ]
