from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from solitaire_site.leaderboard.entries import enter_afresh, withdraw
from solitaire_site.leaderboard.models import Result
from solitaire_site.players.models import Player


@admin.register(Result)
class ResultAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Staff can read a result or delete it. Nobody can write one."""

    list_display = ("game_id", "player", "finished", "day", "won", "moves_made", "unranked")
    search_fields = ("game_id__exact", "player__username__exact")
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Result) -> None:
        self.delete_queryset(request, Result.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Result]) -> None:
        for player_id in set(queryset.values_list("player", flat=True)):
            with transaction.atomic():
                player = Player.objects.locked(player_id)
                withdraw(player_id)
                queryset.filter(player=player_id).delete()
                if player and not player.is_suspended:
                    enter_afresh(player_id)
