"""Each script that fits weights runs, on very little, and writes what the solver can read."""

import re

import numpy as np
import pytest

from solver import weights
from solver.fair import Aim, thrift
from solver.fair import weights as networks
from solver.fair.kernel.search import MOST_NODES, NODE, WORKSPACE
from solver.fair.kernel.state import UNLIMITED
from solver.training import fair_fit, moves_fit, solver_fit
from solver.training.fair_courses import COURSES, network_of
from solver.training.fair_rivals import RIVALS, play_rivals


@pytest.fixture
def run(monkeypatch):
    def run(script, *arguments):
        monkeypatch.setattr("sys.argv", ["fit", *map(str, arguments)])
        script.main()

    shipped = {path: path.read_bytes() for path in (weights.FILE, networks.FILE, thrift.FILE)}
    yield run
    assert all(path.read_bytes() == data for path, data in shipped.items())


def rows_in(path):
    return [line.split("\t") for line in path.read_text().splitlines()]


def test_the_beams_weights_are_fitted_in_the_shipped_form(run, tmp_path):
    output = tmp_path / "weights.tsv"
    run(solver_fit, "--deals", 40, "--width", 100, "--rounds", 1, "--output", output)
    fitted, shipped = rows_in(output), rows_in(weights.FILE)
    assert [row[:2] for row in fitted] == [row[:2] for row in shipped]
    new, old = (np.array([row[2:] for row in rows[1:]], int) for rows in (fitted, shipped))
    assert np.corrcoef(new.ravel(), old.ravel())[0, 1] > 0.2


def test_too_few_deals_are_refused(run, tmp_path):
    with pytest.raises(SystemExit, match="too few positions"):
        run(solver_fit, "--deals", 0, "--output", tmp_path / "weights.tsv")
    assert not list(tmp_path.iterdir())


@pytest.mark.slow  # it compiles the self-play
def test_a_network_learns_and_is_saved_in_the_shipped_form(run, tmp_path, capsys):
    output = tmp_path / "weights.npz"
    run(fair_fit, "--course", "limited_3_win", "--games", 3 * fair_fit.ROUND, "--output", output)
    first, *_, last = (float(line.split()[-1]) for line in capsys.readouterr().out.splitlines())
    assert last < first
    with np.load(output) as fitted, np.load(networks.FILE) as shipped:
        new, old = fitted["limited_3_win"], shipped["limited_3_win"]
    assert (new.shape, new.dtype) == (old.shape, old.dtype)


@pytest.mark.slow
def test_a_course_goes_on_from_the_output_or_else_from_the_shipped_weights(run, tmp_path):
    def fitted(course):
        run(fair_fit, "--course", course, "--games", fair_fit.ROUND, "--output", output)
        return networks.read(output, course)

    output, start = tmp_path / "weights.npz", COURSES["limited_1_cards"].start
    assert abs(fitted("limited_1_cards") - networks.read(networks.FILE, start)).max() < 0.02
    assert abs(fitted(start) - fitted("limited_1_cards")).max() < 0.02


@pytest.mark.slow
def test_rivals_are_ends_of_one_search_and_their_play_outs_share_their_luck():
    works, nodes = np.zeros(1, WORKSPACE), np.zeros(MOST_NODES, NODE)
    sets, tables = np.zeros(2000, RIVALS), np.resize([3, UNLIMITED], (40, 2))
    player = networks.weights_for(3, UNLIMITED, Aim.WIN)
    sets = sets[: play_rivals(works, nodes, player, tables, 1, 0.1, 2, sets, 0)]
    first, second = sets["lessons"][:, 0], sets["lessons"][np.arange(len(sets)), sets["size"] - 1]
    assert len(sets) > 100
    assert set(sets["size"]) == {2, 3, 4, 5}
    assert (first["order"] == second["order"]).all()
    assert (first["state"] != second["state"]).any(axis=1).all()
    assert 0 < (first["target"] - second["target"]).std() < first["target"].std() / 3


@pytest.mark.slow
def test_the_moves_that_are_left_are_learned_and_saved_in_the_shipped_form(run, tmp_path, capsys):
    output = tmp_path / "moves_left.npz"
    run(moves_fit, 3, "--games", 4 * moves_fit.ROUND, "--output", output)
    first, *_, last = map(float, re.findall(r"won in (\S+) moves", capsys.readouterr().out))
    assert last < first - 5
    with np.load(output) as fitted, np.load(thrift.FILE) as shipped:
        new, old = fitted["draw_3"], shipped["draw_3"]
    assert (new.shape, new.dtype) == (old.shape, old.dtype)


def test_every_shipped_network_has_a_course_that_comes_after_its_start():
    names = list(COURSES)
    with np.load(networks.FILE) as shipped:
        assert set(shipped) == set(map(network_of, names))
    for number, course in enumerate(COURSES.values()):
        assert course.start in (None, *names[:number])
