"""How the long commands show that they are at work."""

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


def error_console() -> Console:
    return Console(stderr=True, highlight=False, markup=False, soft_wrap=True)


def progress_bar(console: Console, *, may_show: bool) -> Progress:
    """A bar is of no use in a log, and would be drawn over JSON on the same terminal."""
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        disable=not (console.is_terminal and may_show),
        transient=True,
        redirect_stdout=False,
    )
