import json
import os
import subprocess
import sys

from django.core.management import call_command

from game import Position, count_moves, format_deal, parse_line
from solver.fair import Aim, autoplay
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


def test_vegas_is_played_for_cards_and_told_in_dollars(tmp_path, capsys):
    deal, file = seeded_deal(4), tmp_path / "deal.txt"
    file.write_text(format_deal(deal))
    played = autoplay(deal, 1, 1, aim=Aim.CARDS)
    assert played.line != autoplay(deal, 1, 1).line
    cards, dollars = played.cards_home, 5 * played.cards_home - 52
    call_command("autoplay", file, "--passes", "1", "--scoring", "vegas", "--json")
    result = json.loads(capsys.readouterr().out)
    assert parse_line(result["line"]) == played.line
    assert (result["cards"], result["dollars"]) == (cards, dollars)
    call_command("autoplay", file, "--passes", "1", "--scoring", "vegas")
    assert f"{cards} home, {dollars:+}" in capsys.readouterr().out.replace("$", "")
