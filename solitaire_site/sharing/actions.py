"""The table's `link` and `link:replay`: the only way that a game's cards leave its seal."""

from game import IllegalMove, Status
from game.messages import message, plural, sentences
from solitaire_site.common import limits
from solitaire_site.common.problems import is_htmx
from solitaire_site.play.state import Kind
from solitaire_site.play.update import Notice, TableUpdate
from solitaire_site.sharing.links import deal_link, home_seconds, shared_text
from solitaire_site.sharing.replays import replay_url

# Games on other kinds of deal are never ranked, so their players need no warning.
_RANKED_KINDS = (Kind.DAILY, Kind.RANDOM, Kind.WINNABLE)


def give_link(update: TableUpdate, which: str) -> None:
    state, game = update.state, update.game
    is_replay = which == "replay"
    day = state.day if state.kind is Kind.DAILY else None
    if is_replay:
        if not game.ending:
            raise IllegalMove(message("A game has a replay once it is over."))
        title_key = "assisted" if state.assisted else ""
        path = replay_url(game.deal, game.options, game.line, day=day, title_key=title_key)
    else:
        path = deal_link(game.deal, game.options, day)
    link = update.request.build_absolute_uri(path)
    if len(link) > limits.LINK_CHARACTERS:
        raise IllegalMove(
            plural(
                "This game is too long for a replay link: it needs %(count)s character, and a "
                "link holds %(most)s. You can still share the deal.",
                "This game is too long for a replay link: it needs %(count)s characters, and a "
                "link holds %(most)s. You can still share the deal.",
                len(link),
                most=limits.LINK_CHARACTERS,
            )
        )
    update.data |= {"replay": link} if is_replay else {"link": link, "words": shared_text(state)}
    if not is_replay and game.status is Status.WON:
        update.data["home-seconds"] = " ".join(map(str, home_seconds(game)))
    warning = _note_cards_shown(update) if is_replay or day is None else ""
    if not is_htmx(update.request):
        update.tell(Notice(sentences(warning, message("Copy this link: %(link)s", link=link))))
    elif warning:
        update.tell(Notice(warning))


def _note_cards_shown(update: TableUpdate) -> str:
    """Mark a game that can still go on, and return what its player should be told."""
    state, game = update.state, update.game
    # A deal given up untouched can be restarted as if new, so it can go on too.
    if state.link_taken or (game.has_begun and not game.can_go_on):
        return ""
    update.state = state._replace(link_taken=True)
    may_rank = state.kind in _RANKED_KINDS and not game.options.chosen_passes
    if state.player and may_rank and not state.unranked:
        return message("The link shows the hidden cards, so this game will not be ranked.")
    return ""
