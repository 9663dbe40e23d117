"""The report's section on a plantation's rows."""

from __future__ import annotations

from collections.abc import Iterator

from skytally.domain.plan import Query
from skytally.formats.survey_map import MOST_DRAWN
from skytally.project.evidence import Evidence
from skytally.report.content import Block, Cards, Heading, card_of
from skytally.report.figures import Figures, found
from skytally.report.maps import Sheet


def plantation_section(figures: Figures) -> Iterator[Block]:
    return iter(())
