"""Local processes and a real Dask cluster, with workers killed under them."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import dask
import pytest
from distributed import Client, LocalCluster

from marcopolo.workers import WorkersError, open_workers
from marcopolo.workers import cluster as cluster_module
from marcopolo.workers.pool import Pool
from tests.lab.commands import arena, refusal, rows, start, wait_for_rows
from tests.lab.tasks import die, die_once, inverse


@pytest.fixture
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    impatient = dask.config.set({"distributed.comm.timeouts.connect": "8s"})  # with a killed worker
    with impatient, LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        yield cluster


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_and_errors_come_in_order(jobs):
    with open_workers(jobs) as workers:
        results = workers.map(inverse, [1, 2, 4, 0, 5])
        assert [next(results) for _ in range(3)] == [1, 0.5, 0.25]
        with pytest.raises(ZeroDivisionError):
            next(results)


def test_tasks_are_drawn_only_as_they_are_needed():
    tasks = iter(range(1, 10**9))
    with open_workers(2) as workers:
        next(workers.map(inverse, tasks, ahead=3))
    assert next(tasks) == 4


def test_a_task_outlives_its_process_but_not_for_ever(tmp_path):
    with open_workers(2) as workers:
        assert list(workers.map(die_once, [tmp_path / "mark"])) == ["mark"]
        with pytest.raises(WorkersError, match="died 3 times"):
            list(workers.map(die, [7]))


def test_the_most_urgent_borrower_is_served_first_and_one_may_leave_the_queue():
    with closing(Pool(1)) as pool:
        first = pool.borrow()
        child = first.result()
        late, gone, soon, next_soon = (pool.borrow(priority) for priority in (2, 0, 1, 1))
        pool.give_back(gone)
        for ending, served in ((first, soon), (soon, next_soon), (next_soon, late)):
            assert not served.done()
            pool.give_back(ending)
            assert served.result(0) is child
        unserved = pool.borrow()
    assert unserved.cancelled()
    assert not child.is_alive


@pytest.mark.parametrize(("stop", "jobs"), [("SIGINT", 2), ("SIGTERM", 1), ("SIGKILL", 2)])
def test_no_process_outlives_its_command(stop, jobs):
    with start(f"arena my_bots:StuckInC random --games 2 --jobs {jobs} --timeout 1000") as process:
        while not Path("stuck").exists():
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(getattr(signal, stop))
        # The bot and the program that it started share these pipes, so this waits for their end too.
        _, messages = process.communicate(timeout=60)
    assert "Traceback" not in messages
    assert process.returncode == (-9 if stop == "SIGKILL" else 130)


def test_a_pool_keeps_within_the_limit_on_open_files():
    code = "from marcopolo.workers.pool import Pool; print(Pool(500).size)"
    for limit, size in (("-Sn 256", 500), ("-n 256", 104)):
        line = ["sh", "-c", f'ulimit {limit}; exec "$@"', "sh", sys.executable, "-c", code]
        assert int(subprocess.check_output(line)) == size


def test_an_arena_on_a_cluster_survives_a_killed_worker(cluster):
    match, games = "random my_bots:First", 200
    with Client(cluster) as client:
        victim = min(client.run(os.getpid).values())
    line = f"arena {match} --games {games} --out cluster.csv --scheduler {cluster.scheduler_address}"
    with start(line) as process:
        wait_for_rows("cluster.csv", 4, process)
        os.kill(victim, signal.SIGKILL)
        assert len(rows("cluster.csv")) < 2 * games
        _, messages = process.communicate(timeout=300)
    assert process.returncode == 0, messages
    arena(f"{match} --games {games} --out local.csv")
    assert Path("cluster.csv").read_bytes() == Path("local.csv").read_bytes()


def test_losing_the_scheduler_is_one_line_and_keeps_the_games(cluster):
    line = f"arena random random --games 1000000 --out games.csv --scheduler {cluster.scheduler_address}"
    with start(line) as process:
        wait_for_rows("games.csv", 4, process)
        cluster.close()
        _, messages = process.communicate(timeout=120)
    assert process.returncode == 2
    assert "Traceback" not in messages
    assert "lost the Dask scheduler" in messages
    games = len(rows("games.csv")) // 2 + 1
    assert arena(f"random random --games {games} --out games.csv")["games"] == games


def test_a_scheduler_that_is_not_there_is_one_line(monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        assert f"cannot reach a Dask scheduler at {address}" in refusal(
            f"arena random random --scheduler {address}"
        )
