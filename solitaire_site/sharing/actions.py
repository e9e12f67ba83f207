"""The table's `link` and `link:replay`: the only way that a game's cards leave its seal."""

from game import IllegalMove
from solitaire_site import limits
from solitaire_site.play.sitting import Kind
from solitaire_site.play.turn import Notice, Turn, handles
from solitaire_site.problems import is_htmx
from solitaire_site.sharing.links import deal_link, shared_text
from solitaire_site.sharing.replays import replay_url

# Games on other kinds of deal are never ranked, so their players need no warning.
_RANKED_KINDS = (Kind.DAILY, Kind.RANDOM, Kind.WINNABLE)


@handles("link")
def _give_link(turn: Turn, which: str) -> None:
    sitting, game = turn.sitting, turn.game
    is_replay = which == "replay"
    day = sitting.day if sitting.kind is Kind.DAILY else None
    if is_replay:
        if not game.ending:
            raise IllegalMove("A game has a replay once it is over.")
        title_key = "assisted" if sitting.assisted else ""
        path = replay_url(game.deal, game.options, game.line, day=day, title_key=title_key)
    else:
        path = deal_link(game.deal, game.options, day)
    link = turn.request.build_absolute_uri(path)
    if len(link) > limits.LINK_CHARACTERS:
        raise IllegalMove(
            f"This game is too long for a replay link: it needs {len(link):,} characters, and a "
            f"link holds {limits.LINK_CHARACTERS:,}. You can still share the deal."
        )
    turn.data |= {"replay": link} if is_replay else {"link": link, "words": shared_text(sitting)}
    warning = _note_cards_shown(turn) if is_replay or day is None else ""
    if not is_htmx(turn.request):
        turn.tell(Notice(f"{warning} Copy this link: {link}".lstrip()))
    elif warning:
        turn.tell(Notice(warning))


def _note_cards_shown(turn: Turn) -> str:
    """Mark a game that can still go on, and return what its player should be told."""
    sitting, game = turn.sitting, turn.game
    # A deal given up untouched can be restarted as if new, so it can go on too.
    if sitting.link_taken or (game.ending and game.has_begun and not game.can_undo):
        return ""
    turn.sitting = sitting._replace(link_taken=True)
    if sitting.player and sitting.kind in _RANKED_KINDS and not sitting.unranked:
        return "The link shows the hidden cards, so this game will not be ranked."
    return ""
