"""What works on Linux and fails elsewhere, where mypy's runs for other platforms cannot see it."""

import ast
import io
import re
import sys
from datetime import UTC, datetime

import pytest

from solitaire_site.common import clock
from solitaire_site.hosting.logs import print_anything
from tests.hosted import ROOT

_PLACE_OF_ENCODING = {"read_text": 0, "write_text": 1}


def faults_in(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Constant(str(text)) if re.search("%-[dmHIj]", text):
                yield f"{node.lineno}: Windows has no such date format"
            case ast.Call(ast.Attribute(attr=name) | ast.Name(name), arguments, keywords):
                if name in _PLACE_OF_ENCODING:
                    is_safe = len(arguments) > _PLACE_OF_ENCODING[name]
                else:
                    is_binary = re.search(r"'[rwax]\+?b\+?'|os\.O_", ast.unparse(node))
                    is_safe = name not in ("open", "fdopen") or is_binary
                if not (is_safe or "encoding" in [keyword.arg for keyword in keywords]):
                    yield f"{node.lineno}: on Windows the default encoding is not UTF-8"


def test_the_source_names_its_encodings_and_uses_portable_date_formats():
    sources = [
        p for name in ("game", "solver", "solitaire_site") for p in (ROOT / name).rglob("*.py")
    ]
    assert len(sources) > 100
    assert [f"{path}:{fault}" for path in sources for fault in faults_in(path.read_bytes())] == []


@pytest.mark.parametrize(
    "source", ["(a / b).read_text()", "a.write_text(b)", "open(a, 'w')", "a.open()", "f'{a:%-d}'"]
)
def test_that_check_finds_each_fault(source):
    assert len(list(faults_in(source))) == 1


def test_a_terminal_keeps_its_encoding_and_escapes_the_rest(monkeypatch):
    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    output = io.TextIOWrapper(Terminal(), encoding="latin-1")
    monkeypatch.setattr(sys, "stdout", output)
    print_anything()
    print("é…", end="", flush=True)
    assert output.buffer.getvalue() == b"\xe9\\u2026"


@pytest.mark.parametrize(
    ("ms", "moment"),
    [(-86_400_001, (1969, 12, 30, 23, 59, 59, 999_000)), (64_060_588_800_000, (4000, 1, 1))],
)
def test_moments_outside_the_range_of_windows_are_exact(ms, moment):
    assert clock.moment_of(ms) == datetime(*moment, tzinfo=UTC)
