"""Small positions, and a plain search over `game` that decides them."""

import heapq
import itertools

from game import DECK, REDEAL, Column, Position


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


def fewest_moves(position, comebacks=1, allows=lambda position, move: True):
    """Try every legal move that `allows` lets through, shortest lines first. None if nothing wins.

    Each foundation gives back at most `comebacks` of the cards that it holds at the start, or the
    search would rebuild the whole table. Cards that go up later come back freely.
    """
    floor = [height - comebacks for height in position.foundations]
    seen, pending, ties = set(), [(0, 0, 0, position)], itertools.count(-1, -1)
    while pending:
        _, _, moves, position = heapq.heappop(pending)
        if position.is_won:
            return moves
        key = (frozenset(position.columns), position.stock, position.waste, position.redeals_left)
        if key in seen:
            continue
        seen.add(key)
        for move in position.legal_moves():
            if (move.card and move.card.rank <= floor[move.card.suit]) or not allows(
                position, move
            ):
                continue
            after, made = position.play(move), moves + (move != REDEAL)
            heapq.heappush(pending, (made - sum(after.foundations), next(ties), made, after))
    return None


def drawn(position):
    """A position in the form that `position_at` reads, for the message of a failed test."""
    rows = [
        f"{number}: {'[' + ' '.join(hidden) + '] ' if hidden else ''}{' '.join(face_up)}"
        for number, (hidden, face_up) in enumerate(position.columns, 1)
        if face_up
    ]
    rows += [f"{name}: {' '.join(getattr(position, name))}" for name in ("waste", "stock")]
    return "\n".join(rows)
