import pytest


class SlowConnection:
    """Holds a page's moves back, to be let through by the test."""

    def __init__(self, page):
        self.page, self.held, self.count = page, [], 0
        page.route("**/solitaire/move", self._arrive)
        self.holding = True

    def _arrive(self, route):
        self.count += 1
        self.held.append(route) if self.holding else route.continue_()

    def take(self):
        for _ in range(1000):
            if self.held:
                return self.held.pop(0)
            self.page.wait_for_timeout(10)
        raise AssertionError("No request came.")

    def open(self):
        self.holding = False
        while self.held:
            self.held.pop(0).continue_()


@pytest.fixture
def slow_connection(page):
    return lambda: SlowConnection(page)
