"""Games of self-play for `fair_fit`, and the lessons that they give."""

import numba
import numpy as np

from solver.fair.kernel.moves import list_moves, play
from solver.fair.kernel.network import chance_of
from solver.fair.kernel.sampling import show, shuffle
from solver.fair.kernel.search import NO_NODE, WON, search
from solver.fair.kernel.state import (
    COLUMNS,
    FIELDS,
    NOTHING,
    TALON,
    UNSEEN,
    Array,
    Record,
    State,
    banked,
    read,
    with_lid,
    write,
)
from solver.fair.kernel.talon import survey
from solver.jit import helper
from solver.kernel.masks import ALL, mix

BUDGET = 80  # states for each search
STRAY = 0.04  # how often a random move is made, so that poor positions are learned too
LONGEST_GAME = 128  # searches
# A lesson has enough of a setting to be described.
LESSON = np.dtype(
    [
        ("state", np.int64, FIELDS),
        ("order", np.uint8, TALON),
        ("draw", np.int16),
        ("counts_cards", np.bool_),
        ("target", np.float32),
    ],
    align=True,
)
# One search of a game, and the end that was played.
STEP = np.dtype(
    [
        ("best_chance", np.float64),
        ("end_chance", np.float64),  # another only if a random move came first
        ("strayed", np.bool_),
        ("has_end_lesson", np.bool_),
        ("first_lesson", np.int64),
        ("after_lessons", np.int64),
    ],
    align=True,
)


@helper
def opening(work: Record, draw: int, redeals: int, seed: int) -> State:
    shuffle(work, int(np.int64(ALL)), seed)
    work.setting.draw = draw
    work.setting.order[:] = UNSEEN
    work.setting.face_down[:] = UNSEEN
    shown = lids = 0
    for column in range(COLUMNS):
        card = int(np.int64(work.pool[column]))
        shown |= 1 << card
        lids = with_lid(lids, column, card, column)
    return State(shown, shown, 0, lids, (1 << TALON) - 1, 0, redeals, NOTHING)


@helper
def note(lesson: Record, setting: Record, state: State) -> None:
    write(lesson.state, state)
    lesson.draw, lesson.counts_cards = setting.draw, setting.counts_cards
    for slot in range(TALON):
        lesson.order[slot] = setting.order[slot]


@helper
def _random_move(work: Record, state: State, seed: int) -> State:
    reach = survey(work.setting, state, work.row)
    moves = list_moves(state, reach, work.row, work.moves)
    return play(work.setting, state, reach, work.moves[seed % moves])


@helper
def _chance_at(work: Record, nodes: Array, best: int) -> float:
    return (
        banked(work.setting, read(nodes[0].state))
        if best == NO_NODE
        else chance_of(nodes[best].odds)
    )


@helper
def _take_step(
    work: Record, nodes: Array, weights: Array, state: State, margin: float, dice: int, step: Record
) -> int:
    """Search, now and then after a random move. Gives the node to play to, or NO_NODE."""
    best = search(work, nodes, weights, state, BUDGET, margin)
    step.best_chance = step.end_chance = _chance_at(work, nodes, best)
    step.strayed = best > 0 and dice % 1000 < STRAY * 1000
    if step.strayed:
        state = _random_move(work, state, dice // 1000)
        if state.awaited != NOTHING:
            write(nodes[0].state, state)
            nodes[0].odds = 0
            return 0
        best = search(work, nodes, weights, state, BUDGET, margin)
        step.end_chance = _chance_at(work, nodes, best)
    return best


@helper
def _set_targets(steps: Array, last: int, trace: float, lessons: Array) -> None:
    end_target = steps[last].end_chance
    for number in range(last, -1, -1):
        step = steps[number]
        # How much better than expected the rest of the game went.
        surprise = trace * (end_target - step.end_chance)
        for lesson in range(step.first_lesson, step.after_lessons):
            is_end = step.has_end_lesson and lesson == step.first_lesson
            target = end_target if is_end else step.end_chance + surprise
            lessons[lesson % len(lessons)].target = target
        end_target = step.best_chance + (0 if step.strayed else surprise)


@numba.njit(error_model="numpy")
def self_play(
    works: Array,
    nodes: Array,
    weights: Array,
    tables: Array,
    seed: int,
    margin: float,
    trace: float,
    lessons: Array,
    written: int,
) -> tuple[int, float]:
    """Play a game on each of `tables`, and write its states and their targets into a ring.

    Gives the number of lessons written so far, and the sum of the results.
    """
    work, results, steps = works[0], 0.0, np.zeros(LONGEST_GAME, STEP)
    for game in range(len(tables)):
        state, dealt = opening(work, tables[game, 0], tables[game, 1], seed + game), COLUMNS
        for number in range(LONGEST_GAME):
            step, dice = steps[number], mix(seed + game, 100 + number)
            state, dealt = show(work, state, dealt)
            best = _take_step(work, nodes, weights, state, margin, dice, step)
            is_over = best == NO_NODE or nodes[best].odds == WON
            step.first_lesson, step.has_end_lesson = written, not is_over
            node = max(best, 0)
            while node != NO_NODE:
                # Of the states on the way to an end, which are much alike, half are enough.
                if (node == best) != is_over or (node != best and mix(dice, node) & 1):
                    note(lessons[written % len(lessons)], work.setting, read(nodes[node].state))
                    written += 1
                node = nodes[node].parent
            step.after_lessons = written
            if is_over:
                results += step.end_chance
                break
            state = read(nodes[best].state)
        _set_targets(steps, number, trace, lessons)
    return written, results
