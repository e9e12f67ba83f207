"""Drives a stock Firefox over WebDriver BiDi. Playwright needs a patched build of its own."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from websockets.sync.client import connect

_NO_CALLING_HOME = """
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.normandy.enabled", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
"""
# The only errors that Firefox does not tell its driver of.
_LOG_MISSING_FILES = """() => addEventListener("error", ({ target }) => {
    if (target instanceof Element) console.error(target.src ?? target.href);
}, true)"""
_POLL = """(async () => {{
    for (let tries = 0; tries < 1500; tries++) {{
        const value = {0};
        if (value) return JSON.stringify(value);
        // A timer would end with the table, when the next one is dealt.
        await new Promise((wake) => (AbortSignal.timeout(20).onabort = wake));
    }}
    throw new Error("It never came true.");
}})()"""


class Firefox:
    def __init__(self, socket, errors):
        self._socket, self._errors = socket, errors
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._call("script.addPreloadScript", functionDeclaration=_LOG_MISSING_FILES)
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(timeout=60)))["type"] == "event":
            if answer["params"]["level"] == "error":
                self._errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def wait_for(self, expression):
        """The expression's value, as soon as it is truthy."""
        answer = self._call(
            "script.evaluate",
            expression=_POLL.format(expression),
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", (expression, answer["exceptionDetails"]["text"])
        return json.loads(answer["result"]["value"])

    def drag(self, *selectors):
        """Press on the first element and let go on the last. With one element it is a click."""
        first, *rest = map(self._move_to, selectors)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._perform("pointer", [first, down, *rest, up])

    def type(self, keys):
        self._perform("key", [{"type": t, "value": k} for k in keys for t in ("keyDown", "keyUp")])

    def _move_to(self, selector):
        box = self.wait_for(f"document.querySelector({selector!r})?.getBoundingClientRect()")
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 30}

    def _perform(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self._call("input.performActions", context=self._tab, actions=[source])


@contextmanager
def launch_firefox(path, profile, console):
    command = [path, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    Path(profile, "user.js").write_text(_NO_CALLING_HOME)
    variables = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=variables) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "BiDi listening" in line)
            with connect(f"{address}/session", proxy=None) as socket:
                yield Firefox(socket, console.errors)
        finally:
            process.kill()
