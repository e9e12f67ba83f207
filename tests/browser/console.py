"""Watches a browser's console. An error there fails the test, unless the test expects it.

A failed request is named by its cause and its path, and * stands for any text:
`@pytest.mark.console_errors("503 /solitaire/review", "ERR_FAILED /accounts/*")`.
"""

import re
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

OFFLINE = "ERR_INTERNET_DISCONNECTED /*"
SERVER_STOPPED = "ERR_CONNECTION_* /*"
STRANGERS_ANSWER = "htmx: The site did not answer."
TIMED_OUT = "htmx: timeout"

_FAILED_REQUEST = re.compile(r"Failed to load resource: (?:net::|.* status of )(\w+)")
_FROM_HTMX = re.compile(r"htmx: htmx:error: (.*?) (?:\w*Error: |\{)")
# The browser has said the same, with the path.
_ECHO = "htmx: Failed to fetch"


class Console:
    def __init__(self, expected=()):
        self._expected, self.errors = list(expected), []

    def watch(self, context):
        context.on("weberror", lambda event: self.errors.append(event.error.stack))
        context.on("console", self._hear)
        return context

    def _hear(self, message):
        if message.type != "error":
            return
        error = message.text
        if failed := _FAILED_REQUEST.match(error):
            error = f"{failed[1]} {urlsplit(message.location['url']).path}"
        elif said := _FROM_HTMX.match(error):
            error = f"htmx: {said[1]}"
        if not any(fnmatchcase(error, pattern) for pattern in (_ECHO, *self._expected)):
            self.errors.append(error)
