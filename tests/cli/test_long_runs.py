"""Real processes that are killed, starved of disk, run side by side, or spread over Dask."""

import os
import resource
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from skytally.store.database import FILE_NAME
from tests.command import command, skytally
from tests.rasters import PLOT, mosaic_pixels, write

WINDOWS = ["--patch-size", "780", "--health", "--weights", "bundled"]


@pytest.fixture(scope="module")
def mosaic(tmp_path_factory):
    """An image of 20 windows, and its boxes from an unbroken local run."""
    folder = tmp_path_factory.mktemp("mosaic")
    path = write(folder / "mosaic.tif", mosaic_pixels(6, 8))
    own_home = {**os.environ, "SKYTALLY_HOME": str(folder)}
    skytally("detect", path, *WINDOWS, "-o", folder / "boxes.csv", env=own_home)
    return path, (folder / "boxes.csv").read_text()


def stored_parts(home):
    try:
        with closing(sqlite3.connect(f"file:{home / FILE_NAME}?mode=ro", uri=True)) as connection:
            return connection.execute("SELECT count(*) FROM parts").fetchone()[0]
    except sqlite3.OperationalError:
        return 0


def wait_for_parts(home, process):
    while stored_parts(home) < 5:
        assert process.poll() is None
        time.sleep(0.005)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_resumes_to_the_same_boxes(mosaic, home, tmp_path, stop):
    arguments = ["detect", mosaic[0], *WINDOWS, "-o", tmp_path / "boxes.csv"]
    with subprocess.Popen(
        command(*arguments), preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        wait_for_parts(home, process)
        process.send_signal(stop)
    assert process.returncode != 0
    assert not list(tmp_path.iterdir())
    assert stored_parts(home) >= 5
    skytally(*arguments)
    assert (tmp_path / "boxes.csv").read_text() == mosaic[1]


def test_a_full_disk_gives_a_message_and_loses_nothing(mosaic, home, tmp_path):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))

    arguments = ["detect", mosaic[0], *WINDOWS, "-o", tmp_path / "boxes.csv"]
    assert "disk space" in skytally(*arguments, status=1, preexec_fn=small_disk).stderr
    assert stored_parts(home) > 0
    skytally(*arguments)
    assert (tmp_path / "boxes.csv").read_text() == mosaic[1]


def test_processes_can_share_a_new_store(tmp_path):
    outputs = [tmp_path / f"{number}.csv" for number in range(3)]
    runs = [subprocess.Popen(command("detect", PLOT, "--health", "-o", out)) for out in outputs]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert len({output.read_text() for output in outputs}) == 1


@pytest.fixture
def cluster(tmp_path):
    from distributed import Client

    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    address, dask = f"tcp://127.0.0.1:{port}", [sys.executable, "-m", "dask"]
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    own_home = {**os.environ, "SKYTALLY_HOME": str(tmp_path / "workers")}
    worker = [*dask, "worker", address, *local, "--nthreads", "1", "--no-nanny"]
    commands = [[*dask, "scheduler", *local, "--port", str(port)], worker, worker]
    processes = [subprocess.Popen(line, env=own_home) for line in commands]
    try:
        with Client(address, timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, processes[1]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_dask_workers_give_the_same_boxes_even_if_one_is_killed(mosaic, cluster, home, tmp_path):
    address, worker = cluster
    spread = ["--scheduler", address, "-o", tmp_path / "boxes.csv"]
    with subprocess.Popen(command("detect", mosaic[0], *WINDOWS, *spread)) as process:
        wait_for_parts(home, process)
        worker.kill()
    assert process.returncode == 0
    assert (tmp_path / "boxes.csv").read_text() == mosaic[1]

    images = [write(tmp_path / f"{n}.tif", mosaic_pixels(2, 1)[:, 99 * n :]) for n in range(3)]
    skytally("detect", *images, *spread)
    own_home = {**os.environ, "SKYTALLY_HOME": str(tmp_path / "local")}
    skytally("detect", *images, "-o", tmp_path / "local.csv", env=own_home)
    assert (tmp_path / "boxes.csv").read_text() == (tmp_path / "local.csv").read_text()
    assert not (tmp_path / "workers" / FILE_NAME).exists()
