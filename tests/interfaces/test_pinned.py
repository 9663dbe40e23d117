"""What programs rely on: the commands' help, the shapes of their JSON, and the MCP tools.

After a deliberate addition, run these with ``--repin`` and review the difference in git.
"""

import json
import os
import re
import shutil
from pathlib import Path

import anyio
import pytest
import typer
from mcp import Client, StdioServerParameters
from typer.testing import CliRunner

from skytally.cli.main import build_app
from tests.command import command, skytally
from tests.rasters import PLOT, PLOT_LABELS

PINNED = Path(__file__).parent / "pinned"


@pytest.fixture
def pinned(request):
    def compare(name, content):
        text = content if isinstance(content, str) else json.dumps(content, indent=1) + "\n"
        if request.config.getoption("--repin"):
            (PINNED / name).write_text(text, encoding="utf-8")
        assert text == (PINNED / name).read_text(encoding="utf-8")

    return compare


def shape(value):
    """Keys and types, with a list's first item standing for all of them."""
    if isinstance(value, dict):
        return {key: shape(item) for key, item in value.items()}
    return [shape(item) for item in value[:1]] if isinstance(value, list) else type(value).__name__


def command_names(group, path=()):
    yield path
    for name, inner in getattr(group, "commands", {}).items():
        yield from command_names(inner, (*path, name))


def test_help(pinned):
    app, pages = build_app(), []
    for names in command_names(typer.main.get_command(app)):
        done = CliRunner().invoke(app, [*names, "-h"], prog_name="skytally", env={"COLUMNS": "200"})
        assert done.exit_code == 0
        plain = re.sub(r"\x1b\[[\d;]*m|[\u2500-\u257f]", "", done.output)
        pages += [" ".join(line.split()) for line in plain.splitlines() if line.strip()] + [""]
    pinned("help.txt", "\n".join(pages))


def test_json_shapes(pinned, tmp_path):
    def printed(*arguments):
        return json.loads(skytally(*arguments, "--json").stdout.splitlines()[0])

    shutil.copy(PLOT_LABELS, boxes := tmp_path / "boxes.csv")
    record, export = tmp_path / "record.json", tmp_path / "dead.geojson"
    question = "What share of the trees in the north are dead?"
    documents = {
        "ask": printed("ask", PLOT, question, "--record", record, "--export", export),
        "ask --record": {**json.loads(record.read_text()), "answer": None, "plan": None},
        "ask --export": json.loads(export.read_text()),
        "ask --detections": printed("ask", PLOT, "Show the trees", "--detections", boxes),
        "info": printed("info", PLOT),
        "history": printed("history"),
        "logs": printed("logs"),
        "cache": printed("cache"),
    }
    pinned("json_shapes.json", shape(documents))


def test_mcp_tools(pinned, tmp_path):
    async def listed():
        program, *arguments = command("mcp", tmp_path)
        server = StdioServerParameters(command=program, args=arguments, env=dict(os.environ))
        async with Client(server) as client:
            return (await client.list_tools()).tools

    tools = [tool.model_dump(mode="json", exclude_none=True) for tool in anyio.run(listed)]
    pinned("mcp_tools.json", tools)


def test_mcp_tools_keep_to_what_strict_clients_take():
    def objects(value):
        if isinstance(value, dict):
            yield value
        if isinstance(value, dict | list):
            for inner in value.values() if isinstance(value, dict) else value:
                yield from objects(inner)

    tools = json.loads((PINNED / "mcp_tools.json").read_text(encoding="utf-8"))
    refused = {"prefixItems", "oneOf", "discriminator", "const", "exclusiveMinimum"}
    for tool in tools:
        assert len(tool["description"]) <= 1024
        for node in objects(tool):
            assert not refused & node.keys()
            assert node.get("type") != "array" or node["items"]
            assert "$ref" not in node or len(node) == 1
            assert "kind" not in node.get("properties", ()) or "kind" in node["required"]
