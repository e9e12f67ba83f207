from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0003_attempt_options"),
    ]

    operations = [
        migrations.AddField(
            model_name="result",
            name="passes",
            field=models.PositiveSmallIntegerField(
                blank=True, help_text="Only if chosen.", null=True
            ),
        ),
    ]
