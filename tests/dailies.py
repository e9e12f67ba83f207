"""A real daily deal with its solved lines, for tests that should not wait for the solver."""

from game import count_moves, format_line, parse_deal, parse_line
from solitaire_site.daily.models import DailyDeal, DailyVariant

DEAL = parse_deal(
    "3D4HTC9D5C7CKSAHTDQD9C9HJH6D2S5H7S8C8D6HJS6S8SKC3S2DQCAC"
    "AS2C8H5DTH3HTS7HKD2H9SQH3C5SADKH4D7D4SJCJDQS6C4C"
)
# The par line and the best line, by draw and passes.
_LINES = {
    (1, None): (
        """
        AC-F AH-F draw AS-F draw 2C-F draw draw draw draw draw draw draw draw 2H-F draw draw draw
        3C-2 2D-2 QH-6 draw draw AD-F 2D-F 3C-F 3D-F KC-1 JS-1 7S-4 6D-4 8S-6 5S-4 TD-1 9S-1 8D-1
        2S-F 4H-1 9H-3 KD-2 QC-2 3S-F 6H-6 5H-7 7H-3 6S-3 draw draw 4D-F draw 7D-7 draw 4S-F draw
        draw JD-2 draw draw draw 4C-F redeal draw 8H-5 draw 5D-F draw draw 3H-F 4H-F 5S-F 5H-F
        6D-F 6H-F 6S-F 7S-F 7D-F 7H-F 8D-F 8S-F 9S-F draw TS-F 9C-1 5C-F 8C-3 draw KH-5 draw draw
        QS-5 JH-5 QD-7 9D-F draw 6C-F 7C-F 8H-F 8C-F 9C-F 9H-F TD-F TC-F JS-F JD-F QD-F JC-F TH-F
        JH-F QH-F QC-F QS-F KC-F KS-F KD-F KH-F
        """,
        """
        AC-F AH-F draw AS-F draw 2C-F draw draw draw draw draw draw draw draw draw draw draw 3C-F
        draw draw AD-F 2D-F 3D-F KC-1 5S-3 QH-1 4H-3 JS-1 6D-6 9S-3 2H-F KD-2 QC-2 8D-3 2S-F 3S-F
        7H-5 6S-5 7S-3 8C-6 JH-2 TS-2 3H-F 4H-F QD-7 9D-2 TH-1 draw KH-4 draw 4D-F 5D-F draw draw
        4S-F 5S-F 6S-F 8S-2 6D-F 7D-F 6H-3 5H-F 6H-F 7H-F 8H-F 7S-F 8D-F 8S-F 9S-F 9D-F TD-F 9C-1
        draw draw JD-F draw draw draw 4C-F 5C-F 6C-F 9H-3 7C-F 8C-F 9C-F 9H-F TH-F TS-F JS-F JH-F
        TC-F QD-F QH-F QS-F KS-F JC-F QC-F KC-F KD-F KH-F
        """,
    ),
    (3, None): (
        """
        AC-F AH-F draw draw draw draw draw AD-F 2D-F 3D-F 5S-3 KC-1 3C-2 QH-1 JS-1 7S-4 6D-4 8S-6
        TD-1 9H-3 6H-6 9S-1 draw draw draw redeal draw 8H-1 7C-1 2C-F 3C-F AS-F draw draw KD-6
        QC-6 3S-2 5H-7 8D-5 2S-F 3S-F 7H-3 draw 4D-F 4H-5 KH-2 2H-F draw JC-4 4S-F draw draw
        redeal draw 3H-F 4H-F 5S-F 5H-F 6S-F 6H-F 6D-1 7S-F 7H-F 7C-5 8H-F 8S-F 9S-F 9C-1 8C-3
        JH-6 QD-7 8C-4 9H-F TH-F 5D-F draw draw 4C-F 6D-F 5C-F 6C-F 7C-F 8C-F QS-2 JD-2 7D-F 8D-F
        9C-F 9D-F TD-F TC-F JC-F JD-F JH-F QC-F TS-F JS-F QD-F QH-F QS-F KC-F KS-F KD-F KH-F
        """,
        """
        AC-F AH-F draw draw draw draw draw AD-F 2D-F 3D-F 5S-3 3C-2 QH-6 KC-1 JS-1 6D-6 9S-3 2H-F
        draw 7D-5 4D-F draw JD-7 draw redeal draw 8H-3 7S-3 2C-F 3C-F 8S-6 AS-F draw 3H-F TH-1
        5D-F 5S-5 6D-F 6H-3 7D-F 8D-F 2S-F 4H-F 5H-F draw KD-2 7H-6 TS-7 QC-2 3S-F draw JC-4 4S-F
        5S-F 6S-F draw 4C-F 6H-F 7S-F 9C-1 5C-F 7H-F 8S-F 6C-F 8H-F 9S-F 9H-F 7C-F TS-F 8C-F 9C-F
        TH-F JH-F JS-F QS-F QH-F KH-F QD-1 9D-F TD-F JD-F TC-F JC-F QD-F QC-F KC-F KS-F KD-F
        """,
    ),
    (3, 3): (
        """
        AC-F AH-F draw draw draw draw draw AD-F 2D-F 3D-F 5S-3 KC-1 3C-2 QH-1 JS-1 7S-4 6D-4 TD-1
        8S-6 9H-3 6H-6 9S-1 2H-F 4H-4 KD-2 8D-1 QC-2 draw 7D-3 4D-F draw JD-2 TC-2 draw 4C-5 6C-2
        5H-2 redeal draw 8H-5 2C-F 3C-F AS-F 4C-F 2S-F 3S-F draw 3H-F 4H-F 5H-F draw KH-3 6H-F
        7H-F draw QS-3 JC-4 4S-F 5S-F 6S-F 6D-6 7S-F 7D-7 8S-F 8C-2 JH-3 QD-7 8H-F 8D-5 9S-F 9C-1
        5C-F 6C-F TS-F TH-7 5D-F 6D-F 7C-F 7D-F 8D-F 8C-F 9C-F 9H-F TH-F TC-F JH-F 9D-F TD-F JC-F
        JS-F JD-F QD-F QH-F QC-F QS-F KC-F KS-F KD-F KH-F
        """,
        """
        AC-F AH-F draw draw draw draw draw AD-F 2D-F 3D-F 5S-3 3C-2 QH-6 KC-1 JS-1 6D-6 9S-3 2H-F
        draw 7D-5 4D-F draw JD-7 draw redeal draw 8H-3 2C-F 3C-F AS-F draw 3H-F TH-1 4H-F 5D-F
        draw KD-2 7S-3 8S-6 5S-5 6D-F 7D-F 8D-F 2S-F 7H-6 6H-3 TS-7 5H-F draw JC-4 QC-2 3S-F 4S-F
        5S-F 6S-F draw 4C-F 6H-F 7S-F 9C-1 5C-F 7H-F 8S-F 6C-F 8H-F 9S-F 9H-F 7C-F TS-F 8C-F 9C-F
        TH-F JH-F JS-F QS-F QH-F KH-F QD-1 9D-F TD-F JD-F TC-F JC-F QD-F QC-F KC-F KS-F KD-F
        """,
    ),
}


def par_line(draw=1, passes=None):
    return parse_line(_LINES[draw, passes][0])


def best_line(draw=1, passes=None):
    return parse_line(_LINES[draw, passes][1])


def store_daily(day):
    """Store DEAL as the daily deal of a date, and return the `DailyDeal`."""
    daily = DailyDeal.objects.create(date=day, cards="".join(DEAL))
    for draw, passes in _LINES:
        par, best = par_line(draw, passes), best_line(draw, passes)
        DailyVariant.objects.create(
            daily=daily,
            draw=draw,
            passes=passes,
            par=count_moves(par),
            best=count_moves(best),
            par_line=format_line(par),
            best_line=format_line(best),
            grade="medium",
        )
    return daily
