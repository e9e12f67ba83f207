from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0004_bookmarks"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="reset_at",
            field=models.BigIntegerField(db_default=0, default=0, editable=False),
        ),
    ]
