"""Reading text aloud with Piper, once for each image, text and voice."""

from __future__ import annotations

import io
import re
import wave
from collections.abc import Generator
from pathlib import Path

from skytally import extras
from skytally.domain.events import Progress, Report, finished
from skytally.errors import InputError
from skytally.formats.files import check_destination, replacing
from skytally.llm.model_files import ModelFiles
from skytally.llm.protocols import ModelError, failing_as_model
from skytally.settings import Settings
from skytally.store.results import Notes, key_of

SUFFIXES = (".wav", ".mp3")
VOICES = "rhasspy/piper-voices"

_VOICE = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")
_UNITS = {"m²": "square metres", "ft²": "square feet", "km²": "square kilometres", "m": "metres"}
_UNITS |= {"ft": "feet", "cm": "centimetres", "km": "kilometres", "ha": "hectares", "px": "pixels"}
_UNIT = re.compile(rf"(?<=\d )({'|'.join(_UNITS)})(?!\w)")
METHOD = 1


def check_speech(voice: str) -> None:
    """Refuse what cannot work, before a question is answered for it."""
    if not (_VOICE.fullmatch(voice) or (voice.endswith(".onnx") and Path(voice).is_file())):
        raise InputError(
            f"{voice!r} is not a voice. Give a name such as en_GB-cori-high, or an .onnx file."
        )
    extras.require("speech", "Reading aloud", ModelError)


def fetch_voice(voice: str, model_files: ModelFiles) -> Generator[Progress, None, Path]:
    check_speech(voice)
    if not (named := _VOICE.fullmatch(voice)):
        return Path(voice)
    locale, language, speaker, quality = named.groups()
    file = f"{language}/{locale}/{speaker}/{quality}/{voice}.onnx"
    return (yield from model_files.fetch(VOICES, (file, f"{file}.json"))) / file


def synthesise(text: str, voice: Path, suffix: str) -> bytes:
    """The content of a WAV or MP3 file."""
    if voice.name.startswith("en_"):
        text = _UNIT.sub(lambda unit: _UNITS[unit[0]], text)
    with failing_as_model(f"The voice {voice.stem}"):
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        from piper import PiperVoice

        speaker = PiperVoice.load(voice)
        lines = [line.removeprefix("- ") for line in text.splitlines() if line.strip()]
        sound = b"".join(part.audio_int16_bytes for s in lines for part in speaker.synthesize(s))
        return (_mp3 if suffix == ".mp3" else _wav)(sound, speaker.config.sample_rate)


def _wav(sound: bytes, rate: int) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(sound)
    return buffer.getvalue()


def _mp3(sound: bytes, rate: int) -> bytes:
    import lameenc

    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(rate)
    encoder.set_bit_rate(64)
    encoder.silence()
    return bytes(encoder.encode(sound) + encoder.flush())


def speak(
    text: str,
    path: Path,
    pixel_hash: str,
    notes: Notes,
    settings: Settings,
    report: Report,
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
