"""Runs the visual check on aerial plots and on photos that are not aerial.

DATA holds <kind>/<source>/images.csv with the columns image_path and split. A georeference would
excuse an image from the check, so this ignores it: the figures are the vision model's alone.
"""

import csv
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from evals.language import common
from skytally.commentary.visual.screening import Screening
from skytally.domain.events import finished
from skytally.domain.trace import Trace
from skytally.imagery.image import open_image
from skytally.llm.client import ModelClient
from skytally.llm.pool import ModelPool
from skytally.settings import Settings
from skytally.store.database import Database
from skytally.store.results import Notes, Results


def images(data: Path, pattern: str, split: str) -> list[Path]:
    found = []
    for table in sorted(data.glob(f"{pattern}/images.csv")):
        with table.open(encoding="utf-8") as file:
            rows = [row for row in csv.DictReader(file) if row["split"] == split]
        found += [table.parent / row["image_path"] for row in rows]
    return found


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--split", default="test", choices=("train", "test"))
    options = parser.parse_args()
    settings = Settings.load(llm=options.llm)
    client = ModelClient(ModelPool(settings), Notes(Results(Database(settings.home))))

    def check(path: Path) -> dict:
        image, trace = open_image(path, settings), Trace()
        with closing(image.raster):
            screening = Screening(image, client).verdict(trace, insist=True)
            verdict = replace(finished(screening, lambda _: None), located=False)
        if not verdict.odds:
            raise SystemExit(trace.steps[-1].error)
        return {
            "image": str(path.relative_to(options.data)),
            "odds": {name: round(odds, 3) for name, odds in verdict.odds.items()},
            "vetoed": verdict.vetoed,
            "doubted": verdict.doubted,
            "flagged": bool(verdict.warnings),
            "seconds": round(trace.steps[-1].seconds, 1),
        }

    def of(pattern: str) -> list[Path]:
        return images(options.data, pattern, options.split)

    groups = {
        "photos": of("negatives/photos"),
        "animals from above": of("birds/*") + of("livestock/*"),
        "trees from above": common.sampled(of("trees/*"), options),
    }
    checked = {name: list(common.results(check, paths, 1)) for name, paths in groups.items()}
    for name, rows in checked.items():
        tally = {key: sum(row[key] for row in rows) for key in ("vetoed", "doubted", "flagged")}
        print(f"{name}: {tally} of {len(rows)}")
    print(common.peak_memory())


if __name__ == "__main__":
    main()
