"""Kernels are capped, freed and stopped."""

import json
import os
import signal
import sys
import time

import psutil
import pytest

from tests.support.server import running_server, wait_until
from tests.support.visitor import Visitor


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def settle(server):
    """Wait until only the warm kernels are left, and return those."""
    wait_until(
        lambda: (health := server.health())["in_use"] == 0 and health["warm"] == len(server.kernels()) == 3,
        "only three warm kernels are left",
    )
    return server.kernels()


def test_a_closed_socket_ends_the_kernels_process(public_server):
    oldest, *others = settle(public_server)
    with Visitor(public_server) as visitor:
        visitor.open("fall").connect().hello()
        assert public_server.health()["in_use"] == 1
    wait_until(lambda: is_gone(oldest), "the kernel has exited", seconds=30)
    assert not any(map(is_gone, others))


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
    assert stranger().open("fall").connect().hello()["done"]


def test_visitors_past_the_cap_get_the_rule_and_a_busy_notice(small_server):
    settle(small_server)
    with Visitor(small_server) as first, Visitor(small_server) as second, Visitor(small_server) as late:
        first.open("fall").connect()
        second.open("explosion").connect()
        first.hello()
        busy = late.open("fall").response
        assert (busy.status_code, busy.headers["Retry-After"], late.kernel_id) == (503, "30", None)
        assert "The table is full" in busy.text
        assert "Tålighet" in busy.text
        assert late.open("index").response.status_code == 200
        first.leave()
        assert late.open("fall").connect().hello()["done"]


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
        assert active.hello()["done"]
        assert idle.http.get(f"{small_server.root}api/kernels/{idle.kernel_id}").status_code == 404


def test_a_visitor_that_never_connects_loses_its_kernel(small_server):
    settle(small_server)
    assert small_server.get("voila/render/fall.ipynb").status_code == 200
    assert small_server.health()["in_use"] == 1
    small_server.wait_for_kernels_in_use(0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_stopping_the_server_leaves_no_process(stop, tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with running_server(env=environment, start_new_session=True) as server, Visitor(server) as visitor:
        visitor.open("fall").connect().hello()
        processes = server.descendants()
        assert server.kernels()
        # Ctrl+C reaches the terminal's whole process group.
        (os.killpg if stop == "SIGINT" else os.kill)(server.process.pid, signal.Signals[stop])
        wait_until(lambda: all(map(is_gone, processes)), "every process has exited")
        if stop != "SIGKILL":
            assert server.process.wait(timeout=60) == 0
            assert len(server.log.splitlines()) == 1, server.log
            assert not list(tmp_path.glob("rpgrules-*"))


def test_the_users_jupyter_set_up_does_not_reach_the_server(tmp_path):
    spec = tmp_path / "kernels" / "python3" / "kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text(json.dumps({"argv": ["no-such-python"], "display_name": "Other", "language": "python"}))
    for name in ("voila.py", "ipython_config.py", "profile_default/startup/start.py", "altair.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    folders = dict.fromkeys(("JUPYTER_PATH", "JUPYTER_CONFIG_DIR", "IPYTHONDIR"), str(tmp_path))
    with running_server(cwd=tmp_path, env=os.environ | folders) as server, Visitor(server) as visitor:
        assert visitor.open("fall").connect().hello()["done"]
    assert not (tmp_path / "ran").exists()
