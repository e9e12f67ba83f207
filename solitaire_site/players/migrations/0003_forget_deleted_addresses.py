from typing import Any

from django.db import migrations
from django.db.models import TextField
from django.db.models.functions import Cast


def forget_deleted_addresses(apps: Any, _: Any) -> None:
    addresses = apps.get_model("account", "EmailAddress").objects
    entries = apps.get_model("admin", "LogEntry").objects.filter(content_type__model="emailaddress")
    living = addresses.values(as_text=Cast("pk", TextField()))
    entries.exclude(object_id__in=living).update(object_repr="A deleted address")


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0002_find_by_browser_key"),
        ("account", "0001_initial"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(forget_deleted_addresses, migrations.RunPython.noop)]
