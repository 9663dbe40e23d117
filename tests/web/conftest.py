import csv
import os
import shutil
import socket
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import numpy as np
import pytest

from skytally.detection.bundled import BundledDetector
from skytally.settings import Settings
from skytally.web.hosting import Limits, listen, url_of
from skytally.web.server import Server, build_app
from skytally.web.site import Site
from tests import rasters
from tests.web.browsing import PATIENCE_S, Tab


@pytest.fixture(autouse=True)
def nothing_leaves_the_server(monkeypatch):
    """Any look-up of, or connection to, another machine is refused and fails the test."""
    elsewhere = []

    def watched(real, host_in):
        def call(*arguments, **options):
            if (host := host_in(*arguments)) not in ("127.0.0.1", "localhost", "::1", None):
                elsewhere.append(host)
                raise OSError("tests stay on this machine")
            return real(*arguments, **options)

        return call

    look_up = watched(socket.getaddrinfo, lambda host, *_: host)
    connect = watched(socket.socket.connect, lambda _, to: to[0] if type(to) is tuple else None)
    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr(socket.socket, "connect", connect)
    yield
    assert elsewhere == []


class Served(str):
    """The address of a running server, which can be stopped and started again."""

    @classmethod
    def at(cls, files=None, **limits):
        listener = listen("127.0.0.1", 0, limits := Limits(**limits))
        served = cls(url_of(listener))
        served.limits, served.port = limits, listener.getsockname()[1]
        served.start(files, listener)
        return served

    def start(self, files=None, listener=None):
        self.server = Server(build_app(Site(Settings.load(), self.limits, files)))
        listener = listener or listen("127.0.0.1", self.port, self.limits)
        self.thread = threading.Thread(target=self.server.run, args=([listener],))
        self.thread.start()

    def stop(self):
        self.server.should_exit = True
        self.thread.join()


@pytest.fixture
def serve():
    with ExitStack() as servers:

        def serve(*files, **limits):
            servers.callback((served := Served.at(*files, **limits)).stop)
            return served

        yield serve


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if path is None:
        reason = "The browser tests need chromium on PATH (Debian: apt-get install chromium)."
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def visit(browser, serve):
    """Opens the app as a new visitor. No page may throw, or try to load anything from elsewhere."""
    tabs = []

    def visit(url, beside=None, **options):
        context = beside.page.context if beside else browser.new_context(**options)
        tabs.append(Tab(context.new_page(), url))
        return tabs[-1]

    yield visit
    for tab in tabs:
        tab.page.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def plot(tmp_path):
    """The sample plot as an RGBA GeoTIFF with a clear corner, and people's boxes for it."""
    alpha = np.full((400, 400), 255, np.uint8)
    alpha[:20, :20] = 0
    pixels = np.dstack([rasters.plot_pixels(), alpha])
    image = rasters.write(tmp_path / "OSBS_029.tif", pixels, tags=["red", "green", "blue", "alpha"])
    with rasters.PLOT_LABELS.open() as file:
        rows = list(csv.DictReader(file))
    boxes = np.array([[float(row[k]) for k in ("xmin", "ymin", "xmax", "ymax")] for row in rows])
    x, y = ((boxes[:, :2] + boxes[:, 2:]) / 2).T
    return SimpleNamespace(image=image, labels=rasters.PLOT_LABELS, boxes=boxes, x=x, y=y)


@pytest.fixture
def held_detector(monkeypatch, serve):
    """The real detector, made to wait before each window until the test lets one through."""
    permits, real = threading.Semaphore(0), BundledDetector.detect
    held = SimpleNamespace(allow=permits.release, windows=[], entered=threading.Event())

    def detect(self, windows):
        held.entered.set()
        assert permits.acquire(timeout=PATIENCE_S)
        held.windows.append(len(windows))
        return real(self, windows)

    monkeypatch.setattr(BundledDetector, "detect", detect)
    # One window at a time, so that a test sees the same on any number of cores.
    monkeypatch.setattr("skytally.detection.bundled.stream_count", lambda: 1)
    yield held
    permits.release(10_000)
