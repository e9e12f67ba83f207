"""What the server makes of records and notes, for the scripts that have to do the same."""

from itertools import product

from game.options import ALL_OPTIONS
from game.variants import variant_of
from solitaire_site.play.knowledge import option_attributes
from solitaire_site.players.fields import NOTE_FIELDS, RECORD_FIELDS, unsound_field
from solitaire_site.players.records import BadRecords, checked
from tests.browser.stats.history import record

_OTHER_VALUES = [
    "", 3, 1.5, None, True, False, [], {}, ["unknown"],
    "2026-02-28", "2026-02-30", "20260228", "1970-01-01", "1969-12-31", "9999-12-31",
    "0123456789abcdef", "0123456789ABCDEF", "0123456789abcdef\n",
    "185198dd94be2", "twins", "1: ?? (2H)\n2: -", "1:\tKS", "1: K♠", "é", "<b>", "x" * 501,
]  # fmt: skip
_NOTE = {
    "code": "185198dd94be2", "theme": "twins", "level": 1170, "at": 1_798_200_000_000,
    "right": True, "cards": "", "due": 0,
}  # fmt: skip


def record_cases():
    sound = record(best=100, zone=-300, passes=1)
    options = (RECORD_FIELDS[name].choices for name in ("draw", "rules"))
    limits = [record(draw=d, rules=r, passes=p) for d, r, p in product(*options, range(5))]
    return {
        "recordFields": list(RECORD_FIELDS),
        "noteFields": list(NOTE_FIELDS),
        "records": [[each, _is_accepted(each)] for each in _varied(sound, RECORD_FIELDS) + limits],
        "notes": [
            [each, not unsound_field(each, NOTE_FIELDS)] for each in _varied(_NOTE, NOTE_FIELDS)
        ],
        "recordedOptions": [_recorded(options) for options in ALL_OPTIONS],
    }


def _varied(sound, fields):
    """With each field in turn left out, and given every value that any field might hold."""
    values = list(_OTHER_VALUES)
    for details in map(vars, fields.values()):
        choices = list(details.get("choices", ()))
        edges = [details[edge] for edge in ("least", "most") if edge in details]
        values += [*choices, choices, choices[:1], choices * 2]
        values += [edge + by for edge in edges for by in (-1, 0, 1)]
    lacking = [{other: sound[other] for other in sound.keys() - {name}} for name in fields]
    return lacking + [sound | {name: value} for name in fields for value in values]


def _is_accepted(offered):
    try:
        return checked([offered]) == [offered]
    except BadRecords:
        return False


def _recorded(options):
    return {
        "attributes": option_attributes(options),
        "passes": options.chosen_passes,
        "name": variant_of(options.draw, options.chosen_passes).name,
        "limitMs": options.time_limit_ms,
    }
