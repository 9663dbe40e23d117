"""The built wheel, installed without extras in a clean environment outside the checkout."""

import json
import os
import re
import subprocess
import sys
import time
import urllib.request
import venv
from importlib.metadata import distribution, distributions
from pathlib import Path

import anyio
import pytest
from mcp import Client, StdioServerParameters
from packaging.requirements import Requirement

from tests.teaching.flocks import flock, marks

ROOT = Path(__file__).parents[1]


def libraries_of(package):
    """The installed packages that it declares without extras, and all that those declare."""
    found, unread = {}, [(package, "")]
    for parent, extra in unread:
        for needed in map(Requirement, parent.requires or ()):
            if needed.marker is None or needed.marker.evaluate({"extra": extra}):
                library = distribution(needed.name)
                assert needed.specifier.contains(library.version, prereleases=True), needed
                for key in {(library.name, one) for one in ("", *needed.extras)} - set(found):
                    found[key] = library
                    unread.append((library, key[1]))
    return found.values()


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The libraries are links to this environment's, which are unpacked and compiled already."""
    folder = tmp_path_factory.mktemp("clean")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True)  # by way of the source archive, which is thus tested too
    venv.create(folder / "venv", symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "venv/bin/python"]
    subprocess.run([*pip, "install", "--quiet", "--no-deps", *folder.glob("*.whl")], check=True)
    (packages,) = folder.glob("venv/lib/*/site-packages")
    (wheel,) = distributions(name="skytally", path=[str(packages)])
    for library in libraries_of(wheel):
        for name in {file.parts[0] for file in library.files} - {"..", "__pycache__"}:
            if not (packages / name).exists():
                (packages / name).symlink_to(library.locate_file(name))
    return folder


@pytest.fixture
def run(installed, monkeypatch):
    monkeypatch.chdir(installed)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("SKYTALLY_LLM")
    monkeypatch.setenv("HF_HOME", str(installed / "no models"))
    monkeypatch.setenv("PATH", f"{installed / 'venv/bin'}{os.pathsep}{os.environ['PATH']}")
    return lambda *line: subprocess.run(line, check=True, stdout=subprocess.PIPE, text=True).stdout


def test_the_main_job_and_the_report_run_without_pytorch(run, installed):
    assert not list(installed.glob("venv/lib/*/site-packages/torch"))
    (plot,) = installed.glob("venv/lib/*/site-packages/skytally/imagery/samples/OSBS_029.tif")
    question = "How many trees are there, and how many are dead?"
    answer = json.loads(run("skytally", "ask", plot, question, "--json", "--picture", "answer.png"))
    assert 40 < answer["value"] < 90
    run("skytally", "report", plot, "-o", "report.html")
    assert f"<b>{answer['value']}</b>" in Path("report.html").read_text(encoding="utf-8")
    assert Path("answer.png").read_bytes().startswith(b"\x89PNG")


def test_an_open_question_names_the_wheel_to_install_from(run, installed):
    (plot,) = installed.glob("venv/lib/*/site-packages/skytally/imagery/samples/OSBS_029.tif")
    (wheel,) = installed.glob("*.whl")
    answer = json.loads(run("skytally", "ask", plot, "Is this good habitat?", "--json"))
    assert answer["findings"]
    assert f"'{wheel}[local]'`, then `skytally models pull ecologist`" in answer["caveats"][-1]


def test_teaching_needs_only_what_is_in_the_wheel(run, installed):
    animals = flock(installed / "colony.tif", 0)
    truth = marks(installed / "marks.csv", animals)
    run("skytally", "teach", animals.image, "--truth", truth, "-o", "pups")
    answer = run("skytally", "ask", animals.image, "How many pups?", "--weights", "pups", "--json")
    assert json.loads(answer)["value"] == len(animals.places)


def test_the_mcp_server_starts(run):
    async def tools():
        server = StdioServerParameters(command="skytally", args=["mcp"], env=dict(os.environ))
        async with Client(server) as client:
            return [tool.name for tool in (await client.list_tools()).tools]

    assert "ask" in anyio.run(tools)


def test_the_web_app_serves_its_page(run, installed):
    log = installed / "serve.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            ["skytally", "serve", "--port", "0"], stdout=output, stderr=output
        )
    try:
        while not (address := re.search(r"http://127\.0\.0\.1:\d+", log.read_text())):
            assert server.poll() is None, log.read_text()
            time.sleep(0.1)
        with urllib.request.urlopen(address.group(), timeout=120) as response:
            assert b"Skytally" in response.read()
    finally:
        server.kill()
        server.wait()
