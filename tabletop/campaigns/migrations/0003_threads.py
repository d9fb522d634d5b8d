from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_bin_and_seat_links"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="build_notes",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="campaign",
            name="pitch",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="campaign",
            name="shown_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="campaign",
            name="shown_page",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="member",
            name="own_version",
            field=models.PositiveBigIntegerField(default=0),
        ),
    ]
