"""Deals and pars in Django's admin: to look at, never to change."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from solitaire_site.daily.models import DailyDeal, DailyVariant

if TYPE_CHECKING:
    DealAdmin = admin.ModelAdmin[DailyDeal]
    VariantInline = admin.StackedInline[DailyVariant, DailyDeal]
else:
    DealAdmin, VariantInline = admin.ModelAdmin, admin.StackedInline


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class DailyVariantInline(ReadOnly, VariantInline):
    model = DailyVariant
    fields = (("par", "best", "grade", "fair_moves"), "par_line", "best_line")

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Stored groups hold the permission under this name."""
        return request.user.has_perm("daily.view_dailytable")


@admin.register(DailyDeal)
class DailyDealAdmin(ReadOnly, DealAdmin):
    list_display = ("date", "draw_1", "draw_3", "three_passes")
    date_hierarchy = "date"
    ordering = ("-date",)
    inlines = (DailyVariantInline,)

    def get_queryset(self, request: HttpRequest) -> QuerySet[DailyDeal]:
        return super().get_queryset(request).prefetch_related("variants")

    def draw_1(self, daily: DailyDeal) -> str:
        return _summary(daily, 1, None)

    def draw_3(self, daily: DailyDeal) -> str:
        return _summary(daily, 3, None)

    @admin.display(description="Draw 3 in three passes")
    def three_passes(self, daily: DailyDeal) -> str:
        return _summary(daily, 3, 3)


def _summary(daily: DailyDeal, draw: int, passes: int | None) -> str:
    variant = next(t for t in daily.variants.all() if (t.draw, t.passes) == (draw, passes))
    return f"par {variant.par}, best {variant.best}, {variant.grade}"
