"""A real client session with the real server, over standard input and output."""

import base64
import csv
import io
import os
import shutil

import anyio
import pyogrio
import pytest
import rasterio.shutil
from mcp import Client, StdioServerParameters
from PIL import Image

from tests.command import command
from tests.rasters import PLOT, PLOT_LABELS


def session(folder, script):
    async def run():
        program, *arguments = command("mcp", folder)
        server = StdioServerParameters(command=program, args=arguments, env=dict(os.environ))
        async with Client(server) as client:
            await script(client)

    anyio.run(run)


async def call(client, tool, progress=None, **arguments):
    result = await client.call_tool(tool, arguments, progress_callback=progress)
    assert not result.is_error, result.content
    return result.structured_content or result.content[0]


def test_an_assistant_opens_detects_queries_asks_views_and_exports(tmp_path):
    shutil.copy(PLOT, tmp_path)
    messages = []

    async def progress(_step, _total, message):
        messages.append(message)

    async def script(client):
        names = {tool.name for tool in (await client.list_tools()).tools}
        assert names == {"open_image", "detect", "query", "ask", "view", "export"}
        opened = await call(client, "open_image", path=PLOT.name)
        assert (opened["width"], opened["crs"]) == (400, "EPSG:32617")
        image = opened["image"]
        total = await call(client, "detect", progress, image=image, health=True)
        assert any(message.startswith("Detecting") for message in messages)
        north = {"labels": ["Tree"], "regions": [{"places": [{"kind": "part", "side": "north"}]}]}
        listed = await call(
            client, "query", image=image, query={"measure": "show", "subject": north}
        )
        assert (
            len(listed["findings"][0]["table"]) + listed["findings"][0]["rows_left_out"]
            == listed["value"]
            > 20
        )
        south = await call(client, "ask", image=image, question="How many trees are in the south?")
        assert listed["value"] + south["value"] == total["value"]
        view = await call(client, "view", image=image, box=[100, 200, 300, 300])
        assert Image.open(io.BytesIO(base64.b64decode(view.data))).width == 900
        written = await call(client, "export", image=image, path="out/south.gpkg")
        assert pyogrio.read_info(written["path"])["features"] == written["boxes"] == south["value"]

        trees = {"subject": {"labels": ["Tree"]}}
        per_tree = {"measure": "ground_area", "against": {"operation": "ratio", "other": trees}}
        room = await call(client, "query", image=image, query=per_tree)
        assert room["value"] == pytest.approx(0.16 / total["value"], rel=0.01)
        columns = [{**one, "by": "quadrant"} for one in (trees, per_tree)]
        await call(client, "query", image=image, query=columns[0], more=columns[1:])
        await call(client, "export", image=image, path="table.csv", table=True)
        _, *rows = csv.reader((tmp_path / "table.csv").read_text().splitlines())
        assert sum(int(count) for _, count, _ in rows) == total["value"]

    session(tmp_path, script)


def test_nothing_outside_its_folders_is_read_or_written(tmp_path):
    (allowed := tmp_path / "allowed").mkdir()
    shutil.copy(PLOT, allowed)
    shutil.copy(PLOT, outside := tmp_path / "private.tif")
    shutil.copy(PLOT_LABELS, tmp_path)
    (allowed / "link.tif").symlink_to(outside)
    rasterio.shutil.copy(outside, allowed / "pointer.tif", driver="VRT")
    (allowed / "kept.csv").write_text("mine")

    async def script(client):
        image = (await call(client, "open_image", path=PLOT.name))["image"]
        await call(client, "detect", image=image)
        for tool, arguments, cause in [
            ("open_image", {"path": str(outside)}, "outside the folders"),
            ("open_image", {"path": "link.tif"}, "outside the folders"),
            ("open_image", {"path": "pointer.tif"}, "points to other files"),
            ("open_image", {"path": PLOT.name, "detections": f"../{PLOT_LABELS.name}"}, "outside"),
            ("export", {"image": image, "path": "../leak.csv"}, "outside the folders"),
            ("export", {"image": image, "path": "kept.csv"}, "exists"),
            ("view", {"image": image, "box": [500, 500, 600, 600]}, "none of the image"),
            ("ask", {"image": "other", "question": "How many trees?"}, "open_image"),
        ]:
            result = await client.call_tool(tool, arguments)
            assert result.is_error
            assert cause in result.content[0].text

    session(allowed, script)
    assert not (tmp_path / "leak.csv").exists()
    assert (allowed / "kept.csv").read_text() == "mine"


def part(side, strip="half"):
    return {"regions": [{"places": [{"kind": "part", "side": side, "strip": strip}]}]}


TREES = {"labels": ["Tree"]}
INCOHERENT = [
    ({"measure": "share", "subject": TREES}, "needs a part"),
    ({"measure": "density", "unit": "m"}, "cannot be in m"),
    ({"measure": "statistic", "unit": "ha"}, "cannot be in ha"),
    ({"measure": "nearest", "unit": "acre"}, "cannot be in acre"),
    ({"subject": {"labels": ["Bird"], "health": "dead"}}, "only trees"),
    ({"subject": TREES, "compare": "most"}, "needs by or among"),
    ({"measure": "histogram", "by": "quadrant"}, "cannot be grouped"),
    ({"measure": "ground_area", "subject": TREES}, "only regions"),
    ({"subject": TREES, "part": {"health": "dead"}}, "takes no part"),
    ({"measure": "nearest", "distance": {"value": 5}}, "takes no distance"),
    ({"measure": "groups", "statistic": "median"}, "no statistic median"),
    ({"by": "quadrant", "among": [part("north"), part("south")]}, "not both"),
    ({"measure": "pattern", "test": {"above": 1}}, "one number"),
    ({"measure": "statistic", "test": {"above": 10, "unit": "ft"}}, "result's unit"),
    ({"subject": {"score": {"at_least": 80}}}, "from 0 to 1"),
    ({"subject": part("northeast", "third")}, "has no third"),
    ({"measure": "share", "subject": {"health": "dead"}, "part": {"health": "alive"}}, "replaced"),
]


def test_a_typed_query_gets_the_checks_of_a_worded_one(tmp_path):
    shutil.copy(PLOT, tmp_path)
    lines = ["0,0,40,40,Tree,dead", "50,50,90,90,Tree,alive", "200,200,300,300,Bird,"]
    (tmp_path / "b.csv").write_text("\n".join(["xmin,ymin,xmax,ymax,label,health", *lines]))

    async def script(client):
        image = (await call(client, "open_image", path=PLOT.name, detections="b.csv"))["image"]
        for query, cause in INCOHERENT:
            result = await client.call_tool("query", {"image": image, "query": query})
            assert result.is_error, query
            assert cause in result.content[0].text
        sizes = {"measure": "statistic", "by": "class"}
        assert (
            len((await call(client, "query", image=image, query=sizes))["findings"][0]["table"])
            == 2
        )
        wide, wider = ({"size": {"above": metres, "unit": "m"}} for metres in (3, 5))
        narrowed = {"measure": "share", "subject": wide, "part": wider}
        assert (await call(client, "query", image=image, query=narrowed))["value"] == 100 / 3
        for query, question in [
            ({"measure": "cover"}, "What is the cover?"),
            ({"measure": "statistic"}, "What is the mean diameter?"),
            ({"subject": {"health": "dead"}}, "How many are dead?"),
            ({"subject": {"labels": ["bird"]}}, "How many birds?"),
        ]:
            typed = await call(client, "query", image=image, query=query)
            fresh = await call(client, "open_image", path=PLOT.name, detections="b.csv")
            worded = await call(client, "ask", image=fresh["image"], question=question)
            assert (typed["value"], typed["text"]) == (worded["value"], worded["text"])

    session(tmp_path, script)
