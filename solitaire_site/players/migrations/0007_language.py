from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0006_summaries"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="language",
            field=models.CharField(db_default="", default="", editable=False, max_length=16),
        ),
    ]
