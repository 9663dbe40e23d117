"""The server over HTTP: who may have what, and many visitors at once."""

import io
import re
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest
from PIL import Image

from skytally.project.project import Files
from skytally.web.gate import COOKIE
from tests import rasters
from tests.command import command, skytally
from tests.web.browsing import PATIENCE_S
from tests.web.remote import Visitor


def private_paths(visitor):
    turn = visitor.ask("Histogram of crown diameters")
    key = visitor.view()["map"]["tiles"]
    ends = ("boxes", "charts/0", "files/picture.png", "files/boxes.csv", "files/conversation.csv")
    return [f"/_/tiles/{key}/0/0/0", *(f"{turn}/{end}" for end in ends)]


def test_one_visitor_reaches_nothing_of_another(serve, plot):
    url = serve()
    ana, ben = Visitor(url), Visitor(url)
    ana.upload("image", plot.image)
    ana.upload("detections", plot.labels)
    ben.act("sample", name="SOAP_061.png")
    ben.ask("help")
    for path in private_paths(ana):
        assert ana.http.get(path).status_code == 200
        assert ben.http.get(path).status_code == 404
        assert httpx.get(url + path[1:], trust_env=False).status_code == 403
    assert "has been deleted" in ben.act("switch", name=ana.view()["image"])["error"]
    ana.put("a" * 16, "private.tif", plot.image.read_bytes())
    assert "did not arrive" in ben.act("upload", name="a" * 16)["error"]
    assert "no sample" in ben.act("sample", name="../image.py")["error"]


def test_the_password_covers_everything(serve, plot):
    url = serve(Files(plot.image, plot.labels), password="sésame")
    ana = Visitor(url, auth=("anyone", "sésame"))
    for path in ["/", "/_/view", "/_/static/shell.js", *private_paths(ana)]:
        assert ana.http.get(path).status_code == 200
        assert ana.http.get(path, auth=None).status_code == 401
    assert ana.http.get("/", auth=("anyone", "sesame")).status_code == 401
    assert ana.http.post("/_/actions", json={}, auth=None).status_code == 401


def test_other_sites_are_refused(serve):
    http = Visitor(serve()).http
    assert http.get("/", headers={"Host": "rebound.invalid"}).status_code == 403
    assert http.get("/_/view", headers={"Origin": "http://localhost:1"}).status_code == 403
    assert "HttpOnly" in http.get("/").headers["set-cookie"]


def test_an_action_that_is_sent_again_is_done_once_even_after_a_restart(serve, plot):
    url = serve(files := Files(plot.image, plot.labels))
    ana = Visitor(url)
    for restart in (False, True, False):
        ana.act("ask", name="How many trees?", id="once")
        if restart:
            url.stop()
            url.start(files)
    assert ana.view()["panes"]["transcript"].count("<article") == 1


def test_an_upload_is_bounded_and_stays_in_its_folder(serve, home):
    ana = Visitor(serve(max_upload_mb=1))
    assert ana.put("b" * 16, "half.tif", bytes(600_000)).status_code == 204
    refused = ana.put("b" * 16, "more.tfw", iter([bytes(300_000)] * 2))
    assert "over the upload limit of 1 MB" in refused.json()["detail"]
    for name in ("../x.tif", "..\\x.tif", "..", "C:x.tif", "", "x\0.tif", "x" * 300):
        assert "Rename the file" in ana.put("b" * 16, name, b"x").json()["detail"]
    assert ana.put("%2E%2E", "x.tif", b"x").status_code == 400
    assert [path.name for path in (home / "web").rglob("*") if path.is_file()] == ["half.tif"]
    for batch in "cdef012":
        ana.put(batch * 16, "x.tif", b"x")
    assert len(list(home.glob("web/visitors/*/uploads/*"))) == 4


def test_every_download_that_is_offered_works(serve, plot, tmp_path):
    ana = Visitor(serve())
    Image.fromarray(rasters.plot_pixels()).save(photo := tmp_path / "OSBS_029.png")
    offered = []
    for image in (plot.image, photo):
        ana.upload("image", image)
        ana.upload("detections", plot.labels)
        turn = ana.ask("How many trees are in the north?")
        names = set(re.findall(rf"{turn}/files/([\w.]+)", ana.view()["panes"]["results"]))
        files = {name: ana.http.get(f"{turn}/files/{name}").raise_for_status() for name in names}
        assert len(files["boxes.geojson"].json()["features"]) == (plot.y < 200).sum()
        assert Image.open(io.BytesIO(files["picture.png"].content)).width >= 900
        assert "in the north" in files["conversation.csv"].text
        offered.append(names)
    assert offered[0] - offered[1] == {"boxes.kml", "boxes.gpx"}


def test_speech_that_cannot_be_had_is_explained(serve, plot, monkeypatch):
    monkeypatch.setenv("SKYTALLY_VOICE", "nobody")
    ana = Visitor(serve(Files(plot.image, plot.labels)))
    refused = ana.http.get(f"{ana.ask('How many trees are there?')}/speech")
    assert "'nobody' is not a voice" in refused.json()["detail"]


def test_ten_visitors_are_answered_while_a_detection_is_held(serve, plot, held_detector, tmp_path):
    url = serve()
    slow = Visitor(url)
    slow.upload("image", plot.image)
    lines = plot.labels.read_text().splitlines()

    def survey(count):
        (boxes := tmp_path / f"{count}.csv").write_text("\n".join(lines[: count + 1]))
        visitor = Visitor(url)
        visitor.upload("image", plot.image)
        visitor.upload("detections", boxes)
        return visitor.value("How many trees are there?"), visitor.value("and in the west?")

    counts = range(15, 65, 5)
    with ThreadPoolExecutor(11) as pool:
        detecting = pool.submit(slow.value, "How many trees are there?")
        assert held_detector.entered.wait(PATIENCE_S)
        answers = list(pool.map(survey, counts))
        assert not detecting.done()
        held_detector.allow(100)
        assert detecting.result() > 0
    assert answers == [(count, (plot.x[:count] < 200).sum()) for count in counts]


@contextmanager
def started(*arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command("serve", "--port", 0, *arguments), **pipes) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]
        assert process.returncode == 0


def test_a_conversation_survives_a_restart_of_the_command(plot):
    arguments = (plot.image, "--detections", plot.labels)
    with started(*arguments) as url:
        assert url.startswith("http://127.0.0.1:")
        ana = Visitor(url)
        assert ana.value("How many trees are in the north?") == (plot.y < 200).sum()
    with started(*arguments) as url:
        ana = Visitor(url, headers={"Cookie": f"{COOKIE}={ana.http.cookies[COOKIE]}"})
        assert ana.value("and in the south?") == (plot.y >= 200).sum()
        assert "How many trees are in the north?" in ana.view()["panes"]["transcript"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--host", "0.0.0.0"], "Set SKYTALLY_PASSWORD"),
        (["absent.tif"], "absent.tif does not exist"),
        (["--gsd", "0.1"], "Name it too"),
    ],
)
def test_the_command_refuses_to_start(arguments, message):
    assert message in skytally("serve", "--port", 0, *arguments, status=2, timeout=120).stderr


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = skytally("serve", "--port", taken.getsockname()[1], status=2, timeout=120)
    assert "is in use" in done.stderr
