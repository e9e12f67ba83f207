from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("daily", "0002_name_variants")]

    operations = [
        migrations.AddField(
            "DailyVariant",
            "fair_moves",
            models.PositiveSmallIntegerField(
                null=True, help_text="The fair player’s win. Empty if it was not asked for one."
            ),
        )
    ]
