"""The steps of each habit's lesson. A test has the fair player confirm each line."""

from game.messages import Message, message, plural
from solitaire_site.lessons.steps import cards, drew_past, step


def _one_place(place: str, first: str, second: str) -> Message:
    # Translators: `first`, `second` and `place` are cards.
    return message(
        "The %(first)s and the %(second)s both fit on the %(place)s. Which should have it?",
        **cards(place=place, first=first, second=second),
    )


def _left_without_place(card: str) -> Message:
    return message(
        "That fits, but now the %(card)s has no place, and the cards under it stay hidden.",
        **cards(card=card),
    )


def _shallow(card: str, hidden: int) -> Message:
    return plural(
        "That turns one card, but leaves %(count)s card shut in under the %(card)s.",
        "That turns one card, but leaves %(count)s cards shut in under the %(card)s.",
        hidden,
        **cards(card=card),
    )


def _covered(card: str) -> Message:
    return message(
        "That fits, but it covers the %(card)s, which can no longer go home and turn a card.",
        **cards(card=card),
    )


def _home_or_place(card: str, other: str) -> Message:
    return message(
        "The %(card)s can go home, or be a place for the %(other)s. Which is better?",
        **cards(card=card, other=other),
    )


TWINS = (
    step(
        """1: JH / 2: QH / 3: 9S / 4: ?? ?? ?? KD / 5: ?? ?? ?? ?? JC / 6: ?? 9H / 7: ?? ?? KH
        Waste: JS / Foundations: 9C JD 7H 7S""",
        _one_place("QH", "JS", "JC"),
        "JC-2",
        message("Yes. The one from the column turns a card. The one in the waste can wait."),
        {"JS-2": _left_without_place("JC")},
    ),
    step(
        """1: TD / 2: KH / 3: KC / 4: JS / 5: ?? ?? ?? JH / 6: ?? ?? ?? ?? ?? TH / 7: ?? ?? 9H
        Foundations: JC 8D 7H 9S""",
        _one_place("JS", "TD", "TH"),
        "TH-4",
        message("Yes. An empty column is no use until a King needs it. A turned card is."),
        {"TD-4": _left_without_place("TH")},
    ),
)

GIVING_UP = (
    step(
        """1: QS / 2: ?? 8C / 3: QH / 4: ?? TC / 5: ?? ?? ?? QC / 6: ?? ?? ?? ?? TD / 7: ?? ?? TS
        Waste: JS KH QD / Foundations: 6C 7D TH 8S""",
        message("Stuck? Not yet. Tap the empty stock, and go through it once more."),
        "redeal draw JS-3 TD-3",
        message("Yes. A card that had no place last time may have one now."),
        {"redeal draw draw": drew_past("JS")},
    ),
    step(
        """1: JS / 2: ?? KD / 3: TC / 4: ?? ?? ?? KC / 5: ?? ?? ?? ?? TS 9H / 6: ?? KH / 7: ?? 9C
        Foundations: 7C JD 7H 9S""",
        message("Stuck? Not yet. Get the %(card)s home.", **cards(card="TS")),
        "9H-3 TS-F",
        message("Yes. You may move part of a run to free the card beneath."),
    ),
    step(
        """1: QC / 2: ?? QS / 3: ?? ?? TC / 4: JS / 5: ?? KC / 6: ?? ?? ?? ?? ?? 9C / 7: ?? ?? ?? KS
        Foundations: 7C TD 7H 9S""",
        message(
            "Stuck? Not yet. The %(card)s needs a red 10. Look on the foundations.",
            **cards(card="9C"),
        ),
        "TD-4 9C-4",
        message("Yes. The top card of a foundation may come back down."),
    ),
)

DRAWS = (
    step(
        """1: 8H / 2: ?? QS / 3: QH / 4: ?? ?? QC / 5: ?? ?? 8D / 6: ?? ?? ?? ?? ?? TD
        7: ?? ?? 9D / Stock: ?? ?? / Waste: JS / Foundations: TC 6D 6H 8S / Pass: 1 of 1""",
        message("This game has only one pass through the stock. Draw, or play?"),
        "JS-3 TD-3",
        message("Yes. Look at every column before you draw."),
        {
            "draw": message(
                "Now the %(card)s is covered, and it would have made a place for the %(other)s.",
                **cards(card="JS", other="TD"),
            )
        },
    ),
    step(
        """1: JS / 2: ?? KH / 3: KS / 4: ?? ?? JH / 5: ?? 8S / 6: ?? ?? ?? ?? JC / 7: ?? 7S
        Stock: QH KD 9S / Waste: JD KC 9D / Foundations: 9C 8D 8H 5S / Draw: 3 / Pass: 2 of 3""",
        message(
            "In draw 3, only every third card comes up. You need the %(card)s, the fourth, "
            "and have one redeal left. Make it the third, and play it.",
            **cards(card="QH"),
        ),
        "9D-F draw redeal draw QH-3",
        message("Yes. Each card that you take moves the later ones up by one."),
        {
            "draw": message(
                "Then the %(card)s is still the fourth. Take a card that lies before it.",
                **cards(card="QH"),
            )
        },
    ),
    step(
        """1: 9D / 2: ?? QH / 3: - / 4: ?? ?? ?? QD / 5: ?? ?? QC / 6: ?? ?? ?? ?? QS / 7: TH
        Stock: KD TD TC / Waste: 9H 9C / Foundations: 7C 7D 7H TS / Draw: 3 / Pass: 2""",
        message(
            "Draw 3 again. Bring up the %(card)s and play it. Count before you move.",
            **cards(card="KD"),
        ),
        "draw redeal draw KD-3",
        message("Yes. It was third already, so the cards before it had to stay."),
        {
            "9C-7": message(
                "That fits, but now the %(card)s is second, and no draw brings it up.",
                **cards(card="KD"),
            )
        },
    ),
)

BUILDING = (
    step(
        """1: KS / 2: 9S / 3: ?? QC / 4: KC / 5: ?? ?? ?? ?? TS / 6: ?? ?? ?? JS / 7: ?? ?? QS
        Waste: 9H / Foundations: TC 9D 7H 8S""",
        message(
            "The %(card)s in the waste has a place. Play it, or find something better.",
            **cards(card="9H"),
        ),
        "9S-F TS-F",
        message("Yes. A card that fits is not always a card to play."),
        {"9H-5 | 9S-F 9H-5": _covered("TS")},
    ),
    step(
        """1: JC / 2: KS / 3: ?? ?? QS / 4: ?? ?? 9H / 5: JS / 6: ?? QC
        7: ?? ?? ?? ?? ?? (QD) 9C / Waste: QH / Foundations: 8C 9D 7H 9S""",
        message(
            "The %(card)s in the waste has a place. Play it, or find something better.",
            **cards(card="QH"),
        ),
        "9C-F QD-2",
        message("Yes. You kept the place free, and a hidden card turned out to need it."),
        {
            "QH-2": message(
                "That turns nothing, and the other red Queen, still hidden, may need that place."
            ),
            "9C-F QH-2": _left_without_place("QD"),
        },
    ),
)

KINGS = (
    step(
        """1: JC / 2: - / 3: ?? ?? JS / 4: ?? 9H / 5: ?? ?? JH / 6: ?? ?? ?? ?? KH / 7: ?? ?? 9C
        Waste: KS / Foundations: 7C JD 7H 9S""",
        message("One empty column, and two Kings. Which should have it?"),
        "KH-2",
        message("Yes. A King that lies on hidden cards needs the column most."),
        {"KS-2": _left_without_place("KH")},
    ),
    step(
        """1: - / 2: ?? JS / 3: ?? ?? 9H / 4: ?? ?? 9S / 5: QS / 6: ?? ?? ?? ?? ?? QC / 7: ?? ?? JC
        Stock: KH / Waste: KS / Foundations: 9C 9D 7H 7S / Pass: 2""",
        # Translators: `first` and `second` are cards.
        message(
            "The %(first)s is here, and the %(second)s is next in the stock. "
            "Choose the King that helps you turn a card.",
            **cards(first="KS", second="KH"),
        ),
        "draw KH-1 QC-1",
        message("Yes. It was worth waiting for the King that your Queen needed."),
        {"KS-1": _left_without_place("QC")},
    ),
)

DIGGING = (
    step(
        """1: KS / 2: ?? JD / 3: ?? JC / 4: QC / 5: KC / 6: ?? ?? ?? ?? ?? JH / 7: ?? ?? ?? JS
        Foundations: 9C 8D 9H 9S""",
        _one_place("QC", "JD", "JH"),
        "JH-4",
        message("Yes. Both turn a card, but the deeper column has more to give."),
        {"JD-4": _shallow("JH", 5)},
    ),
    step(
        """1: QD / 2: ?? TH / 3: ?? QC JH TS / 4: KH / 5: ?? ?? ?? ?? QS JD / 6: ?? TD
        7: ?? ?? ?? QH / Foundations: 8C 8D 8H 8S""",
        _one_place("KH", "QC", "QS"),
        "QS-4",
        message("Yes. Count the hidden cards, not the length of the run."),
        {"QC-4": _shallow("QS", 4)},
    ),
)

RAISING = (
    step(
        """1: 9C / 2: KS / 3: ?? ?? QC / 4: KC / 5: ?? ?? ?? QS / 6: ?? ?? ?? ?? 9H / 7: ?? JC
        Waste: 8C / Foundations: 6C TD 8H TS""",
        _home_or_place("9H", "8C"),
        "9H-F",
        message("Yes. It went home before it was covered, and that turned a card."),
        {"8C-6": _covered("9H")},
    ),
    step(
        """1: QS / 2: TS / 3: ?? ?? QC / 4: ?? QH / 5: ?? ?? ?? ?? 9D / 6: ?? ?? 8D / 7: ?? QD
        Foundations: TC 6D TH 9S""",
        _home_or_place("TS", "9D"),
        "9D-2",
        message("Yes. This time it is the place that turns a card."),
        {
            "TS-F": message(
                "Now the %(other)s has no place, and the %(card)s has none to come back to.",
                **cards(card="TS", other="9D"),
            )
        },
    ),
)
