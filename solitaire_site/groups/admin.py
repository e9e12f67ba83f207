from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from solitaire_site.groups.models import Group


@admin.register(Group)
class GroupAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Staff can find a group and delete it. They are not shown its invitation."""

    list_display = ("name", "key", "draw", "active")
    fields = (*list_display, "nicknames")
    search_fields = ("name", "key__exact", "invitation__exact")
    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def nicknames(self, group: Group) -> str:
        return ", ".join(group.members.values_list("nickname", flat=True))
