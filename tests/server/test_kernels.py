"""Kernels are capped, freed and stopped."""

import asyncio
import json
import os
import signal
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest

from rpgrules.publish.server import launcher
from rpgrules.publish.server.pool import Pool
from tests.support.authoring import write_notebook
from tests.support.server import COMMAND, running_server, wait_until
from tests.support.visitor import Visitor


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def settle(server):
    """Wait until no seat is taken and three kernels are warm, and return all kernels."""
    wait_until(lambda: server.health().items() >= {"in_use": 0, "warm": 3}.items(), "the server is idle")
    return server.kernels()


def test_a_closed_socket_ends_the_kernels_process():
    with running_server() as server:
        with Visitor(server) as visitor:
            visitor.open("fall").connect().hello()
            kernels = server.kernels()
            assert server.health()["in_use"] == 1
        wait_until(lambda: any(map(is_gone, kernels)), "the kernel has exited", seconds=30)
        settle(server)
        assert sum(map(is_gone, kernels)) == 1


def test_dead_kernels_are_replaced_and_their_visitor_is_told(public_server, stranger):
    kernels = settle(public_server)
    visitor = stranger().open("fall").connect()
    visitor.hello()
    for kernel in kernels:
        kernel.kill()
    with pytest.raises(ConnectionError):
        while True:
            visitor.receive()
    assert not set(settle(public_server)) & set(kernels)
    assert stranger().open("fall", height=31).connect().hello()["order"]


def test_a_kernel_that_dies_as_it_starts_is_reported(monkeypatch, caplog):
    dead = SimpleNamespace(exitcode=1, kill=lambda: None)
    monkeypatch.setattr(launcher.process, "start_kernel", lambda file: dead)

    async def borrow():
        kind = f"{launcher.__name__}.KernelManager"
        kernels = launcher.Kernels(kernel_manager_class=kind, connection_dir=folder, root_dir=folder)
        pool = Pool(kernels, limit=1, idle_seconds=60)
        client = await pool.borrow().started
        await pool.close()
        return client, pool.healthy

    # The path of a socket must be short, and Playwright may have a loop running in this thread.
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as threads:
        assert threads.submit(asyncio.run, borrow()).result() == (None, False)
    assert "died before it answered" in caplog.text


def test_visitors_past_the_cap_read_all_and_get_seats_in_the_order_that_they_came(small_server):
    settle(small_server)
    with ExitStack() as stack:
        first, second, late, later = (
            stack.enter_context(Visitor(small_server)).read("fall") for _ in range(4)
        )
        for seated in (first, second):
            seated.sit()
        for waiting in (late, later):
            assert waiting.sit().kernel_id is None
        assert "data-blobs" in late.read("fall", height=2).response.text
        first.leave()
        assert later.sit().kernel_id is None
        assert later.sit(if_spare="yes").kernel_id is None
        assert late.sit().connect().hello()["order"]
        second.leave()
        later.sit().leave()


def test_an_idle_page_gives_way_to_a_move_and_an_active_or_an_authors_one_does_not(tmp_path):
    write_notebook(tmp_path / "own.ipynb", ["import ipywidgets\nipywidgets.IntSlider()"])
    with running_server("--max-kernels", 3, "--notebooks", tmp_path) as server, ExitStack() as stack:
        own, active, idle, late = (stack.enter_context(Visitor(server)) for _ in range(4))
        for visitor, page in ((own, "own"), (active, "fall"), (idle, "fall")):
            visitor.open(page).connect()
        late.read("fall")

        def gets_in():
            active.hello()
            assert late.sit(if_spare="yes").kernel_id is None
            time.sleep(0.5)
            return late.sit().kernel_id

        wait_until(gets_in, "there is a seat")
        still = [
            each.http.get(f"{server.root}api/kernels/{each.kernel_id}").ok for each in (own, active, idle)
        ]
        assert still == [True, True, False]


def test_an_idle_kernel_is_freed_and_a_used_one_is_not(small_server):
    settle(small_server)
    with Visitor(small_server) as active, Visitor(small_server) as idle:
        active.open("fall").connect()
        idle.open("fall").connect()

        def one_is_left():
            active.hello()
            time.sleep(0.2)
            return small_server.health()["in_use"] == 1

        wait_until(one_is_left, "the idle kernel is freed")
        assert active.hello()["order"]
        assert idle.http.get(f"{small_server.root}api/kernels/{idle.kernel_id}").status_code == 404


def test_a_visitor_that_never_connects_loses_its_kernel(small_server):
    settle(small_server)
    with Visitor(small_server) as visitor:
        visitor.open("fall")
    assert small_server.health()["in_use"] == 1
    small_server.wait_for_kernels_in_use(0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_stopping_the_server_leaves_no_process(stop, tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    # Tests that run under nohup would pass on its deafness to SIGHUP.
    as_in_a_terminal = {
        "start_new_session": True,
        "preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    }
    with running_server(env=environment, **as_in_a_terminal) as server, Visitor(server) as visitor:
        visitor.open("fall").connect().hello()
        processes = server.descendants()
        assert server.kernels()
        # Ctrl+C reaches the terminal's whole process group.
        (os.killpg if stop == "SIGINT" else os.kill)(server.process.pid, signal.Signals[stop])
        wait_until(lambda: all(map(is_gone, processes)), "every process has exited")
        if stop != "SIGKILL":
            assert server.process.wait(timeout=60) == 0
            assert len(server.log.splitlines()) == 1, server.log
            assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces it")
def test_the_server_runs_where_address_space_is_limited():
    limited = ["sh", "-c", 'ulimit -v 4000000 && exec "$@"', "sh", *COMMAND]
    with running_server(command=limited) as server, Visitor(server) as visitor:
        assert visitor.open("fall").connect().hello()["blobs"]


def test_the_users_jupyter_set_up_does_not_reach_the_server(tmp_path):
    spec = tmp_path / "kernels" / "python3" / "kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text(json.dumps({"argv": ["no-such-python"], "display_name": "Other", "language": "python"}))
    for name in ("voila.py", "ipython_config.py", "profile_default/startup/start.py", "altair.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    folders = dict.fromkeys(("JUPYTER_PATH", "JUPYTER_CONFIG_DIR", "IPYTHONDIR"), str(tmp_path))
    with running_server(cwd=tmp_path, env=os.environ | folders) as server, Visitor(server) as visitor:
        assert visitor.open("fall").connect().hello()["order"]
    assert not (tmp_path / "ran").exists()
