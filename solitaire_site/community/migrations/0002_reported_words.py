import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("community", "0001_initial"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="report",
            name="one_report_each",
        ),
        migrations.AddField(
            model_name="report",
            name="text",
            field=models.TextField(db_default="", verbose_name="reported words"),
        ),
        migrations.AlterField(
            model_name="report",
            name="post",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reports",
                to="community.post",
            ),
        ),
    ]
