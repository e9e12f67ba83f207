"""Runs tests/js/*.test.js under `node --test`, on cases that the Python code has worked out."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.js.cases import all_cases

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def cases_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("js") / "cases.json"
    path.write_text(json.dumps(all_cases()))
    return path


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("*.test.js")))
def test_the_scripts_agree_with_python(name, cases_file):
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Node is not on PATH.")
    run = subprocess.run(
        ["node", "--test", HERE / name],
        env=os.environ | {"CASES": str(cases_file)},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr
