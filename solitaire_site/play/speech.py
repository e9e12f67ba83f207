"""The table and its moves as messages, for screen readers. model/speech.js says the same."""

from collections.abc import Iterable

from game import DRAW, FOUNDATION, REDEAL, Ending, Game, Move, Position, Scoring, card_of
from game.cards import Card
from game.messages import Message, in_context, message, plural, sentences, series
from game.moves import COLUMNS
from game.position import WASTE, Column
from game.steps import last_step
from solitaire_site.common.words import number, spoken
from solitaire_site.play.state import GameState

ENDINGS = {
    Ending.WON: message("You won"),
    Ending.DEAD_END: message("No way forward"),
    Ending.TIME_UP: message("Time is up"),
    Ending.GAVE_UP: message("Game over"),
}
_STOCK_MOVES = {DRAW: in_context("move", "draw"), REDEAL: in_context("move", "redeal")}
_FOUNDATIONS = (
    message("Foundation of clubs"),
    message("Foundation of diamonds"),
    message("Foundation of hearts"),
    message("Foundation of spades"),
)


def clock_face(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def score_face(game: Game, amount: int) -> str:
    """Points or dollars, already in the language of the request."""
    return spoken(money(amount)) if game.options.scoring is Scoring.VEGAS else number(amount)


def money(dollars: float) -> Message:
    if (amount := round(dollars)) < 0:
        # Translators: `amount` is a bare number.
        return message("−$%(amount)s", amount=-amount)
    # Translators: `amount` is a bare number. Put the dollar sign where your language does.
    return message("$%(amount)s", amount=amount)


def against_par(moves: int, par: int) -> Message:
    if moves < par:
        return plural("%(count)s under par", "%(count)s under par", par - moves)
    if moves > par:
        return plural("%(count)s over par", "%(count)s over par", moves - par)
    return message("Exactly par")


def move_name(move: Move, cards: int = 1) -> Message:
    if move.card is None:
        return _STOCK_MOVES[move]
    card = move.card.name
    if move.target == FOUNDATION:
        return message("%(card)s to its foundation", card=card)
    if cards == 1:
        return message("%(card)s to column %(column)s", card=card, column=move.target)
    # Translators: a card moves with the cards that lie on it.
    return plural(
        "%(card)s with %(count)s more to column %(column)s",
        "%(card)s with %(count)s more to column %(column)s",
        cards - 1,
        card=card,
        column=move.target,
    )


def last_move(game: Game) -> str:
    step, position = last_step(game.steps), game.position
    if step.move == DRAW:
        *under, top = position.waste[-step.source :]
        drawn = (
            # Translators: read aloud: the new top card of the waste, and the cards that show under
            # it.
            message("Drew %(card)s, over %(cards)s.", card=top.name, cards=_names(under[::-1]))
            if under
            else message("Drew %(card)s.", card=top.name)
        )
        return drawn if position.stock else sentences(drawn, _full_stop(stock_name(position)))
    if step.move == REDEAL:
        # Translators: read aloud: the waste was turned over to make the stock.
        return sentences(message("Redealt."), _full_stop(stock_name(position)))
    uncovered = ""
    if step.turned:
        # Translators: read aloud: a hidden card was turned face up.
        uncovered = message("Turned %(card)s.", card=position.column(step.source).face_up[0].name)
    elif step.source == WASTE:
        uncovered = _full_stop(waste_name(position, 1))
    elif step.source in COLUMNS and not position.column(step.source).face_up:
        uncovered = message("Column %(column)s is empty.", column=step.source)
    return sentences(_full_stop(_played_name(step.move, position)), uncovered)


def undone(before: Game, after: Game) -> str:
    step = last_step(before.steps)
    # Translators: the place is the name of a move, such as "draw" or "5 of clubs to column 3".
    said = [message("Undone: %(move)s.", move=_played_name(step.move, before.position))]
    if step.turned:
        card = after.column(step.source).hidden[-1]
        said.append(message("%(card)s is face down again.", card=card.name))
    if step.move.card is None:
        said.append(_full_stop(waste_name(after.position, 1)))
    return sentences(*said, _undos_left(after))


def redone(game: Game) -> Message:
    # Translators: the place holds the sentences that announce the move.
    return message("Redone: %(sentences)s", sentences=last_move(game))


def stock_name(position: Position) -> str:
    if position.stock:
        name = plural("Stock: %(count)s card", "Stock: %(count)s cards", len(position.stock))
    elif position.can_redeal and position.passes is None:
        # Translators: read aloud: the stock is empty, and a redeal is possible.
        name = message("Stock: empty, redeal")
    else:
        name = message("Stock: empty")
    left = position.redeals_left
    if left is None:
        return name
    return series([name, plural("%(count)s redeal left", "%(count)s redeals left", left)])


def waste_name(position: Position, shown: int) -> Message:
    if not position.waste:
        return message("Waste: empty")
    *under, top = position.waste[-shown:]
    if under:
        return message("Waste: %(card)s, over %(cards)s", card=top.name, cards=_names(under[::-1]))
    return message("Waste: %(card)s", card=top.name)


def foundation_name(suit: int, rank: int) -> Message:
    foundation = _FOUNDATIONS[suit]
    if not rank:
        # Translators: `foundation` is such as "Foundation of clubs".
        return message("%(foundation)s: empty", foundation=foundation)
    # Translators: `foundation` is such as "Foundation of clubs".
    return message("%(foundation)s: %(card)s", foundation=foundation, card=card_of(rank, suit).name)


def column_name(number: int, column: Column) -> Message:
    if not column.face_up:
        return message("Column %(column)s: empty", column=number)
    cards = _names(column.face_up)
    if not column.hidden:
        return message("Column %(column)s: %(cards)s", column=number, cards=cards)
    return plural(
        "Column %(column)s: %(count)s hidden, %(cards)s",
        "Column %(column)s: %(count)s hidden, %(cards)s",
        len(column.hidden),
        column=number,
        cards=cards,
    )


def whole_table(game: Game) -> str:
    if game.paused:
        return message("The game is paused.")
    position = game.position
    labels = [
        stock_name(position),
        waste_name(position, position.draw),
        *(foundation_name(suit, rank) for suit, rank in enumerate(position.foundations)),
        *(column_name(number, position.column(number)) for number in COLUMNS),
        _moves(game),
    ]
    return sentences(*map(_full_stop, labels), _undos_left(game))


def legal_moves(game: Game) -> Message:
    moves = game.legal_moves()
    if not moves:
        return message("No move is possible.")
    return plural(
        "%(count)s legal move: %(moves)s.",
        "%(count)s legal moves: %(moves)s.",
        len(moves),
        moves=series(map(move_name, moves)),
    )


def result(state: GameState) -> str:
    game = state.game
    assert game.outcome
    minutes, seconds = divmod(game.seconds, 60)
    figures = [
        _moves(game),
        # Translators: an item of a list that is read aloud.
        *([message("par %(par)s", par=state.par)] if state.par else []),
        in_context(
            "length of time",
            "%(minutes)s %(seconds)s",
            minutes=plural("%(count)s minute", "%(count)s minutes", minutes),
            seconds=plural("%(count)s second", "%(count)s seconds", seconds),
        ),
        # Translators: an item of a list that is read aloud. "Score" is a noun.
        message("score %(score)s", score=score_face(game, game.score)),
    ]
    return sentences(_full_stop(ENDINGS[game.outcome]), _full_stop(series(figures)))


def _played_name(move: Move, after: Position) -> Message:
    return move_name(move, len(after.run_from(move.card, move.target)) if move.card else 1)


def _moves(game: Game) -> Message:
    return plural("%(count)s move", "%(count)s moves", game.moves)


def _undos_left(game: Game) -> str:
    left = game.undos_left
    return "" if left is None else plural("%(count)s undo left.", "%(count)s undos left.", left)


def _full_stop(label: str) -> Message:
    return in_context("a label read as a sentence", "%(label)s.", label=label)


def _names(cards: Iterable[Card]) -> str:
    return series([card.name for card in cards])
