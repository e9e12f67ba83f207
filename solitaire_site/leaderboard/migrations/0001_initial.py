import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Level",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.CharField(max_length=40)),
                ("level", models.IntegerField()),
                ("players", models.IntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("board", "level"), name="one_row_a_level")
                ],
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.CharField(max_length=16, unique=True)),
                ("finished", models.DateTimeField()),
                ("kind", models.CharField(max_length=10)),
                ("day", models.DateField(blank=True, null=True)),
                ("draw", models.PositiveSmallIntegerField()),
                ("rules", models.CharField(max_length=10)),
                ("scoring", models.CharField(max_length=10)),
                ("challenge", models.CharField(max_length=10)),
                ("won", models.BooleanField()),
                ("moves_made", models.PositiveIntegerField(help_text="Undone moves too.")),
                (
                    "ms",
                    models.BigIntegerField(
                        help_text="From the first move to the last, by the server."
                    ),
                ),
                (
                    "score",
                    models.PositiveIntegerField(
                        help_text="Points without combos, on the server’s clock."
                    ),
                ),
                ("par", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "unranked",
                    models.CharField(blank=True, help_text="Empty if it ranks.", max_length=16),
                ),
                ("cards", models.CharField(max_length=104)),
                ("log", models.BinaryField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.CharField(max_length=40)),
                ("key", models.BigIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "result",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="leaderboard.result",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deal_key", models.CharField(max_length=16)),
                ("game_id", models.CharField(max_length=16)),
                ("started_ms", models.BigIntegerField()),
                ("unranked", models.CharField(blank=True, max_length=16)),
                ("is_over", models.BooleanField(default=False)),
                ("trail", models.BinaryField(default=b"")),
                ("batch_start", models.PositiveIntegerField(default=0)),
                ("batch_digest", models.CharField(blank=True, max_length=16)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "deal_key"), name="one_first_attempt")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["player", "id"], name="results_of_a_player"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["board", "key", "id"], name="board_order"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("player", "board"), name="one_line_each"),
        ),
    ]
