import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from game import Position, count_moves, format_deal, format_position, parse_deal, parse_line
from tests.site.deal_formats import forms
from tests.solver.test_search import HARD_SEED
from tests.tables import positions_of_a_game, seeded_deal

DEALS = [format_deal(seeded_deal(seed)) for seed in range(6)]
MANAGE = Path(__file__).parents[3] / "manage.py"


@pytest.fixture
def solve(tmp_path, capsys):
    def run(content, *arguments):
        path = tmp_path / "deals.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        call_command("solve", str(path), *arguments)
        return capsys.readouterr().out

    return run


def results(output):
    return [json.loads(line) for line in output.splitlines()]


def test_json_gives_a_line_a_deal_in_order(solve):
    answers = results(solve("\n".join(DEALS), "--draw", "3", "--passes", "3", "--json"))
    assert [answer["deal"] for answer in answers] == DEALS
    assert {answer["verdict"] for answer in answers} == {"winnable", "unwinnable"}
    for answer in answers:
        assert list(answer) == ["deal", "verdict", "line", "moves", "ms", "nodes", "draw", "passes"]
        assert (answer["draw"], answer["passes"]) == (3, 3)
        if answer["verdict"] == "winnable":
            line = parse_line(answer["line"])
            assert Position.opening(parse_deal(answer["deal"]), 3, 3).play_line(line).is_won
            assert answer["moves"] == count_moves(line)
        else:
            assert answer["line"] is answer["moves"] is None


def test_shortest_gives_a_shorter_line(solve):
    (quick,), (short,) = (
        results(solve(DEALS[2], "--json", *more)) for more in ([], ["--shortest"])
    )
    assert short["moves"] < quick["moves"]


@pytest.mark.parametrize("limit", [("--seconds", "0.001"), ("--memory", "1")])
def test_a_deal_that_outlasts_a_limit_is_unknown(solve, limit):
    output = solve(format_deal(seeded_deal(HARD_SEED)), "--draw", "3", *limit)
    assert "Line 1: unknown: the search ran out of time or memory" in output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("is_marked", [False, True])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_is_read_however_it_was_saved(solve, capsys, encoding, is_marked, newline):
    typed = ", ".join(seeded_deal(1)).replace("T", "10").replace("H", "♥").lower()
    lines = ["# my deals", f"{DEALS[0]}  # the first", "", " ;;\t", f'"{typed}"']
    content = ("\ufeff" * is_marked + newline.join(lines)).encode(encoding)
    if is_marked or encoding == "utf-8":
        assert [answer["deal"] for answer in results(solve(content, "--json"))] == DEALS[:2]
    else:
        with pytest.raises(CommandError, match="1 line was"):
            solve(content)
        assert "Save the file as UTF-8" in capsys.readouterr().err


def test_what_json_prints_is_read_again_under_its_rules(solve):
    first = solve(DEALS[2], "--json", "--draw", "3", "--passes", "2")
    assert results(solve(first, "--json"))[0] | {"ms": 0} == results(first)[0] | {"ms": 0}


def test_a_bad_line_is_named_and_the_others_are_solved(solve, capsys):
    lines = [
        DEALS[0].encode(),
        b"",
        DEALS[1][:-2].encode(),
        b"\xff7H",
        b"kpat:\x1b[",
        DEALS[2].encode(),
    ]
    with pytest.raises(CommandError, match="3 lines were not readable"):
        solve(b"\n".join(lines), "--json")
    output, errors = capsys.readouterr()
    assert [answer["deal"] for answer in results(output)] == [DEALS[0], DEALS[2]]
    assert f"Line 3: The deal has 51 of 52 cards. Missing: {DEALS[1][-2:]}" in errors
    assert "Line 4: It has bytes that are not text" in errors
    assert "Line 5: “\\x1b[” is not the number" in errors


def test_a_person_gets_lines_counts_and_a_summary(solve):
    output = solve("# twenty\n" + "\n".join([DEALS[2]] * 20))
    assert "Line 21 [20/20]: winnable in " in output
    assert output.endswith("20 deals: 20 winnable, 0 unwinnable, 0 unknown.\n")


def test_standard_input_is_read_without_a_file(monkeypatch, capsys):
    source = io.BufferedReader(io.BytesIO(DEALS[0].encode()))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(source))
    call_command("solve", "--json")
    assert results(capsys.readouterr().out)[0]["deal"] == DEALS[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere.txt"], "Cannot read nowhere.txt: No such file"),
        (["--draw", "2"], "invalid choice"),
        (["--passes", "0"], "a whole number from 1 up"),
        (["--jobs", "two"], "a whole number from 1 up"),
        (["--seconds", "nan"], "a number above 0"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("solve", *arguments)


def test_two_jobs_answer_as_one_does_and_need_no_data_folder(solve, tmp_path):
    finished = subprocess.run(
        [sys.executable, MANAGE, "solve", "--jobs", "2", "--json"],
        input="\n".join([*DEALS, "7H"]),
        capture_output=True,
        text=True,
        env={**os.environ, "SOLITAIRE_DATA_DIR": str(tmp_path / "data")},
        check=False,
    )
    assert finished.returncode == 1
    assert "Line 7: The deal has 1 of 52 cards" in finished.stderr
    assert not (tmp_path / "data").exists()
    one, two = results(solve("\n".join(DEALS), "--json")), results(finished.stdout)
    assert [answer | {"ms": 0} for answer in two] == [answer | {"ms": 0} for answer in one]


def test_a_position_gets_its_verdict_and_is_not_dealt_again(solve):
    position = positions_of_a_game(1)[20]
    (answer,) = results(solve(forms.klondike_solver(position), "--json"))
    assert (answer["deal"], answer["position"]) == (None, format_position(position))
    assert position.play_line(parse_line(answer["line"])).is_won


def test_a_position_with_unseen_cards_gets_the_fair_players_choices(solve):
    position = positions_of_a_game(0)[4]
    unseen = {*position.stock, *position.column(7).hidden, *position.waste[:-1]}
    text = format_position(position, unseen)
    (answer,) = results(solve(text, "--json"))
    assert (answer["verdict"], answer["line"], answer["position"]) == ("unknown", None, text)
    assert 0 < answer["choices"][-1]["chance"] <= answer["choices"][0]["chance"] < 1
    for choice in answer["choices"]:
        position.play_line(parse_line(choice["line"]))
        assert not any(card.name in choice["words"] for card in unseen)
    assert "% to win, by the cards that were seen" in solve(text)


def test_the_table_that_was_understood_can_be_printed_and_read_again(solve):
    opening = Position.opening(seeded_deal(1), 3)
    by_column = "".join(forms.by_column(opening).split())
    (answer,) = results(solve(by_column, "--order", "columns", "--draw", "3", "--table", "--json"))
    assert answer["deal"] == DEALS[1]
    assert answer["table"] == f"# 52 cards, column by column\n{format_position(opening)}"
    assert results(solve(answer["table"], "--json"))[0]["line"] == answer["line"]
    assert f"  2: ({opening.column(2).hidden[0]}) " in solve(DEALS[1], "--table")


def test_a_links_rules_hold_unless_a_flag_says_otherwise(solve, tmp_path, capsys):
    link = f"https://example.org/solitaire/deal/{DEALS[2]}?draw=3&rules=classic"
    assert "Draw: 3\n  Pass: 1 of 3" in solve(link, "--table")
    assert "Draw: 1\n  Pass: 1 of 5" in solve(link, "--table", "--draw", "1", "--passes", "5")
    call_command("solve", str(tmp_path / "deals.txt"), "--draw", "1")
    assert "Line 1 says draw 3, 3 passes. The flags make it draw 1" in capsys.readouterr().err


def test_a_daily_link_is_refused_with_its_cause(solve, capsys):
    with pytest.raises(CommandError):
        solve("https://example.org/solitaire/2026-10-30")
    assert "Only its site has the cards" in capsys.readouterr().err
