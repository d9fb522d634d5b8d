from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("history", "0005_receipt")]

    operations = [migrations.AddField("entry", "departed", models.JSONField(default=list))]
