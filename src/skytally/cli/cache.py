"""``skytally cache``."""

from __future__ import annotations

import json
import math
from contextlib import closing
from dataclasses import asdict
from typing import Annotated

from typer import Option

from skytally.cli import options
from skytally.cli.terminal import note, plain


def cache(
    clean: Annotated[
        bool, Option("--clean", help="Remove the results that no conversation rests on.")
    ] = False,
    clear: Annotated[
        bool,
        Option("--clear", help="Remove every result, conversation and log. Models and edits stay."),
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Show what is stored and how large it is, or free the space."""
    from skytally.downloads.hub import size_of
    from skytally.settings import Settings
    from skytally.store.conversations import Conversations
    from skytally.store.database import Database
    from skytally.store.results import Results
    from skytally.store.usage import Usage, usage

    home = Settings.load().home
    with closing(Database(home)) as database:
        if clear:
            note(f"Conversations removed: {Conversations(database).forget(None):,}")
        if clean or clear:
            note(f"Results removed: {Results(database).trim(-1, math.inf):,}")
        rows = usage(database)
    folders = sorted(path for path in home.iterdir() if path.is_dir())
    rows += [Usage(f"{path.name}/", len(list(path.iterdir())), size_of(path)) for path in folders]
    if as_json:
        print(json.dumps({"home": str(home), "stored": list(map(asdict, rows))}))
        return
    print(plain(str(home)))
    for row in rows:
        print(plain(f"  {row.kind:<12} {row.items:>8,} {row.bytes / 1e6:>10,.1f} MB"))
