"""What the rules refuse. Every message is a sentence that can be shown to a player."""


class GameError(ValueError):
    """Anything that the rules refuse."""

    @property
    def words(self) -> str:
        """Like `str(error)`, but still a message that can be translated."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class UnknownVariant(GameError):
    """A draw, or a limit on passes, that no game is dealt with."""


class MalformedCard(GameError):
    """Text that names no card."""


class MalformedDeal(GameError):
    """Text that is not 52 different cards."""


class MalformedMove(GameError):
    """Text that is not a move on any table."""


class IllegalMove(GameError):
    """A well-formed move or action that this game does not allow now."""


class MalformedPosition(GameError):
    """Text that is not a position which a game can reach."""

    def __init__(self, message: str, pile: str = "") -> None:
        super().__init__(message)
        self.pile = pile  # where the fault is, if in one pile: 1 to 7, stock, waste or foundations
