from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("characters", "0005_share_notes")]

    operations = [
        migrations.AddField("portrait", "uncropped", models.BinaryField(default=b"")),
        migrations.AddField("portrait", "crop", models.JSONField(default=list)),
    ]
