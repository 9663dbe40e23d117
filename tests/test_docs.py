"""The manual's examples run, and what it names exists."""

import re
import shlex
from pathlib import Path

import pytest
import typer

from skytally.cli.main import build_app
from skytally.settings import Settings
from tests.command import skytally

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)


def sample_commands():
    """Those that name a bundled sample; the others stand for files of the reader's."""
    lines = (
        line
        for page in PAGES
        for block in blocks(page, "sh")
        for line in block.replace("\\\n", "").splitlines()
    )
    return [line for line in lines if "imagery/samples" in line]


@pytest.mark.parametrize("line", sample_commands())
def test_a_command_runs(line, tmp_path):
    (tmp_path / "src").symlink_to(ROOT / "src")
    _, *arguments = shlex.split(line, comments=True)
    done = skytally(*arguments, cwd=tmp_path)
    if arguments[0] == "ask":  # one that is declined or asked back says nothing of its reading
        asked = [word for word in arguments if " " in word]
        assert done.stdout.count("\nUnderstood as: ") == len(asked) > 0
    written = [tmp_path / word for word in arguments if word.startswith("out/")]
    assert all(path.stat().st_size for path in written)
    assert written or done.stdout


def test_the_api_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,) = blocks(ROOT / "docs/api.md", "python")
    exec(example, {})
    assert "%" in capsys.readouterr().out
    assert {path.name for path in tmp_path.iterdir()} == {"north.png", "north.gpkg"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text(page)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(linked), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_command_flag_and_setting_is_in_the_manual():
    manual, reference = " ".join(map(text, PAGES)), text(ROOT / "docs/configuration.md")
    rows = " ".join(re.findall(r"^\| (.*?) \|", reference, re.MULTILINE))
    commands = typer.main.get_command(build_app()).commands
    assert [name for name in commands if not re.search(rf"`{name}[ `]", rows)] == []
    assert [name for name in Settings.model_fields if f"`{name}`" not in rows] == []
    every = [*commands.values(), *commands["models"].commands.values()]
    options = [option for command in every for option in command.params]
    named = set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", manual))
    undocumented = [
        option.opts
        for option in options
        if option.name not in Settings.model_fields
        and option.param_type_name == "option"
        and named.isdisjoint(option.opts)
    ]
    assert undocumented == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_source_files_that_it_names_exist(page):
    folders = ("src", "tests", "recipes", "evals", "benchmarks")
    files = [f"/{path}" for folder in folders for path in ROOT.glob(f"{folder}/**/*.*")]
    named = re.findall(r"`(?:\.\./)?([a-z_/]+\.(?:py|toml))`", text(page))
    assert [
        n for n in named if n != "pyproject.toml" and not any(f.endswith(f"/{n}") for f in files)
    ] == []
