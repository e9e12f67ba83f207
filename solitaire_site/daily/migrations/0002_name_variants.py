"""DailyTable becomes DailyVariant in the code. No table or column changes."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("daily", "0001_initial")]

    operations = [
        migrations.AlterModelTable("DailyTable", "daily_dailytable"),
        migrations.RenameModel("DailyTable", "DailyVariant"),
        migrations.AlterField(
            "DailyVariant",
            "daily",
            models.ForeignKey("daily.dailydeal", models.CASCADE, related_name="variants"),
        ),
        migrations.AlterModelOptions(
            "DailyVariant",
            {
                "default_permissions": (),
                "ordering": ("id",),
                "permissions": (("view_dailytable", "Can view pars and lines"),),
            },
        ),
    ]
