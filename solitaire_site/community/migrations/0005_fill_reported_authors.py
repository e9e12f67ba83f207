from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def fill(apps: Any, schema_editor: Any) -> None:
    post = apps.get_model("community", "Post").objects.filter(pk=OuterRef("post"))
    apps.get_model("community", "Report").objects.update(author=Subquery(post.values("author")))


class Migration(migrations.Migration):
    dependencies = [("community", "0004_reports_outlive_posts")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
