"""The table and its moves in words, for screen readers. model/speech.js says the same."""

from collections.abc import Iterable

from game import DRAW, FOUNDATION, REDEAL, Ending, Game, Move, Position, Scoring, card_of
from game.cards import RANK_NAMES, SUIT_NAMES, Card
from game.moves import COLUMNS
from game.position import WASTE, Column
from game.steps import last_step
from solitaire_site.play.state import GameState

ENDINGS = {
    Ending.WON: "You won",
    Ending.DEAD_END: "No way forward",
    Ending.TIME_UP: "Time is up",
    Ending.GAVE_UP: "You gave up",
}


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def clock_face(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def score_face(game: Game, amount: int) -> str:
    unit = "$" if game.options.scoring is Scoring.VEGAS else ""
    return f"{'−' if amount < 0 else ''}{unit}{abs(amount):,}"


def against_par(moves: int, par: int) -> str:
    if moves == par:
        return "exactly par"
    return f"{abs(moves - par)} {'under' if moves < par else 'over'} par"


def move_name(move: Move, cards: int = 1) -> str:
    if move.card is None:
        return str(move)
    place = "its foundation" if move.target == FOUNDATION else f"column {move.target}"
    return f"{move.card.name}{f' with {cards - 1} more' if cards > 1 else ''} to {place}"


def _played_name(move: Move, after: Position) -> str:
    return move_name(move, len(after.run_from(move.card, move.target)) if move.card else 1)


def last_move(game: Game) -> str:
    step, position = last_step(game.steps), game.position
    if step.move == DRAW:
        *under, top = position.waste[-step.source :]
        drawn = f"Drew {top.name}, over {_names(under[::-1])}." if under else f"Drew {top.name}."
        return drawn if position.stock else f"{drawn} {stock_name(position)}."
    if step.move == REDEAL:
        return f"Redealt. {stock_name(position)}."
    sentence = f"{_played_name(step.move, position)}."
    if step.turned:
        sentence += f" Turned {position.column(step.source).face_up[0].name}."
    elif step.source == WASTE:
        sentence += f" {waste_name(position, 1)}."
    elif step.source in COLUMNS and not position.column(step.source).face_up:
        sentence += f" Column {step.source} is empty."
    return sentence


def undone(before: Game, after: Game) -> str:
    step = last_step(before.steps)
    sentence = f"Undone: {_played_name(step.move, before.position)}."
    if step.turned:
        sentence += f" {after.column(step.source).hidden[-1].name} is face down again."
    if step.move.card is None:
        sentence += f" {waste_name(after.position, 1)}."
    if after.undos_left is not None:
        sentence += f" {counted(after.undos_left, 'undo')} left."
    return sentence


def stock_name(position: Position) -> str:
    name = f"Stock: {counted(len(position.stock), 'card') if position.stock else 'empty'}"
    if position.redeals_left is not None:
        return f"{name}, {counted(position.redeals_left, 'redeal')} left"
    return f"{name}, redeal" if position.can_redeal else name


def waste_name(position: Position, shown: int) -> str:
    if not position.waste:
        return "Waste: empty"
    *under, top = position.waste[-shown:]
    return f"Waste: {top.name}, over {_names(under[::-1])}" if under else f"Waste: {top.name}"


def foundation_name(suit: int, rank: int) -> str:
    return f"Foundation of {SUIT_NAMES[suit]}: {card_of(rank, suit).name if rank else 'empty'}"


def column_name(number: int, column: Column) -> str:
    hidden = f"{len(column.hidden)} hidden, " if column.hidden else ""
    return f"Column {number}: {hidden}{_names(column.face_up) or 'empty'}"


def whole_table(game: Game) -> str:
    if game.paused:
        return "The game is paused."
    position = game.position
    parts = [
        stock_name(position),
        waste_name(position, position.draw),
        *(foundation_name(suit, rank) for suit, rank in enumerate(position.foundations)),
        *(column_name(number, position.column(number)) for number in COLUMNS),
        counted(game.moves, "move"),
    ]
    if game.undos_left is not None:
        parts.append(f"{counted(game.undos_left, 'undo')} left")
    return ". ".join(parts) + "."


def legal_moves(game: Game) -> str:
    moves = game.legal_moves()
    if not moves:
        return "No move is possible."
    return f"{counted(len(moves), 'legal move')}: {'; '.join(map(move_name, moves))}."


def result(state: GameState) -> str:
    game = state.game
    assert game.outcome
    minutes, seconds = divmod(game.seconds, 60)
    par = f", par {state.par}" if state.par else ""
    return (
        f"{ENDINGS[game.outcome]}. {counted(game.moves, 'move')}{par}, "
        f"{counted(minutes, 'minute')} {counted(seconds, 'second')}, "
        f"score {score_face(game, game.score)}."
    )


def _names(cards: Iterable[Card]) -> str:
    return ", ".join([card.name for card in cards])


def card_face(card: Card) -> str:
    """`10♠`. The selector keeps a phone from drawing the suit as an emoji."""
    rank = RANK_NAMES[card.rank - 1]
    return f"{rank if rank.isdigit() else rank[0]}{'♣♦♥♠'[card.suit]}\ufe0e"
