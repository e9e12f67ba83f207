import importlib.util
import os
import sys

import pytest

import solver
from solver import compilation, jit
from solver.kernel import beam, proof

MAIN = """
from solver.jit import compiled
from inlined import number

@compiled
def answer():
    return number()
"""
INLINED = """
from solver.jit import helper

@helper
def number():
    return {}
"""


@pytest.fixture
def sources(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    folder = tmp_path / "sources"
    folder.mkdir()
    (folder / "main.py").write_text(MAIN)
    (folder / "inlined.py").write_text(INLINED.format(1))
    yield folder
    jit.cache_folder.cache_clear()


@pytest.fixture
def start(sources, monkeypatch):
    """Import the sources as a new process would."""

    def import_anew():
        jit.cache_folder.cache_clear()
        for name in ("inlined", "main"):
            spec = importlib.util.spec_from_file_location(name, sources / f"{name}.py")
            module = importlib.util.module_from_spec(spec)
            monkeypatch.setitem(sys.modules, name, module)
            spec.loader.exec_module(module)
        return module.answer

    return import_anew


def test_a_second_start_loads_from_the_cache(start):
    assert start()() == 1
    answer = start()
    assert answer() == 1
    assert answer.stats.cache_hits


def test_a_change_to_a_helper_in_another_file_is_compiled(start, sources):
    assert start()() == 1
    before = (sources / "inlined.py").stat()
    (sources / "inlined.py").write_text(INLINED.format(2))
    os.utime(sources / "inlined.py", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert start()() == 2


def test_the_cache_goes_to_the_users_folder_when_the_package_is_read_only(
    start, sources, tmp_path, monkeypatch
):
    monkeypatch.delenv("NUMBA_CACHE_DIR")
    # Root ignores permissions, but nobody can make a folder inside a file.
    monkeypatch.setattr(jit, "KERNEL", sources / "main.py" / "kernel")
    monkeypatch.setattr(jit, "user_cache_path", lambda *_, **__: tmp_path / "user")
    assert start()() == 1
    assert list((tmp_path / "user").rglob("*.nbc"))


def test_with_nowhere_to_write_it_still_compiles(start, sources, monkeypatch):
    monkeypatch.setattr(jit, "_cache_roots", lambda: [sources / "main.py"])
    assert start()() == 1


def test_is_compiled_tells_a_warm_cache_from_an_empty_one(tmp_path, monkeypatch):
    solver.warm_up()
    assert solver.is_compiled()
    monkeypatch.setattr(compilation, "cache_folder", lambda _: tmp_path)
    assert not solver.is_compiled()


def test_warm_up_leaves_nothing_to_compile():
    for function in (proof.advance, proof.reindex, proof.trace, beam.sweep, beam.trace):
        assert len(function.signatures) == 1
        assert function.targetoptions["nogil"]


def test_only_caches_that_nothing_has_used_for_a_month_are_removed(tmp_path):
    old, recent, foreign = (tmp_path / n for n in (f"kernel-{'a' * 16}", f"kernel-{'b' * 16}", "x"))
    for folder in (old, recent, foreign):
        folder.mkdir()
    for folder in (old, foreign):
        os.utime(folder, (0, 0))
    compilation._remove_unused(tmp_path)
    assert set(tmp_path.iterdir()) == {recent, foreign}
