from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def copy_the_words(apps: Any, _: Any) -> None:
    """The words as they stand now are the nearest that is left to those that were reported."""
    posts = apps.get_model("community", "Post").objects.filter(pk=OuterRef("post"))
    apps.get_model("community", "Report").objects.update(text=Subquery(posts.values("text")))


class Migration(migrations.Migration):
    dependencies = [("community", "0002_reported_words")]

    operations = [migrations.RunPython(copy_the_words, migrations.RunPython.noop)]
