from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="deleted",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="campaign",
            name="departed",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="member",
            name="seat_link",
            field=models.CharField(blank=True, db_index=True, max_length=16),
        ),
    ]
