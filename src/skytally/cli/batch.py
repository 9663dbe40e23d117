"""``skytally batch``."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option

from skytally.cli import options
from skytally.cli.campaign import Campaign
from skytally.cli.options import settings_from
from skytally.cli.terminal import note, plain
from skytally.formats.files import find_images

if TYPE_CHECKING:
    from skytally.domain.answer import Answer
    from skytally.domain.events import Report
    from skytally.project.project import Project


@options.with_settings("gsd", "bands", "llm", *options.LAYERS, *options.HEIGHTS, *options.DETECTION)
def batch(
    context: Context,
    images: options.Images,
    questions: Annotated[
        list[str],
        Option("--question", "-q", help="Repeat it for a conversation.", show_default=False),
    ],
    output: Annotated[
        Path,
        Option("--output", "-o", help="A .csv with a row for each answer.", show_default=False),
    ],
    detections: options.DetectionsFile = None,
    zones: options.ZonesFile = None,
    plots: options.PlotsFile = None,
    heights: options.HeightsFile = None,
    terrain: options.TerrainFile = None,
) -> None:
    """Ask the same questions of many images, and write one table."""
    from skytally.formats.exports.answers import answer_row, failure_row, write_answers
    from skytally.formats.files import check_destination
    from skytally.project.chat import Chat
    from skytally.project.early_detection import asked_by

    beside = {"detections": detections, "zones": zones, "plots": plots}
    beside |= {"heights": heights, "terrain": terrain}
    campaign = Campaign(find_images(images), settings_from(context), beside)
    check_destination(output, (".csv",), list(filter(None, beside.values())))

    def work(project: Project, report: Report) -> list[Answer]:
        chat = Chat(project)
        return [chat.ask(question, report) for question in questions]

    rows = []
    for name, answers in campaign.each(work, asked_by(questions[0])):
        answered = sum(answer.status == "answered" for answer in answers)
        print(plain(f"{name}: {answered} of {len(answers)} answered"), flush=True)
        rows += [answer_row(name, answer) for answer in answers]
    if rows:  # if every image fails, an old file stays
        for image, error in campaign.failures.items():
            rows += [failure_row(campaign.name_of(image), asked, str(error)) for asked in questions]
        write_answers(output, rows)
        note(f"Wrote {output}")
    campaign.finish()
