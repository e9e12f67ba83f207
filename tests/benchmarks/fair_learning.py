"""The compiled loops of `fair_fit`: games of self-play, and the gradient of the network."""

import numba
import numpy as np

from solver.fair.kernel.features import CARD_ROWS, TABLE_ROWS, TALON_ROWS, describe
from solver.fair.kernel.lanes import (
    WIDTH,
    add,
    load,
    multiply,
    repeat,
    store,
    total,
    where_positive,
)
from solver.fair.kernel.moves import list_moves, play
from solver.fair.kernel.network import (
    JOINED,
    LADDER_LAYER,
    LAST,
    LAST_LAYER,
    OUTPUT,
    POOLED,
    POOLS,
    POOLS_OUT,
    SUIT_LAYER,
    SUITS,
    chance_of,
    log_odds,
)
from solver.fair.kernel.sampling import show, shuffle
from solver.fair.kernel.search import NO_NODE, WON, search
from solver.fair.kernel.state import COLUMNS, NOTHING, TALON, UNSEEN, State, read, with_lid
from solver.fair.kernel.talon import survey
from solver.jit import helper, routine
from solver.kernel.masks import ALL, mix

MARGIN = 0.1
TRACE = 0.6  # the λ of TD(λ)
STRAY = 0.06  # how often a random move is made, so that poor positions are learned too
LONGEST_GAME = 128  # searches
MOST_LESSONS = 1024  # from one game


@routine
def _opening(work, draw, redeals, seed):
    shuffle(work, np.int64(ALL), seed)
    work.setting.draw = draw
    work.setting.order[:] = UNSEEN
    work.setting.face_down[:] = UNSEEN
    shown = lids = 0
    for column in range(COLUMNS):
        card = np.int64(work.pool[column])
        shown |= 1 << card
        lids = with_lid(lids, column, card, column)
    return State(shown, shown, 0, lids, (1 << TALON) - 1, 0, redeals, NOTHING)


@routine
def _random_move(work, state, seed):
    reach = survey(work.setting, state, work.row)
    moves = list_moves(state, reach, work.row, work.moves)
    return play(work.setting, state, reach, work.moves[seed % moves])


@numba.njit(error_model="numpy")
def self_play(works, nodes, weights, tables, seed, budget, lessons, targets, written):
    """Play a game on each of `tables`, and write its states and their targets into a ring.

    Gives the number of lessons written so far, and of games won.
    """
    work, wins = works[0], 0
    best_chances, end_chances = np.zeros(LONGEST_GAME + 1), np.zeros(LONGEST_GAME + 1)
    strayed = np.zeros(LONGEST_GAME + 1, np.bool_)
    steps, is_end = np.zeros(MOST_LESSONS, np.int64), np.zeros(MOST_LESSONS, np.bool_)
    for game in range(len(tables)):
        state = _opening(work, tables[game, 0], tables[game, 1], seed + game)
        dealt, size, first = np.int64(COLUMNS), np.int64(52), written
        for step in range(LONGEST_GAME):
            state, dealt = show(work, state, dealt, size)
            best = search(work, nodes, weights, state, budget, MARGIN)
            best_chances[step] = 0 if best == NO_NODE else chance_of(nodes[best].odds)
            end_chances[step] = best_chances[step]
            dice = mix(seed + game, 100 + step)
            strayed[step] = best > 0 and dice % 1000 < STRAY * 1000
            if strayed[step]:
                state = _random_move(work, state, dice // 1000)
                if state.awaited == NOTHING:
                    best = search(work, nodes, weights, state, budget, MARGIN)
                    end_chances[step] = 0 if best == NO_NODE else chance_of(nodes[best].odds)
                else:
                    best = 0
                    for field in range(len(state)):
                        nodes[0].state[field] = state[field]
                    nodes[0].odds = 0
            is_over = best == NO_NODE or nodes[best].odds == WON
            node = max(best, 0)
            while node != NO_NODE:
                # Of the states on the way to an end, which are much alike, half are enough.
                if (node == best) != is_over or (node != best and mix(dice, node) & 1) or best < 0:
                    describe(lessons[written % len(lessons)], work.setting, read(nodes[node].state))
                    steps[written - first], is_end[written - first] = step, node == best
                    written += 1
                node = nodes[node].parent
            if is_over:
                wins += best != NO_NODE
                break
            state = read(nodes[best].state)
        # A step's surprise is how much better than its end's chance the rest of the game went.
        lesson, end_target = written - first - 1, end_chances[step]
        for back in range(step, -1, -1):
            surprise = TRACE * (end_target - end_chances[back])
            while lesson >= 0 and steps[lesson] == back:
                target = end_target if is_end[lesson] else end_chances[back] + surprise
                targets[(first + lesson) % len(lessons)] = target
                lesson -= 1
            end_target = best_chances[back] + (0 if strayed[back] else surprise)
    return written, wins


@helper
def _accumulate(gradient, row, lanes):
    store(gradient, row, add(load(gradient, row), lanes))


@routine
def _through_layer(weights, gradient, layer, activations, errors, source, output, error):
    """Back through one layer, which leaves the error of its input in `errors[source]`."""
    error = where_positive(error, load(activations, output))
    _accumulate(gradient, layer + WIDTH, error)
    for lane in range(WIDTH):
        _accumulate(gradient, layer + lane, multiply(repeat(activations[source, lane]), error))
        errors[source, lane] = total(multiply(load(weights, layer + lane), error))


@numba.njit(error_model="numpy", _nrt=False)
def add_gradient(weights, gradient, activations, errors, lessons, targets, chosen):
    """Of the cross entropy on the chosen lessons. Gives their squared error."""
    squares = 0.0
    for index in chosen:
        lesson = lessons[index]
        miss = chance_of(log_odds(weights, lesson, activations)) - targets[index]
        squares += miss * miss
        _accumulate(gradient, OUTPUT, multiply(repeat(miss), load(activations, LAST)))
        error = multiply(repeat(miss), load(weights, OUTPUT))
        _through_layer(weights, gradient, LAST_LAYER, activations, errors, JOINED, LAST, error)
        error = load(errors, JOINED)
        for row in range(TABLE_ROWS):
            _accumulate(gradient, lesson.table_rows[row], error)
        for pool in range(POOLS):
            layer = SUIT_LAYER if pool < SUITS else LADDER_LAYER
            source, output = POOLED + pool, POOLS_OUT + pool
            _through_layer(weights, gradient, layer, activations, errors, source, output, error)
        for card in range(52):
            if lesson.cards >> card & 1:
                suit, ladder = (card ^ card >> 1 & 2) & 3, SUITS + (card >> 1 & 1)
                error = add(load(errors, POOLED + suit), load(errors, POOLED + ladder))
                error = where_positive(error, load(activations, card))
                for row in range(CARD_ROWS + TALON_ROWS * (lesson.ordered >> card & 1)):
                    _accumulate(gradient, lesson.card_rows[card, row], error)
    return squares


@numba.njit(error_model="numpy")
def adam_step(weights, gradient, momentum, variance, rate, decay):
    """On flat arrays. It clears the gradient."""
    rate, keep = np.float32(rate), np.float32(1 - rate * decay)
    for index in range(len(weights)):
        # The tiny constant keeps unused weights clear of denormal numbers, which are slow.
        slope = gradient[index] + np.float32(1e-12)
        momentum[index] += np.float32(0.1) * (slope - momentum[index])
        variance[index] += np.float32(0.002) * (slope * slope - variance[index])
        step = momentum[index] / (np.sqrt(variance[index]) + np.float32(1e-3))
        weights[index] = weights[index] * keep - rate * step
        gradient[index] = 0
