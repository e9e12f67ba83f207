"""Deals and pars in Django's admin: to look at, never to change."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from game.variants import DAILY_VARIANTS, Variant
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


def _column(variant: Variant) -> Callable[[DailyDeal], str]:
    @admin.display(description=variant.name)
    def summary(daily: DailyDeal) -> str:
        stored = next(each for each in daily.variants.all() if each.variant == variant)
        return f"par {stored.par}, best {stored.best}, {stored.grade}"

    return summary


@admin.register(DailyDeal)
class DailyDealAdmin(ReadOnly, DealAdmin):
    list_display = ("date", *map(_column, DAILY_VARIANTS))
    date_hierarchy = "date"
    ordering = ("-date",)
    inlines = (DailyVariantInline,)

    def get_queryset(self, request: HttpRequest) -> QuerySet[DailyDeal]:
        return super().get_queryset(request).prefetch_related("variants")
