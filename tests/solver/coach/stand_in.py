import pytest

from game import DECK, parse_line
from solver import fair


@pytest.fixture
def stand_in(monkeypatch):
    """Replace the fair player by a function from a position and its seen cards to chances.

    The function gets a position that looks the same, and gives a chance for each line.
    """

    def install(chances_of):
        def choices(knowledge, **_):
            position = knowledge.filled_with(knowledge.unseen)
            seen = set(DECK).difference(knowledge.unseen)
            listed = chances_of(position, seen).items()
            found = [fair.Choice(_line(line), chance) for line, chance in listed]
            return sorted(found, key=lambda choice: -choice.chance)

        def chance_after(knowledge, line, **_):
            return max((choice.chance for choice in choices(knowledge)), default=0.0)

        monkeypatch.setattr(fair, "choices", choices)
        monkeypatch.setattr("solver.coach.choices.cheap_lines", lambda known, *_: choices(known))
        monkeypatch.setattr(fair, "chance_after", chance_after)

    return install


def _line(line):
    return parse_line(line) if isinstance(line, str) else line
