"""Which model has which role, and keeping the loaded ones within a memory budget."""

from __future__ import annotations

import gc
import logging
import threading
import time
from collections.abc import Generator
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from skytally import extras
from skytally.detection.accelerators import likely_device, room_for_weights, usable_precisions
from skytally.domain.events import Progress
from skytally.errors import InputError
from skytally.llm.model_files import ModelFiles, is_source
from skytally.llm.protocols import ROLES, Model, ModelError, Role
from skytally.settings import Settings

log = logging.getLogger(__name__)

TEXT_MODEL = "HuggingFaceTB/SmolLM3-3B"
VISION_MODEL = "HuggingFaceTB/SmolVLM-500M-Instruct"
CUDA_VISION_MODEL = "Qwen/Qwen3-VL-2B-Instruct"
"""A default must allow commercial use: all three are under Apache 2.0."""

State = Literal["off", "not installed", "not downloaded", "downloaded", "loaded", "served"]

_DOWNLOAD_MEGABYTES = {TEXT_MODEL: 6200, VISION_MODEL: 1000, CUDA_VISION_MODEL: 4300}
_REMEMBER_FAILURE_S = 300
_TEXT_MODEL_BYTES = 6.2e9
"""On a GPU, where it is not quantised."""
_WORKING_ROOM = 2.0
"""Memory in use over the size of the weights on disk, on a processor."""


class _Loaded(NamedTuple):
    model: Model
    size: float


class ModelPool:
    """One may serve many threads. Making it and asking for states imports no runtime."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._model_files = ModelFiles(settings.home)
        self._choices = {role: self._chosen(role) for role in ROLES}
        self._loaded: dict[tuple[str, str], _Loaded] = {}
        """The most recently used is last."""
        self._failures: dict[str, tuple[float, str]] = {}
        self._loading = threading.Lock()

    def choice(self, role: Role) -> str:
        """As ``name``, but ``local`` and ``none`` stay as they are, so no GPU is looked for."""
        return self._choices[role]

    def name(self, role: Role) -> str | None:
        """The hub id, folder or address; None when the role has no model."""
        choice = self._choices[role]
        if choice != "local":
            return None if choice == "none" else choice
        if role != "vision":
            return TEXT_MODEL
        return CUDA_VISION_MODEL if self._device == "cuda" else VISION_MODEL

    def state(self, role: Role) -> State:
        name = self.name(role)
        if name is None:
            return "off"
        if _is_address(name):
            return "served"
        if self._key(role, name) in self._loaded:
            return "loaded"
        if not extras.installed(self._extra(role, name)):
            return "not installed"
        held = self._model_files.held_converted if self._converts(role) else self._model_files.held
        return "downloaded" if held(name) else "not downloaded"

    def is_ready(self, role: Role) -> bool:
        """Whether it is served or in memory."""
        if not (self._loaded or _is_address(self._choices[role])):
            return False
        return self.state(role) in ("served", "loaded")

    def at_hand(self, role: Role) -> bool:
        """Whether it may be used unasked: with no download, and under ``auto`` with no loading."""
        return self.is_ready(role) or (self.is_named(role) and self.state(role) == "downloaded")

    def is_named(self, role: Role) -> bool:
        """Whether the user chose its model, which is leave to download that."""
        return self._given(role) != "auto"

    def pull(self, role: Role) -> Generator[Progress, None, Path]:
        """Fetches and converts, at the user's own request."""
        return (yield from self._prepared(role, self.require(role, asked_for=True)))

    def require(self, role: Role, *, asked_for: bool) -> str:
        """The local model's name, once its packages are there and its weights may be fetched."""
        name = self.name(role)
        if name is None or _is_address(name):
            raise ModelError(f"No local model is set for the {role} role. Give --llm local.")
        if self._converts(role) and name != TEXT_MODEL:
            return name  # only its files will tell whether it needs converting
        extra, weights = self._extra(role, name), None
        if not (asked_for or extra == "chat" or self._model_files.held(name)):
            weights = extras.Weights(_DOWNLOAD_MEGABYTES[name], role)
        had_extra = extras.installed(extra)
        extras.require(extra, name, ModelError, weights)
        if not had_extra:
            # PyTorch may now find a GPU, which has a vision model of its own.
            vars(self).pop("_device", None)
        return name if name == self.name(role) else self.require(role, asked_for=asked_for)

    def _prepared(self, role: Role, name: str) -> Generator[Progress, None, Path]:
        try:
            if not self._converts(role):
                return (yield from self._model_files.fetch(name))
            folder = yield from self._model_files.convert(name)
        except OSError as error:
            raise ModelError(f"{name} cannot be stored ({error}). Free some disk space.") from error
        extras.require("chat", name, ModelError)
        return folder

    def open(self, role: Role) -> Generator[Progress, None, Model]:
        """Fetches, converts and loads as needed. Roles that name the same model share it."""
        name, folder = self.name(role) or "none", None
        if not _is_address(name):
            name = self.require(role, asked_for=self.is_named(role))
            failed_at, failure = self._failures.get(name, (0.0, ""))
            if failure and time.monotonic() - failed_at < _REMEMBER_FAILURE_S:
                raise ModelError(failure)
            try:
                folder = yield from self._prepared(role, name)
            except ModelError as error:
                self._failures[name] = (time.monotonic(), str(error))
                raise
            if self._key(role, name) not in self._loaded:
                log.info("Loading %s.", name)
                yield Progress("models", f"Loading {name}")
        key = self._key(role, name)
        with self._loading:
            held = self._loaded.pop(key, None)
            self._loaded[key] = held or self._load(role, name, folder)
            return self._loaded[key].model

    def _load(self, role: Role, name: str, folder: Path | None) -> _Loaded:
        if folder is None:
            from skytally.llm.endpoint import Endpoint

            return _Loaded(Endpoint(name, role, self._settings.llm_timeout), 0)
        if self._device != "cpu" and not usable_precisions(self._device):
            raise ModelError(f"PyTorch finds no {self._device} device here. Give --device cpu.")
        weights = (*folder.glob("*.safetensors"), *folder.glob("openvino_model.bin"))
        size = sum(file.stat().st_size for file in weights) * 1.0
        size *= _WORKING_ROOM if self._device == "cpu" else 1
        self._make_room(size)
        if self._converts(role):
            from skytally.llm.openvino_chat import OpenVinoChat

            return _Loaded(OpenVinoChat(name, folder), size)
        from skytally.llm.torch_models import TorchChat, TorchVision

        runtime = TorchVision if role == "vision" else TorchChat
        return _Loaded(runtime(name, folder, self._device), size)

    def _make_room(self, size: float) -> None:
        """A model that is in use lives until its reply ends; one that alone is too big loads."""
        spare = self._budget - size - sum(held.size for held in self._loaded.values())
        for key in [key for key, held in self._loaded.items() if held.size]:
            if spare < 0:
                spare += self._loaded.pop(key).size
                gc.collect()

    @property
    def _budget(self) -> float:
        if self._settings.llm_memory_gb is not None:
            return self._settings.llm_memory_gb * 1e9
        return 7e9 if self._device == "cpu" else room_for_weights(self._device)

    def _key(self, role: Role, name: str) -> tuple[str, str]:
        # Each role may have its own key for an endpoint.
        return name, role if role == "vision" or _is_address(name) else "text"

    def _extra(self, role: Role, name: str) -> str:
        converted = self._converts(role) and self._model_files.held_converted(name)
        return "chat" if converted else "local"

    def _converts(self, role: Role) -> bool:
        return role != "vision" and self._device == "cpu"

    @cached_property
    def _device(self) -> str:
        if self._settings.device != "auto":
            return self._settings.device
        gpu = likely_device() if extras.installed("local") else None
        # The processor's int4 copy takes a quarter of the memory.
        fits = gpu and usable_precisions(gpu) and room_for_weights(gpu) >= _TEXT_MODEL_BYTES
        return gpu if gpu and fits else "cpu"

    def _given(self, role: Role) -> str:
        return str(getattr(self._settings, f"{role}_llm") or self._settings.llm).strip()

    def _chosen(self, role: Role) -> str:
        choice, own = _checked(self._given(role)), self._settings.vision_llm
        if choice == "auto":
            return "none" if extras.declined() and not extras.installed("chat") else "local"
        if role == "vision" and not own and choice != "none" and not _is_address(choice):
            return "local"  # a hub id or folder given for every role is a text model
        return choice


def _is_address(choice: str) -> bool:
    return choice.startswith(("http://", "https://"))


def _checked(choice: str) -> str:
    if choice in ("auto", "none", "local"):
        return choice
    if "://" not in choice and choice and is_source(choice):
        return choice
    if not _is_address(choice):
        raise InputError(
            "A language model is auto, none, local, a hub id, a folder that exists, or an address "
            "such as http://localhost:11434/v1#llama3.2. Correct --llm."
        )
    try:
        parts = urlsplit(choice)
        usable = parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError("The model's address has no usable host or port. Correct --llm.")
    if parts.username or parts.password or parts.query:
        raise InputError(
            "A model's address is logged, so it may hold no password or query. "
            "Put the key in SKYTALLY_API_KEY."
        )
    return choice
