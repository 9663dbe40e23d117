"""``skytally history``, ``logs`` and ``cache``: what is stored."""

from __future__ import annotations

import json
import math
import shutil
import time
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from skytally.cli import options
from skytally.cli.terminal import note, plain
from skytally.errors import InputError

if TYPE_CHECKING:
    from skytally.store.conversations import Conversations

Id = Annotated[str | None, Argument(metavar="[ID]", help="A conversation.", show_default=False)]


def history(
    conversation: Id = None,
    limit: Annotated[int, Option(min=1, max=10**6, help="How many to list.")] = 20,
    forget: Annotated[bool, Option("--forget", help="Delete that conversation.")] = False,
    as_json: options.Json = False,
) -> None:
    """List recent conversations, or show one."""
    from skytally.settings import Settings
    from skytally.store.conversations import Conversations
    from skytally.store.database import Database

    with closing(Database(Settings.load().home)) as database:
        conversations = Conversations(database)
        if conversation is None and forget:
            raise InputError("Give the id of the conversation to forget.")
        if conversation is None:
            _list(conversations, limit, as_json)
        elif conversations.find(conversation) is None:
            raise InputError(f"There is no conversation {conversation!r}. See `skytally history`.")
        elif forget:
            conversations.forget(conversation)
        else:
            for answer in conversations.answers(conversation):
                words = plain(f"> {answer.question}\n{answer.text}\n")
                print(json.dumps(answer.to_dict()) if as_json else words)


def _list(conversations: Conversations, limit: int, as_json: bool) -> None:
    listing = conversations.listing(limit)
    if not listing:
        note("There are no conversations yet.")
    for one in listing:
        question = " ".join(one.first_question.split())[:60]
        line = (
            f"{one.id}  {_clock(one.used_at)}  {one.turns:>3}  {Path(one.image).name}  {question}"
        )
        print(json.dumps(asdict(one)) if as_json else plain(line))


def logs(conversation: Id = None, as_json: options.Json = False) -> None:
    """Show what each agent did in a conversation, by default the latest. Kept for 7 days."""
    from skytally.settings import Settings
    from skytally.store.conversations import Logs
    from skytally.store.database import Database

    with closing(Database(Settings.load().home)) as database:
        store = Logs(database)
        entries = store.of_conversation(conversation or store.latest_conversation() or "")
    if not entries and conversation:
        raise InputError(f"There is no log for {conversation!r}. Logs are kept for 7 days.")
    if not entries:
        note("There are no logs from the last 7 days.")
    for entry in entries:
        if as_json:
            print(json.dumps(asdict(entry)))
            continue
        ending = "" if entry.answered else "  (not answered)"
        print(plain(f"{entry.conversation}  {_clock(entry.logged_at)}  {entry.question}{ending}"))
        for step in entry.steps:
            cost = f"{step['seconds']:7.3f} s {step['memory_mb']:>6,} MB"
            print(plain(f"  {step['agent']:<10} {cost}  {step['did']}"))


def _clock(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment))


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
    from skytally.flight.mosaic import MOSAICS
    from skytally.settings import Settings
    from skytally.store.conversations import Conversations
    from skytally.store.database import Database, Usage, usage
    from skytally.store.results import Results

    home = Settings.load().home
    with closing(Database(home)) as database:
        if clear:
            note(f"Conversations removed: {Conversations(database).forget(None):,}")
        if clean or clear:
            note(f"Results removed: {Results(database).trim(-1, math.inf):,}")
            shutil.rmtree(home / MOSAICS, ignore_errors=True)
        rows = usage(database)
    folders = sorted(path for path in home.iterdir() if path.is_dir())
    rows += [Usage(f"{path.name}/", len(list(path.iterdir())), size_of(path)) for path in folders]
    if as_json:
        print(json.dumps({"home": str(home), "stored": list(map(asdict, rows))}))
        return
    print(plain(str(home)))
    for row in rows:
        print(plain(f"  {row.kind:<12} {row.items:>8,} {row.bytes / 1e6:>10,.1f} MB"))
