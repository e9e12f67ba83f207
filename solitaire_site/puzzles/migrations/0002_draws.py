from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0001_initial")]

    operations = [
        migrations.AddField(
            "storedpuzzle",
            "draw",
            models.PositiveSmallIntegerField(default=3),
            preserve_default=False,
        ),
        migrations.AddField(
            "dailypuzzle",
            "draw",
            models.PositiveSmallIntegerField(default=3),
            preserve_default=False,
        ),
        migrations.RemoveConstraint("dailypuzzle", "one_puzzle_a_place"),
        migrations.AddConstraint(
            "dailypuzzle",
            models.UniqueConstraint(fields=("day", "draw", "place"), name="one_puzzle_a_place"),
        ),
    ]
