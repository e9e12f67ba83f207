from django.db import migrations, models

import solitaire_site.players.models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="player",
            name="browser_key",
            field=models.CharField(
                db_index=True,
                default=solitaire_site.players.models.new_browser_key,
                editable=False,
                max_length=16,
            ),
        ),
    ]
