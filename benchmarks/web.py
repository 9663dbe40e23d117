"""How quickly the web app starts, draws 100,000 boxes and answers many visitors; its memory.

    python benchmarks/web.py

Runs the real command and drives it with chromium, which must be on PATH. Exits 1 on a miss.
"""

import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import numpy as np
import psutil
import rasterio
from mosaics import HEIGHT, WIDTH, write_mosaic
from playwright.sync_api import Browser, Page, sync_playwright

sys.path.append(str(Path(__file__).parents[1]))
from tests.web.remote import Visitor

BOXES, VISITORS = 100_000, 10
ARRIVALS, SETTLE_S = 20, 8
COUNT = "How many trees are there?"

Result = tuple[str, float, float]
"""What was measured, its seconds or gigabytes, and its target."""

_FRAMES = "await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame);"
_SLIDE = f"""async (value) => {{
    const [start, slider] = [performance.now(), document.querySelector("[name=score]")];
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
    {_FRAMES}
    return (performance.now() - start) / 1000;
}}"""
_TILES_IN = """() => document.querySelector(".leaflet-tile-loaded") &&
    !document.querySelector(".leaflet-tile:not(.leaflet-tile-loaded), .leaflet-zoom-anim")"""


@contextmanager
def serving(home: Path, *arguments: object) -> Iterator[str]:
    command = [sys.executable, "-m", "skytally", "serve", "--port", "0", *map(str, arguments)]
    settings = {"SKYTALLY_HOME": str(home), "SKYTALLY_WEIGHTS": "bundled", "SKYTALLY_LLM": "none"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | settings, text=True, **pipes) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.send_signal(signal.SIGINT)


def timed(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def start_up(browser: Browser, home: Path) -> Iterator[Result]:
    page, started = browser.new_page(), time.perf_counter()
    with serving(home) as url:
        page.goto(url)
        page.wait_for_selector("body[data-ready] .samples")
        yield "From the command to a usable page", time.perf_counter() - started, 4
        page.close()


def large_map(page: Page, url: str) -> Iterator[Result]:
    def arrive() -> None:
        page.goto(url)
        page.wait_for_function(_TILES_IN)

    def ask() -> None:
        page.get_by_role("button", name=COUNT).click()
        page.get_by_text(f"{BOXES:,} highlighted").wait_for()
        page.evaluate(f"async () => {{ {_FRAMES} }}")

    def zoom() -> None:
        page.get_by_role("button", name="Zoom in").dispatch_event("click")
        page.evaluate(f"async () => {{ {_FRAMES} }}")
        page.wait_for_function(_TILES_IN)

    def pan() -> None:
        page.mouse.move(1100, 500)
        page.mouse.down()
        page.mouse.move(700, 300, steps=4)
        page.mouse.up()
        page.wait_for_function(_TILES_IN)

    yield "First sight of the mosaic, making its tiles", timed(arrive), 10
    yield f"From a question to {BOXES:,} boxes drawn", timed(ask), 3
    slides = [page.evaluate(_SLIDE, value / 100) for value in range(5, 0, -1)]
    yield "Moving the score slider, all boxes in view (median)", statistics.median(slides), 0.5
    yield "Zooming in a step, down to full size (slowest)", max(timed(zoom) for _ in range(4)), 1.5
    yield "Panning at full size (slowest)", max(timed(pan) for _ in range(3)), 1


def crowd(url: str, expected: list[int], mosaic: Path) -> Iterator[Result]:
    def check(visitor: Visitor, strip: int) -> None:
        left, right = (WIDTH * edge // VISITORS for edge in (strip, strip + 1))
        value = visitor.value(f"How many trees are in the box ({left}, 0) to ({right}, {HEIGHT})?")
        if value != expected[strip]:
            sys.exit(f"Visitor {strip} was told {value}, not {expected[strip]}.")

    visitors = [Visitor(url) for _ in range(VISITORS)]
    for visitor in visitors:
        visitor.view()
    with ThreadPoolExecutor(VISITORS) as pool:
        seconds = timed(lambda: list(pool.map(check, visitors, range(VISITORS))))
        yield f"{VISITORS} visitors asking at once, all answered rightly", seconds, 10
        slow = Visitor(url)
        slow.upload("image", mosaic)
        detecting = pool.submit(slow.act, "ask", name=COUNT)
        time.sleep(1)
        seconds = timed(lambda: check(visitors[0], 1))
        if detecting.done():
            sys.exit("The detection ended too soon to show anything.")
        slow.act("stop")
        stopping = timed(detecting.result)
        yield "An answer during another visitor's detection", seconds, 3
        yield "From Stop to the end of that detection", stopping, 3


def memory(home: Path, image: Path) -> Iterator[Result]:
    """Each visitor uploads an image of their own, looks at it, and has its trees counted."""
    held = {}
    with serving(home) as url:
        server = next(p for p in psutil.Process().children() if "serve" in p.cmdline())
        for number in range(1, 2 * ARRIVALS + 1):
            with rasterio.open(image, "r+") as file:  # or stored boxes would be reused
                file.write(np.full((3, 1, 1), number, np.uint8), window=((0, 1), (0, 1)))
            (visitor := Visitor(url)).upload("image", image)
            tiles = visitor.view()["map"]["tiles"]
            for level, place in product((0, 1), range(4)):
                visitor.http.get(f"/_/tiles/{tiles}/{level}/{place}/{place}").raise_for_status()
            visitor.http.get(f"{visitor.ask(COUNT)}/boxes").raise_for_status()
            if number % ARRIVALS == 0:
                time.sleep(SETTLE_S)
                held[number] = server.memory_info().rss / 1e9
    first, second = held.values()
    yield f"GB after {ARRIVALS} visitors with 16 megapixels each", first, 1
    yield f"GB after {2 * ARRIVALS}", second, round(1.1 * first, 2)


def write_boxes(path: Path) -> list[int]:
    """Returns how many are in each visitor's strip."""
    random = np.random.default_rng(0)
    centres = random.integers(20, [WIDTH - 20, HEIGHT - 20], (BOXES, 2)) + 0.5
    half = random.integers(6, 16, (BOXES, 2))
    rows = np.column_stack([centres - half, centres + half, random.uniform(0.1, 1, BOXES)])
    header = "xmin,ymin,xmax,ymax,score,label"
    np.savetxt(path, rows, "%.1f,%.1f,%.1f,%.1f,%.3f,Tree", header=header, comments="")
    edges = [WIDTH * edge // VISITORS for edge in range(VISITORS + 1)]
    return np.histogram(centres[:, 0], edges)[0].tolist()


def measure(folder: Path, browser: Browser) -> Iterator[Result]:
    yield from start_up(browser, folder / "empty")
    mosaic, boxes = write_mosaic(folder / "mosaic.tif", WIDTH, HEIGHT), folder / "boxes.csv"
    expected = write_boxes(boxes)
    with serving(folder / "home", mosaic, "--detections", boxes) as url:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        yield from large_map(page, url)
        page.close()
        yield from crowd(url, expected, mosaic)
    yield from memory(folder / "many", write_mosaic(folder / "16.tif", 4000, 4000))


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("This needs chromium on PATH.")
    missed = 0
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        for name, seconds, target in measure(Path(folder), browser):
            missed += seconds > target
            print(f"{name:<54}{seconds:6.2f}   target {target:g}", flush=True)
    print(f"Targets missed: {missed}")
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
