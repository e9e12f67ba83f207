"""Writes static/js/records/schema.js: what the scripts must know of records without a server.

The file is committed, and a test fails while it is stale.
"""

import json
from dataclasses import asdict
from pathlib import Path

from game import Challenge, Options
from game.variants import DRAWS, VARIANTS
from solitaire_site.common import limits
from solitaire_site.players import fields
from solitaire_site.players.fields import Field, OneOf, SomeOf, Whole
from solver.coach.yardsticks import YARDSTICKS

PATH = Path(__file__).parents[2] / "static" / "js" / "records" / "schema.js"
_HEAD = """\
// Written from solitaire_site/players/fields.py and game/. Do not edit. Change those, and run
// `python -m solitaire_site.players.script_schema`.

import { message } from "../lib/words.js";
"""


def schema_script() -> str:
    speed_runs = {draw: Options(draw, challenge=Challenge.SPEED).time_limit_ms for draw in DRAWS}
    variants = [
        f"{{ draw: {each.draw}, passes: {each.passes or 'undefined'}, "
        f"name: message({json.dumps(each.name.source)}) }}"
        for each in VARIANTS
    ]
    yardsticks = {
        f"{draw} {passes or 0} {aim.value}": {"coach": each.coach}
        for (draw, passes, aim), each in YARDSTICKS.items()
    }
    parts = [
        _HEAD,
        _typedef("StoredRecord", fields.RECORD_FIELDS),
        _typedef("Note", fields.NOTE_FIELDS),
        _typedef("SummaryFigures", fields.SUMMARY_FIELDS),
        _typedef("Mistake", fields.MISTAKE_FIELDS),
        _constant("RECORD_FIELDS", _field_list(fields.RECORD_FIELDS)),
        _constant("NOTE_FIELDS", _field_list(fields.NOTE_FIELDS)),
        _constant("SUMMARY_FIELDS", _field_list(fields.SUMMARY_FIELDS)),
        _constant("MISTAKE_FIELDS", _field_list(fields.MISTAKE_FIELDS)),
        _constant("MISTAKES_IN_A_SUMMARY", json.dumps(limits.MISTAKES_IN_A_SUMMARY)),
        _constant("SUMMARIES_IN_A_SYNC", json.dumps(limits.SUMMARIES_IN_A_SYNC)),
        _constant("RESULTS", json.dumps(fields.RESULTS)),
        _constant("GOALS", json.dumps(fields.GOALS)),
        _constant("VARIANTS", _one_a_line(variants)),
        _constant("CHOSEN_PASSES", _one_a_line([json.dumps(c) for c in fields.CHOSEN_PASSES])),
        _constant("SPEED_RUN_MS", json.dumps(speed_runs)),
        _constant("LAST_REVISION", json.dumps(fields.LAST_REVISION)),
        _constant("REVISIONS_IN_AN_ERA", json.dumps(fields.REVISIONS_IN_AN_ERA)),
        _constant("BLANK", json.dumps(fields.BLANK)),
        "/** By draw, limit or 0, and aim. @type {Record<string, Record<string, number>>} */\n"
        + _constant("YARDSTICKS", json.dumps(yardsticks)),
    ]
    return "\n".join(parts)


def _constant(name: str, value: str) -> str:
    return f"// prettier-ignore\nexport const {name} = {value};\n"


def _one_a_line(items: list[str]) -> str:
    return "[\n" + "".join(f"  {item},\n" for item in items) + "]"


def _field_list(listed: dict[str, Field]) -> str:
    def described(name: str, field: Field) -> str:
        details = {key: value for key, value in asdict(field).items() if value is not False}
        return json.dumps({"name": name, "type": type(field).__name__} | details)

    return _one_a_line([described(name, field) for name, field in listed.items()])


def _typedef(name: str, listed: dict[str, Field]) -> str:
    properties = "".join(
        f" * @property {{{_script_type(field)}{' | null' * field.nullable}}} "
        f"{f'[{key}]' if field.optional else key}\n"
        for key, field in listed.items()
    )
    return f"/**\n * @typedef {{object}} {name}\n{properties} */\n"


def _script_type(field: Field) -> str:
    match field:
        case Whole():
            return "number"
        case OneOf():
            return " | ".join(map(json.dumps, field.choices))
        case SomeOf():
            return "string[]"
    return "string"


if __name__ == "__main__":
    PATH.write_text(schema_script(), encoding="utf-8", newline="\n")
