from operator import attrgetter

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game import Position, goals, options, parse_deal, parse_line, scoring
from game.messages import alternatives, listed
from game.variants import DAILY_VARIANTS, VARIANTS
from solitaire_site.daily.dates import FIRST_DAY
from solitaire_site.guide import figures
from solitaire_site.play.board import board
from solitaire_site.play.speech import clock_face

# A game a few moves old, so that the picture has something in every kind of pile.
_PICTURED = Position.opening(
    parse_deal(
        "3D4HTC9D5C7CKSAHTDQD9C9HJH6D2S5H7S8C8D6HJS6S8SKC3S2DQCAC"
        "AS2C8H5DTH3HTS7HKD2H9SQH3C5SADKH4D7D4SJCJDQS6C4C"
    )
).play_line(parse_line("AC-F AH-F draw AS-F draw 2C-F draw"))


@require_safe
def rules_page(request: HttpRequest) -> HttpResponse:
    limited = sorted((one for one in VARIANTS if one.passes), key=attrgetter("draw", "passes"))
    context = {
        "board": board(_PICTURED),
        "first_day": FIRST_DAY,
        "rule_books": list(figures.RULE_BOOKS),
        "allowances": figures.allowances(),
        "limited_variants": alternatives(variant.name for variant in limited),
        "daily_variants": listed(variant.name for variant in DAILY_VARIANTS),
        "move_points": figures.move_points(),
        "bonuses": figures.bonuses(),
        "vegas": figures.vegas(),
        "scoring": scoring,
        "combo_seconds": scoring.COMBO_WINDOW_MS / 1000,
        "combo_whole_seconds": scoring.COMBO_WINDOW_MS // 1000,  # a plural form needs one
        "example_time": clock_face(figures.EXAMPLE_SECONDS),
        "quick_minutes": goals.QUICK_WIN_MINUTES,
        "speed_run": {draw: clock_face(s) for draw, s in options.SPEED_RUN_SECONDS.items()},
    }
    return render(request, "guide/rules.html", context)
