from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0002_name_fields"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="options",
            field=models.PositiveSmallIntegerField(null=True),
        ),
    ]
