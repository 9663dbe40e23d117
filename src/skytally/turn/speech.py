"""Reading an answer aloud, once for each image, text and voice."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from skytally.domain.events import Progress, finished
from skytally.errors import InputError
from skytally.formats.files import check_destination, replacing
from skytally.llm.model_files import ModelFiles
from skytally.llm.speech import SUFFIXES, fetch_voice, synthesise
from skytally.settings import Settings
from skytally.store.notes import Notes
from skytally.store.results import key_of

METHOD = 1


def speak(
    text: str,
    path: Path,
    pixel_hash: str,
    notes: Notes,
    settings: Settings,
    report: Callable[[Progress], None],
) -> None:
    check_destination(path, SUFFIXES)
    if not any(character.isalnum() for character in text):
        raise InputError("There are no words to read aloud.")
    suffix = path.suffix.lower()
    said = key_of({"text": text, "voice": settings.voice, "format": suffix})
    recipe = {"kind": "speech", "method": METHOD, "pixel_hash": pixel_hash, "said": said}
    sound = notes.content(recipe)
    if sound is None:
        voice = finished(fetch_voice(settings.voice, ModelFiles(settings.home)), report)
        sound = synthesise(text, voice, suffix)
        notes.keep_content(recipe, sound)
    with replacing(path) as scratch:
        scratch.write_bytes(sound)
