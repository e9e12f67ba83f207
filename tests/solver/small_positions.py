"""Small positions, and a plain search over `game` that decides them."""

from game import DECK, Column, Position
from game.moves import FOUNDATION


def small_position(chance, size, talon_size, draw, redeals):
    """About `size` cards off the foundations, in few and deep piles so that many are lost."""
    heights = [13] * 4
    appetite = [chance.randint(2, 5) for _ in heights]
    for suit in chance.choices(range(4), appetite, k=size):
        heights[suit] = max(heights[suit] - 1, 0)
    cards = [card for card in DECK if card.rank > heights[card.suit]]
    chance.shuffle(cards)
    talon, cards = tuple(cards[:talon_size]), cards[talon_size:]
    columns = [Column()] * 7
    for number in range(min(chance.choice((1, 2, 3, 4, 5, 6, 7, 7)), len(cards))):
        run = [cards.pop()]
        while chance.random() < 0.3 and (fit := [c for c in cards if c.can_lie_on(run[-1])]):
            run.append(fit[0])
            cards.remove(fit[0])
        columns[number] = Column((), tuple(run))
        if not cards:
            break
    used = [number for number, column in enumerate(columns) if column.face_up]
    for card in sorted(cards, key=lambda card: -card.rank + 6 * chance.random()):
        number = min(chance.choices(used, k=2))
        columns[number] = Column((card, *columns[number].hidden), columns[number].face_up)
    cursor = chance.randint(0, len(talon))
    passes = None if redeals is None else 3
    pass_number = 1 if redeals is None else 3 - redeals
    return Position(
        tuple(columns), tuple(heights), talon[cursor:], talon[:cursor], draw, passes, pass_number
    )


def can_be_won(position, comebacks=2):
    """Try every legal move. To keep it finite in practice, each foundation gives back at most
    `comebacks` of the cards that it holds at the start; later cards come back freely."""
    floor = [height - comebacks for height in position.foundations]
    seen, pending = set(), [position]
    while pending:
        position = pending.pop()
        if position.is_won:
            return True
        for move in reversed(position.legal_moves()):
            if move.card and move.target != FOUNDATION and move.card.rank <= floor[move.card.suit]:
                continue
            after = position.play(move)
            key = (frozenset(after.columns), after.stock, after.waste, after.redeals_left)
            if key not in seen:
                seen.add(key)
                pending.append(after)
    return False
