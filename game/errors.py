"""What the rules refuse. Every message is a sentence that can be shown to a player."""


class GameError(ValueError):
    """Anything that the rules refuse."""


class MalformedCard(GameError):
    """Text that names no card."""


class MalformedDeal(GameError):
    """Text that is not 52 different cards."""


class MalformedMove(GameError):
    """Text that is not a move on any table."""


class IllegalMove(GameError):
    """A well-formed move or action that this game does not allow now."""
