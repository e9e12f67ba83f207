"""Deals and pars in Django's admin: to look at, never to change."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from solitaire_site.daily.models import DailyDeal, DailyTable

if TYPE_CHECKING:
    DealAdmin = admin.ModelAdmin[DailyDeal]
    TableInline = admin.StackedInline[DailyTable, DailyDeal]
else:
    DealAdmin, TableInline = admin.ModelAdmin, admin.StackedInline


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class DailyTableInline(ReadOnly, TableInline):
    model = DailyTable
    fields = (("par", "best", "grade"), "par_line", "best_line")


@admin.register(DailyDeal)
class DailyDealAdmin(ReadOnly, DealAdmin):
    list_display = ("date", "draw_1", "draw_3", "three_passes")
    date_hierarchy = "date"
    ordering = ("-date",)
    inlines = (DailyTableInline,)

    def get_queryset(self, request: HttpRequest) -> QuerySet[DailyDeal]:
        return super().get_queryset(request).prefetch_related("tables")

    def draw_1(self, daily: DailyDeal) -> str:
        return _summary(daily, 1, None)

    def draw_3(self, daily: DailyDeal) -> str:
        return _summary(daily, 3, None)

    @admin.display(description="Draw 3 in three passes")
    def three_passes(self, daily: DailyDeal) -> str:
        return _summary(daily, 3, 3)


def _summary(daily: DailyDeal, draw: int, passes: int | None) -> str:
    table = next(t for t in daily.tables.all() if (t.draw, t.passes) == (draw, passes))
    return f"par {table.par}, best {table.best}, {table.grade}"
