from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("chronicle", "0003_authors_and_titles"),
    ]

    operations = [
        migrations.AddField(
            model_name="journalpage",
            name="shown_to",
            field=models.TextField(blank=True),
        ),
    ]
