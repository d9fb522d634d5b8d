from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("history", "0003_sentences_to_events")]

    operations = [migrations.RemoveField("entry", "text")]
