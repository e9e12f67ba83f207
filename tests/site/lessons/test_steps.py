"""The lessons are right: their lines are legal, and the fair player agrees with them."""

import pytest

from game.seen import seen_in
from solitaire_site.lessons.path import FIRST, LESSONS, lesson_for
from solver import fair
from solver.coach.habits import Habit, habit_of
from solver.coach.judgements import AS_GOOD, MISTAKE
from solver.coach.plays import covering_cards, first_play, simple_plays, until_news
from tests.solver.coach.every_order import prove
from tests.solver.coach.samples import cards_named

# Well past what a review calls a mistake, so that a later fair player will still agree.
LEAD = 3 * MISTAKE


def each_step(lessons):
    steps = [
        pytest.param(lesson, step, id=f"{lesson.slug}-{number}")
        for lesson in lessons
        for number, step in enumerate(lesson.steps, 1)
    ]
    return pytest.mark.parametrize(("lesson", "step"), steps)


def costly_lines(step):
    """A draw loses nothing where every card comes round again. Its answer only points back."""
    is_free = step.position.draw == 1 and not step.position.passes
    return [line for line in step.wrong if line[-1].card or not is_free]


def habit_in(step):
    """On a table that only looks stuck, the slip is to give up, which is the empty line."""
    position, seen = step.position, seen_in(step.position)
    better = first_play(position, seen, step.right[0])
    return habit_of(position, seen, next(iter(costly_lines(step)), ()), better)


@each_step(LESSONS)
def test_every_line_can_be_played_and_has_one_answer(lesson, step):
    lines = [*step.right, *step.wrong]
    for line in lines:
        step.position.play_line(line)
        assert [other for other in lines if other[: len(line)] == line] == [line]
    assert step.right or step is FIRST.steps[-1]


def test_the_first_lesson_asks_for_the_only_useful_move_once_that_matters():
    _, _, _, kings, stock, foundations, _ = FIRST.steps
    for step in (kings, stock, foundations):
        position = step.position
        for move in step.right[0]:
            useful = {line[-1] for line in simple_plays(position, seen_in(position))}
            assert useful == ({move} if move.card else set())
            position = position.play(move)


def chance_after(position, line):
    seen = seen_in(position)
    return fair.chance_after(fair.Knowledge.of(position, seen), until_news(position, seen, line))


@each_step(LESSONS[1:])
def test_the_taught_play_is_the_best_and_each_wrong_one_is_far_worse(lesson, step):
    taught = step.right[0]
    best = fair.chance(fair.Knowledge.of(step.position, seen_in(step.position)))
    assert chance_after(step.position, taught) >= max(best - AS_GOOD, 0.5)
    for wrong in costly_lines(step):
        fork = next(at for at, move in enumerate(wrong) if move != taught[at])
        position = step.position.play_line(taught[:fork])
        assert chance_after(position, taught[fork:]) >= chance_after(position, wrong[fork:]) + LEAD


@each_step(LESSONS[1:])
def test_every_real_choice_has_an_answer_of_its_own(lesson, step):
    taught, lines = step.right[0], (*step.right, *step.wrong)
    for made in range(len(taught)):
        position = step.position.play_line(taught[:made])
        seen, covering = seen_in(position), covering_cards(position)
        choices = [choice.line for choice in fair.choices(fair.Knowledge.of(position, seen))]
        first_moves = {line[0] for line in choices + simple_plays(position, seen)}
        # Once the choice is made, only a move that turns a card is a rival.
        real = {move for move in first_moves if not made or move.card in covering}
        assert real <= {line[made] for line in lines if line[:made] == taught[:made]}


@each_step(LESSONS[1:])
def test_whatever_an_answer_says_cannot_be_done_is_proved_over_every_order(lesson, step):
    for line, answer in step.wrong.items():
        prove(answer, step.position, seen_in(step.position).union(cards_named(answer)), line)


@pytest.mark.parametrize("habit", Habit)
def test_each_habit_has_a_lesson_whose_steps_are_about_it(habit):
    lesson = lesson_for(habit)
    assert habit in lesson.habits
    assert {habit_in(step) for step in lesson.steps} == set(lesson.habits)
