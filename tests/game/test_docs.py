import doctest
from pathlib import Path


def test_the_example_in_the_rules_runs():
    rules = Path(__file__).parents[2] / "docs" / "rules.md"
    failed, tried = doctest.testfile(str(rules), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, 5)
