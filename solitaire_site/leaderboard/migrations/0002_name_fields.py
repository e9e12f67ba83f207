"""Three fields get plain names in the code. No column or index changes."""

from django.db import migrations, models


def _renamed(model: str, old: str, new: str, field: models.Field) -> list:  # type: ignore[type-arg]
    return [migrations.RenameField(model, old, new), migrations.AlterField(model, new, field)]


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RemoveIndex("entry", "board_order"),
                migrations.RemoveConstraint("entry", "one_line_each"),
                migrations.RemoveConstraint("level", "one_row_a_level"),
                *_renamed(
                    "attempt",
                    "trail",
                    "actions",
                    models.BinaryField(default=b"", db_column="trail"),
                ),
                *_renamed(
                    "entry",
                    "board",
                    "leaderboard",
                    models.CharField(max_length=40, db_column="board"),
                ),
                *_renamed(
                    "level",
                    "board",
                    "leaderboard",
                    models.CharField(max_length=40, db_column="board"),
                ),
                migrations.AddIndex(
                    "entry", models.Index(fields=["leaderboard", "key", "id"], name="board_order")
                ),
                migrations.AddConstraint(
                    "entry",
                    models.UniqueConstraint(fields=["player", "leaderboard"], name="one_line_each"),
                ),
                migrations.AddConstraint(
                    "level",
                    models.UniqueConstraint(
                        fields=["leaderboard", "level"], name="one_row_a_level"
                    ),
                ),
            ]
        )
    ]
