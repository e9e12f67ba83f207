import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from game import format_deal, format_line
from solver.coach.summary import summary
from tests.hosted import ROOT
from tests.solver.coach.scripted import casual, game_of
from tests.tables import seeded_deal


def written(game, **fields):
    return json.dumps({"deal": format_deal(game.deal), "line": format_line(game.line)} | fields)


def review(tmp_path, capsys, lines, *flags, encoding="utf-8"):
    (tmp_path / "games").write_text("\r\n".join(lines), encoding, newline="")
    call_command("review", tmp_path / "games", *flags)
    return capsys.readouterr().out


@pytest.mark.slow
def test_it_gives_the_quick_pass_of_each_game_in_order_with_no_data_folder(tmp_path):
    games = [game_of(casual, seeded_deal(seed), 3, 3) for seed in range(3)]
    run = subprocess.run(
        [
            sys.executable,
            ROOT / "manage.py",
            "review",
            "--draw=3",
            "--passes=3",
            "--json",
            "--jobs=2",
        ],
        input="\n".join(map(written, games)),
        env=os.environ | {"SOLITAIRE_DATA_DIR": str(tmp_path / "unused")},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr, (tmp_path / "unused").exists()) == (0, "", False)
    for game, result in zip(games, map(json.loads, run.stdout.splitlines()), strict=True):
        found = summary(game)
        assert result.pop("ms") > 0
        assert result == {
            "deal": format_deal(game.deal),
            "result": "won" if game.position.is_won else "lost",
            "accuracy": found.accuracy,
            "luck": round(found.luck, 4),
            "adjusted": round(found.adjusted, 4),
            "mistakes": [
                {"move": one.move, "cost": round(one.cost, 4), "habit": one.habit}
                for one in found.mistakes
            ],
        }


def test_without_json_it_sums_up_each_variant_of_a_file_from_windows(tmp_path, capsys):
    game = game_of(casual, seeded_deal(1))
    lines = [written(game, line=""), "", written(game, line=["draw"], draw=3)]
    first, second = review(tmp_path, capsys, lines, encoding="utf-16").split("\n\n")
    assert first.startswith("1 game of draw 1: 0 won, 1 lost.\nSkill: with average luck you would")
    assert second.startswith("1 game of draw 3:")
    for words in (
        "The coach wins",
        "few games say little",
        "Giving up too soon (giving-up): about",
    ):
        assert words in first


def test_a_limit_on_passes_that_the_site_lacks_is_reviewed_too(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("solver.coach.yardsticks._DEALS", 50)
    game = written(game_of(casual, seeded_deal(1)), line="draw " * 8 + "redeal draw")
    text = review(tmp_path, capsys, [game], "--draw", "3", "--passes", "2")
    assert "draw 3, 2 passes" in text
    assert "The coach wins" not in text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"line": None}, 'a "line" of moves'),
        ({"line": [1]}, 'a "line" of moves'),
        ({"line": "draw redeal"}, "Step 2 of its line cannot be played in draw 1. The stock still"),
        ({"line": "draw drow"}, "“drow” is not a move"),
        ({"deal": "7H 7H"}, "7 of hearts"),
    ],
)
def test_a_bad_game_is_named_and_the_others_are_answered(tmp_path, capsys, fields, cause):
    game = game_of(casual, seeded_deal(1))
    with pytest.raises(CommandError, match="1 line was not readable as a game"):
        review(tmp_path, capsys, [written(game, **fields), written(game, line="")], "--json")
    out, errors = capsys.readouterr()
    assert len(out.splitlines()) == 1
    assert errors.startswith("Line 1: ")
    assert cause in errors
