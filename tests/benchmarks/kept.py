"""Records of games that are saved as they come, so that a long benchmark can be resumed."""

import json
import random

from game import format_deal, shuffled

REPLAYED = 5  # of the kept games, to see that the player has not changed


def fresh_deals(seed, count):
    """A larger count gives the same deals first."""
    dice = random.Random(seed)
    return [shuffled(dice.randrange) for _ in range(count)]


def records_of(deals, play, folder, name, lasting):
    """`play(number, deal)` of each deal, unless an earlier run has kept it in `folder`.

    `lasting` are the keys of a record that one player always fills alike.
    """
    file = folder and folder / f"{name}.jsonl"
    records, replayed = _read(file), 0
    for number, deal in enumerate(deals):
        kept = records.get(text := format_deal(deal))
        if kept and replayed == REPLAYED:
            continue
        line = json.dumps({"deal": text, **play(number, deal)})
        if kept:
            replayed += 1
            if any(json.loads(line).get(key) != kept.get(key) for key in lasting):
                raise SystemExit(f"{file} holds the games of another player. Delete it.")
            continue
        records[text] = json.loads(line)
        if file:
            folder.mkdir(parents=True, exist_ok=True)
            with file.open("a") as lines:
                lines.write(line + "\n")
    return [records[format_deal(deal)] for deal in deals]


def _read(file):
    if not file or not file.exists():
        return {}
    # A run that was killed may have left half a line.
    whole, end, rest = file.read_text().rpartition("\n")
    if rest:
        file.write_text(whole + end)
    return {each["deal"]: each for each in map(json.loads, whole.splitlines())}
