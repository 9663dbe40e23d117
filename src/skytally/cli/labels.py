"""What ``evaluate`` and ``train`` share."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Option

from skytally.cli.terminal import ProgressDisplay, plain

Truth = Annotated[
    Path,
    Option(
        metavar="FILE",
        help="The right boxes, in one file or in a folder with a file for each image.",
        show_default=False,
    ),
]


@contextmanager
def progress_among_notes() -> Iterator[ProgressDisplay]:
    """The bar makes way for each line that is logged. Names in it cannot send escape codes."""
    handlers = logging.getLogger("skytally").handlers
    with ProgressDisplay() as display:

        def make_way(record: logging.LogRecord) -> bool:
            display.clear()
            record.msg, record.args = plain(record.getMessage()), None
            return True

        for handler in handlers:
            handler.addFilter(make_way)
        try:
            yield display
        finally:
            for handler in handlers:
                handler.removeFilter(make_way)
