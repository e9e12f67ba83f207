"""Klondike's rules and scoring. No clock, no chance and no I/O: time and shuffles are passed in.

The names below are the public surface; the submodules are not.
"""

from game.cards import DECK, Card, card_of, parse_card
from game.deals import Deal, format_deal, parse_deal, shuffled
from game.errors import (
    GameError,
    IllegalMove,
    MalformedCard,
    MalformedDeal,
    MalformedMove,
    MalformedPosition,
)
from game.history import replay
from game.moves import (
    DRAW,
    FOUNDATION,
    REDEAL,
    Line,
    Move,
    count_moves,
    format_line,
    move_of,
    parse_line,
    parse_move,
)
from game.options import Challenge, Options, Rules, Scoring
from game.play import Ending, Game, Status
from game.position import Column, Position
from game.position_text import format_position, parse_position
from game.taps import best_spot

__all__ = [
    "DECK",
    "DRAW",
    "FOUNDATION",
    "REDEAL",
    "Card",
    "Challenge",
    "Column",
    "Deal",
    "Ending",
    "Game",
    "GameError",
    "IllegalMove",
    "Line",
    "MalformedCard",
    "MalformedDeal",
    "MalformedMove",
    "MalformedPosition",
    "Move",
    "Options",
    "Position",
    "Rules",
    "Scoring",
    "Status",
    "best_spot",
    "card_of",
    "count_moves",
    "format_deal",
    "format_line",
    "format_position",
    "move_of",
    "parse_card",
    "parse_deal",
    "parse_line",
    "parse_move",
    "parse_position",
    "replay",
    "shuffled",
]
