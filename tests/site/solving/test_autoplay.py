import json
import os
import subprocess
import sys

from game import Position, count_moves, format_deal, parse_line
from tests.hosted import ROOT
from tests.tables import seeded_deal


def test_it_plays_each_deal_in_order_with_no_data_folder_and_reports_a_bad_line(tmp_path):
    deals = [seeded_deal(seed) for seed in range(6)]
    run = subprocess.run(
        [
            sys.executable,
            ROOT / "manage.py",
            "autoplay",
            "--draw",
            "3",
            "--passes",
            "3",
            "--json",
            "--jobs",
            "2",
        ],
        input="\n".join([*map(format_deal, deals), "7H 7H"]),
        env=os.environ | {"SOLITAIRE_DATA_DIR": str(tmp_path / "unused")},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, "Line 7: " in run.stderr) == (1, True)
    assert not (tmp_path / "unused").exists()
    for deal, result in zip(deals, map(json.loads, run.stdout.splitlines()), strict=True):
        line = parse_line(result["line"])
        assert list(result) == [
            "deal",
            "result",
            "line",
            "moves",
            "ms",
            "chances",
            "draw",
            "passes",
        ]
        assert (result["deal"], result["moves"]) == (format_deal(deal), count_moves(line))
        assert Position.opening(deal, 3, 3).play_line(line).is_won == (result["result"] == "won")
        assert len(result["chances"]) == len(line)
        assert all(0 <= chance <= 1 for chance in result["chances"])
