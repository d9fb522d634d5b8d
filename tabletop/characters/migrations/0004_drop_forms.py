from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("characters", "0003_forms_to_commands")]

    operations = [
        migrations.RemoveField("consentrequest", "action"),
        migrations.RemoveField("consentrequest", "data"),
    ]
