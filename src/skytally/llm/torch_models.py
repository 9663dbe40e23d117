"""Text and vision models through transformers: all of them on a GPU, and vision on a processor."""

from __future__ import annotations

import json
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skytally.detection.accelerators import usable_precisions
from skytally.downloads.telemetry import switch_off_telemetry
from skytally.llm.protocols import CutOffError, Message, ModelError, Request, failing_as_model

if TYPE_CHECKING:
    from PIL.Image import Image


def _transformers() -> Any:
    switch_off_telemetry()
    import transformers

    logging: Any = transformers.utils.logging
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    return transformers


def _number_format(device: str) -> Any:
    import torch

    if device == "cpu":
        # Without hardware for it, bf16 is ten times slower than f32.
        return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
    return torch.bfloat16 if "bf16" in usable_precisions(device) else torch.float16


class TorchChat:
    _LOADER = "AutoModelForCausalLM"

    def __init__(self, name: str, folder: Path, device: str) -> None:
        self._name, self._device = name, device
        self._lock = threading.Lock()
        with failing_as_model(name):
            library = _transformers()
            safely = {"local_files_only": True, "trust_remote_code": False}
            self._processor = library.AutoProcessor.from_pretrained(folder, **safely)
            self._tokenizer = getattr(self._processor, "tokenizer", self._processor)
            self._network = getattr(library, self._LOADER).from_pretrained(
                folder, dtype=_number_format(device), use_safetensors=True, **safely
            )
            self._network.to(device).eval()

    def stream(self, request: Request) -> Generator[str, None, None]:
        library, stopped = _transformers(), threading.Event()
        pieces = library.TextIteratorStreamer(
            self._tokenizer, skip_prompt=True, skip_special_tokens=True
        )

        def generate() -> list[int]:
            try:
                with self._lock:
                    inputs = self._inputs(request.messages, request.picture)
                    (tokens,) = self._network.generate(
                        **inputs,
                        max_new_tokens=request.max_tokens,
                        do_sample=False,
                        streamer=pieces,
                        logits_processor=self._constraints(request),
                        stopping_criteria=[lambda *_, **__: stopped.is_set()],
                    )
                    return list(tokens[inputs["input_ids"].shape[1] :].tolist())
            finally:
                pieces.on_finalized_text("", stream_end=True)

        with failing_as_model(self._name), ThreadPoolExecutor(1) as pool:
            generating = pool.submit(generate)
            try:
                yield from pieces
            finally:
                stopped.set()
            tokens = generating.result()
        ends = self._network.generation_config.eos_token_id
        if tokens[-1] not in (ends if isinstance(ends, list) else [ends]):
            raise CutOffError(self._tokenizer.decode(tokens, skip_special_tokens=True))

    def _inputs(self, messages: Sequence[Message], picture: Image | None) -> Any:
        if picture is not None:
            raise ModelError(f"{self._name} cannot see pictures.")
        return self._tokenizer.apply_chat_template(
            [message.as_dict() for message in messages],
            add_generation_prompt=True,
            enable_thinking=False,
            return_dict=True,
            return_tensors="pt",
        ).to(self._device)

    def _constraints(self, request: Request) -> list[Any]:
        if not request.schema:
            return []
        from xgrammar.contrib.hf import LogitsProcessor

        return [LogitsProcessor(self._grammars.compile_json_schema(json.dumps(request.schema)))]

    @cached_property
    def _grammars(self) -> Any:
        import xgrammar

        size = self._network.config.get_text_config().vocab_size
        vocabulary = xgrammar.TokenizerInfo.from_huggingface(self._tokenizer, vocab_size=size)
        return xgrammar.GrammarCompiler(vocabulary)


class TorchVision(TorchChat):
    _LOADER = "AutoModelForImageTextToText"

    def __init__(self, name: str, folder: Path, device: str) -> None:
        super().__init__(name, folder, device)
        images = self._processor.image_processor
        if hasattr(images, "do_image_splitting"):
            # SmolVLM would enlarge a tile and look at it in seventeen pieces.
            images.do_image_splitting = False
            images.size = dict(images.max_image_size)

    def judge(self, picture: Image, questions: Sequence[str]) -> list[float]:
        """The picture is nearly all of the work, so its part of the prompt is computed once."""
        import torch

        with failing_as_model(self._name), self._lock, torch.inference_mode():
            yes, no = self._first_tokens("Yes"), self._first_tokens("No")
            odds, cache, seen = [], None, None
            for question in questions:
                inputs = self._inputs([Message("user", f"{question} Answer yes or no.")], picture)
                tokens = inputs["input_ids"]
                if cache is not None and seen is not None:
                    length = min(tokens.shape[1], seen.shape[1]) - 1
                    shared = int((tokens[0, :length] == seen[0, :length]).cumprod(0).sum())
                    cache.crop(shared)
                    inputs = {"input_ids": tokens[:, shared:], "past_key_values": cache}
                output = self._network(**inputs, use_cache=True, logits_to_keep=1)
                cache, seen = output.past_key_values, tokens
                logits = output.logits[0, -1].float()
                if logits.isnan().any():  # which would read as a no to every question
                    raise ModelError(f"{self._name} overflowed in f16. Give --device cpu.")
                odds.append(float((logits[yes].logsumexp(0) - logits[no].logsumexp(0)).sigmoid()))
            return odds

    def _first_tokens(self, word: str) -> list[int]:
        spellings = [space + form for space in ("", " ") for form in (word, word.lower())]
        return list({self._tokenizer.encode(s, add_special_tokens=False)[0] for s in spellings})

    def _inputs(self, messages: Sequence[Message], picture: Image | None) -> Any:
        turns = [message.as_dict() for message in messages]
        for turn in turns:
            turn["content"] = [{"type": "text", "text": turn["content"]}]
        if picture is not None:
            turns[-1]["content"].insert(0, {"type": "image"})
        prompt = self._processor.apply_chat_template(turns, add_generation_prompt=True)
        pictures = None if picture is None else [picture]
        inputs = self._processor(text=prompt, images=pictures, return_tensors="pt")
        return inputs.to(self._device, dtype=self._network.dtype)
