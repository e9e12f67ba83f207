"""The lessons in their order: the rules, and then the habits, the costliest first."""

from typing import NamedTuple

from django.urls import reverse

from game.messages import Message, message
from solitaire_site.lessons import first_game, habits
from solitaire_site.lessons.steps import Step
from solitaire_site.puzzles.themes import THEMES
from solver.coach.habits import Habit


class Lesson(NamedTuple):
    slug: str  # addresses and browsers hold it, so it never changes
    name: Message
    advice: Message
    emblem: tuple[str, str]  # two cards
    steps: tuple[Step, ...]
    habits: tuple[Habit, ...] = ()

    @property
    def url(self) -> str:
        return reverse("lesson", args=[self.slug])


FIRST = Lesson(
    "first-game",
    message("Your first game"),
    message("Never played? Learn the rules by making a few moves."),
    ("AH", "2H"),
    first_game.STEPS,
)


def _about(emblem: tuple[str, str], steps: tuple[Step, ...], *taught: Habit) -> Lesson:
    """The first habit gives the lesson its name and its advice."""
    theme = THEMES[taught[0]]
    return Lesson(taught[0].value, theme.name, theme.advice, emblem, steps, taught)


LESSONS = (
    FIRST,
    _about(("JS", "JC"), habits.TWINS, Habit.TWINS),
    _about(("3C", "3D"), habits.DRAWS, Habit.DRAWS, Habit.PASSING),
    _about(("TS", "9H"), habits.BUILDING, Habit.BUILDING),
    _about(("KS", "KH"), habits.KINGS, Habit.KINGS),
    _about(("9S", "TS"), habits.RAISING, Habit.RAISING),
    _about(("TD", "9C"), habits.GIVING_UP, Habit.GIVING_UP, Habit.TAKING_BACK),
    _about(("JD", "JH"), habits.DIGGING, Habit.DIGGING),
)


def lesson_for(habit: Habit) -> Lesson:
    return next(lesson for lesson in LESSONS if habit in lesson.habits)
