"""The cost and size of a guest's move, beside an empty Django view on the same server.

python -m tests.benchmarks.move [--games N] [--language CODE]
"""

import argparse
import socket
import time
from functools import partial
from statistics import mean, median

from tests.benchmarks.serving import harness
from tests.benchmarks.serving.harness import Reply, percentile, request

MOVE = "/solitaire/move"


class Line:
    """One kept-alive connection, which times each round trip in milliseconds."""

    def __init__(self, port, language="en"):
        self.request = partial(request, language=language)
        self._socket = socket.create_connection(("127.0.0.1", port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def ask(self, message):
        began = time.perf_counter()
        self._socket.sendall(message)
        head, _, body = self._socket.recv(1 << 16).partition(b"\r\n\r\n")
        length = harness.body_length(head)
        while len(body) < length:
            body += self._socket.recv(1 << 16)
        return Reply(head, body), 1000 * (time.perf_counter() - began)

    def play(self, sealed, actions):
        reply, ms = self.ask(self.request(MOVE, sealed, actions))
        sealed, attributes = reply.table()
        assert "data-refused" not in attributes, attributes
        return sealed, ms, len(reply.body)

    def open(self, page):
        return self.ask(self.request(page))[0].table()[0]


def whole_games(line, scripts):
    moves, empties, sizes = [], [], {"move 100": [], "a win": []}
    for script in scripts:
        sealed = line.open(script.page)
        for number, move in enumerate(script.moves, 1):
            sealed, ms, size = line.play(sealed, f"{move}@{number}")
            moves.append(ms)
            empties.append(line.ask(line.request("/empty"))[1])
            if number == len(script.moves):
                sizes["a win"].append(size)  # this one carries the result card too
            elif number == 100:
                sizes["move 100"].append(size)
    return moves, empties, sizes


def long_game(line, script, repeats):
    """The same draws and undos after 20 moves and after 2,000, timed by turns."""
    states = {}
    for length in (20, 2000):
        sealed, draws = line.open(script.page), (["draw"] * 24 + ["redeal"]) * 84
        actions = draws[: length + length // 24]
        for start in range(0, len(actions), 100):
            sealed = line.play(sealed, " ".join(actions[start : start + 100]))[0]
        states[length] = sealed
    times = {(action, length): [] for action in ("draw", "undo") for length in states}
    for _ in range(repeats):
        for (action, length), samples in times.items():
            samples.append(line.play(states[length], action)[1])
    return {key: median(samples) for key, samples in times.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--language", default="en")
    options = parser.parse_args()
    warm_up, *scripts = harness.scripts(options.games + 1)
    with harness.served(workers=1) as server:
        line = Line(server.port, options.language)
        head = line.ask(line.request("/empty"))[0].head.decode().lower()
        assert f"content-language: {options.language.lower()}" in head, "no such language"
        whole_games(line, [warm_up])
        moves, empties, sizes = whole_games(line, scripts)
        late = long_game(line, warm_up, repeats=10 * len(scripts))
    print(f"{len(moves):,} moves of {len(scripts)} won games, round trips on loopback")
    for name, times in (("empty view", empties), ("move", moves)):
        figures = f"median {median(times):.2f} ms, mean {mean(times):.2f} ms"
        print(f"{name:>12}: {figures}, 99th percentile {percentile(times, 0.99):.2f} ms")
    ratios = median(moves) / median(empties), mean(moves) / mean(empties)
    print("{:>12}: {:.1f} by medians, {:.1f} by means (at most 3)".format("ratio", *ratios))
    for name, found in sizes.items():
        print(f"{name:>12}: median {median(found):,.0f} bytes compressed, largest {max(found):,}")
    for action in ("draw", "undo"):
        early_ms, late_ms = late[action, 20], late[action, 2000]
        figures = f"{early_ms:.2f} ms at move 20, {late_ms:.2f} ms at move 2,000"
        print(f"{action:>12}: {figures}, {late_ms / early_ms:.1f} times (at most 3)")


if __name__ == "__main__":
    main()
