"""Why a game does not rank. The keys are stored, in rows and in sealed games."""

from enum import StrEnum


class Unranked(StrEnum):
    GUEST = "guest"
    CHOSEN = "chosen"
    PRACTICE = "practice"
    RESTARTED = "restarted"
    NOT_FIRST = "not-first"
    PLAYED_TWICE = "played-twice"
    DAY_OVER = "day-over"
    ASSISTED = "assisted"
    LINK_TAKEN = "link-taken"
    WENT_BACK = "went-back"
    SUSPENDED = "suspended"
    DELETED = "deleted"
    UNVERIFIED = "unverified"


_BECAUSE = {
    Unranked.GUEST: "it was dealt before you signed in",
    Unranked.CHOSEN: "the deal was chosen or pasted, not dealt by the site",
    Unranked.PRACTICE: "it is practice",
    Unranked.RESTARTED: "the deal was restarted",
    Unranked.NOT_FIRST: "only your first attempt at these cards ranks",
    Unranked.PLAYED_TWICE: "these cards were played in another game meanwhile",
    Unranked.DAY_OVER: "this date is over everywhere",
    Unranked.ASSISTED: "the coach helped with these cards",
    Unranked.LINK_TAKEN: "the deal’s link was taken before the end",
    Unranked.WENT_BACK: "play went on from an older copy of the game",
    Unranked.SUSPENDED: "your account is suspended",
    Unranked.DELETED: "the account it was dealt to is deleted",
    Unranked.UNVERIFIED: "its moves could not be replayed",
}


def why_unranked(key: str) -> str:
    # A server that is not yet upgraded may meet a key from a later release.
    return f"Unranked: {_BECAUSE[Unranked(key)]}." if key in _BECAUSE else "Unranked."
