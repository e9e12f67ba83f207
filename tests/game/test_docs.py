import doctest
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("page", "examples"), [("rules.md", 6), ("words.md", 3), ("positions.md", 4)]
)
def test_the_examples_in_the_manual_run(page, examples):
    path = Path(__file__).parents[2] / "docs" / page
    assert doctest.testfile(str(path), module_relative=False, encoding="utf-8") == (0, examples)
