"""The processes that `serve` and `--jobs` start: how they begin, and that none is left behind."""

import json
import os
import signal
import subprocess

import psutil
import pytest

from game import format_deal
from tests.dailies import DEAL
from tests.hosted import Server, Site, Visitor, heed_ctrl_c
from tests.services import is_listening, wait_for
from tests.site.table_client import TableClient

pytestmark = pytest.mark.servers


def wait_until_gone(processes):
    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_for(lambda: all(map(is_gone, processes)), "the children to end")


def test_workers_are_spawned_and_all_listen_once_serve_says_so(first_server):
    assert len(first_server.workers) == 2
    for pid in first_server.workers:
        sockets = psutil.Process(pid).net_connections()
        assert first_server.port in [each.laddr.port for each in sockets if each.status == "LISTEN"]
    assert first_server.log.count("Serving") == 1


@pytest.mark.slow
def test_a_new_worker_keeps_the_servers_names_and_keys_and_ends_with_it(site_in, tmp_path):
    site = site_in(tmp_path)
    with Server(site, 1, arguments=["--host", "127.1"]) as server:
        visitor = Visitor(server.port, Host="127.1")
        table = TableClient(visitor, "/solitaire/random").send("draw")
        (tmp_path / "secret_key").write_text("a key that waits for the restart", "utf-8")
        (first,) = server.workers
        psutil.Process(first).kill()
        wait_for(lambda: not psutil.pid_exists(first), "the worker to end")
        wait_for(lambda: is_listening(server.port), "another worker")
        assert table.send("draw").data["moves"] == "2"
        children = psutil.Process(server.process.pid).children()
        server.process.kill()
        wait_until_gone(children)


@pytest.mark.slow
def test_ctrl_c_stops_the_server_quietly(site_in, tmp_path):
    with Server(site_in(tmp_path), 1, preexec_fn=heed_ctrl_c) as server:
        before, children = server.log, psutil.Process(server.process.pid).children()
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(60) == 0
        wait_until_gone(children)
        assert server.log == before


@pytest.fixture
def busy_jobs(tmp_path):
    """`autoplay` on two jobs, once the first deal is answered."""
    (tmp_path / "deals").write_text(f"{format_deal(DEAL)}\n" * 500, "utf-8")
    (folder := tmp_path / "gone").mkdir()

    def leave_no_folder():
        heed_ctrl_c()
        folder.rmdir()

    command = ("autoplay", tmp_path / "deals", "--draw=3", "--passes=1", "--jobs=2", "--json")
    options = {"cwd": folder, "start_new_session": True, "preexec_fn": leave_no_folder}
    with Site(tmp_path).start(*command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            answer = process.stdout.readline()
            assert answer, process.stderr.read()
            assert json.loads(answer)["deal"] == format_deal(DEAL)
            yield process, psutil.Process(process.pid).children()
        finally:
            process.kill()


def test_ctrl_c_ends_a_commands_jobs_quietly(busy_jobs):
    process, children = busy_jobs
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate(timeout=60)[1], process.returncode) == ("", 130)
    wait_until_gone(children)


@pytest.mark.slow
def test_the_jobs_of_a_killed_command_end_by_themselves(busy_jobs):
    process, children = busy_jobs
    assert len(children) >= 2
    process.kill()
    wait_until_gone(children)


@pytest.mark.slow
def test_puzzles_are_mined_by_several_jobs(tmp_path):
    printed = Site(tmp_path).run("mine_puzzles", "--count=1", "--jobs=2", "--json")
    assert json.loads(printed)["code"]
