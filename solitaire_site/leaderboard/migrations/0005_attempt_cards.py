from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0004_result_passes"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="cards",
            field=models.CharField(blank=True, db_default="", default="", max_length=104),
        ),
        migrations.AddField(
            model_name="attempt",
            name="columns_key",
            field=models.CharField(blank=True, db_default="", default="", max_length=16),
        ),
    ]
