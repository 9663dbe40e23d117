"""A text model on the processor, through OpenVINO GenAI."""

from __future__ import annotations

import itertools
import json
import threading
import weakref
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import Any

from skytally.detection.openvino_runtime import import_openvino
from skytally.llm.protocols import CutOffError, ModelError, Request, failing_as_model

_CACHE_BLOCKS = 256
"""Of 32 tokens each. Prompts that share a beginning compute it once while it stays here."""
_TOKENS_PER_STEP = 128
"""A step cannot be interrupted, so this bounds the wait after a cancellation."""


class OpenVinoChat:
    """Requests from several threads are batched: whoever takes a step advances them all."""

    def __init__(self, name: str, folder: Path) -> None:
        self._name = name
        self._lock = threading.Lock()
        self._ids = itertools.count()
        with failing_as_model(name):
            import_openvino()
            import openvino_genai

            self._genai: Any = openvino_genai
            scheduler = self._genai.SchedulerConfig()
            scheduler.enable_prefix_caching = True
            scheduler.num_kv_blocks = _CACHE_BLOCKS
            scheduler.max_num_batched_tokens = _TOKENS_PER_STEP
            self._pipeline = self._genai.ContinuousBatchingPipeline(
                folder, scheduler, "CPU", _options()
            )
            # A cancelled request is freed by the next step, or else reported as a leak at exit.
            weakref.finalize(self, _last_step, self._pipeline, self._lock)
            self._tokenizer = self._pipeline.get_tokenizer()
            self._ends = self._pipeline.get_config().stop_token_ids

    def stream(self, request: Request) -> Generator[str, None, None]:
        if request.picture is not None:
            raise ModelError(f"{self._name} cannot see pictures.")
        with failing_as_model(self._name):
            handle = self._submit(request)
            tokens: list[int] = []
            said, running = "", True
            try:
                while running:
                    with self._lock:
                        running = self._advance(handle, tokens)
                        # A character can span tokens, and decodes as U+FFFD until it is whole.
                        text = self._tokenizer.decode(tokens).rstrip("\ufffd") if tokens else ""
                    yield text[len(said) :]
                    said = text
            finally:
                handle.cancel()
        if len(tokens) >= request.max_tokens and tokens[-1] not in self._ends:
            raise CutOffError(said)

    def _submit(self, request: Request) -> Any:
        config = self._pipeline.get_config()
        config.do_sample, config.max_new_tokens = False, request.max_tokens
        if request.schema:
            config.structured_output_config = self._genai.StructuredOutputConfig(
                json_schema=json.dumps(request.schema)
            )
        with self._lock:
            prompt = self._tokenizer.apply_chat_template(
                [message.as_dict() for message in request.messages],
                add_generation_prompt=True,
                extra_context={"enable_thinking": False},
            )
            encoded = self._tokenizer.encode(prompt, add_special_tokens=False).input_ids
            return self._pipeline.add_request(next(self._ids), encoded, config)

    def _advance(self, handle: Any, tokens: list[int]) -> bool:
        """Adds what is new to ``tokens``, and says whether there is more to come."""
        states = self._genai.GenerationStatus
        if handle.get_status() == states.RUNNING and not handle.can_read():
            self._pipeline.step()
        while handle.can_read():
            for output in handle.read().values():
                tokens += output.generated_ids
        if handle.get_status() == states.IGNORED:
            raise ModelError(f"The prompt is too long for {self._name}. Shorten the question.")
        return bool(handle.get_status() == states.RUNNING)


def _options() -> dict[str, Any]:
    options: dict[str, Any] = {"ENABLE_CPU_PINNING": False}
    with suppress(OSError):
        flags = Path("/proc/cpuinfo").read_text()
        if "avx2" in flags and "vnni" not in flags:
            # Without VNNI, quantising the activations makes every token half as slow again.
            options["DYNAMIC_QUANTIZATION_GROUP_SIZE"] = 0
    return options


def _last_step(pipeline: Any, lock: threading.Lock) -> None:
    with lock, suppress(RuntimeError):
        if pipeline.has_non_finished_requests():
            pipeline.step()
