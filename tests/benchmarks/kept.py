"""Records of games that are saved as they come, so that a long benchmark can be resumed."""

import json
import random

from game import format_deal, shuffled


def fresh_deals(seed, count):
    """A larger count gives the same deals first."""
    dice = random.Random(seed)
    return [shuffled(dice.randrange) for _ in range(count)]


def records_of(deals, play, folder, name):
    """`play(number, deal)` of each deal, unless an earlier run has kept it in `folder`."""
    file, records = folder and folder / f"{name}.jsonl", {}
    if file and file.exists():
        records = {each["deal"]: each for each in map(json.loads, file.read_text().splitlines())}
    for number, deal in enumerate(deals):
        if (text := format_deal(deal)) not in records:
            records[text] = {"deal": text, **play(number, deal)}
            if file:
                folder.mkdir(parents=True, exist_ok=True)
                with file.open("a") as lines:
                    lines.write(json.dumps(records[text]) + "\n")
    return [records[format_deal(deal)] for deal in deals]
