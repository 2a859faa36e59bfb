"""Our fitted networks over the frozen encoder. `weights/README.md` says how they were made."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from causal.events.accepting import Bars
from causal.events.features import word_features
from causal.events.heads import CONTINUES, OPENS, Judge, Tagger
from causal.events.reading import Reading
from causal.events.richgcn import Design, RichGCN
from causal.events.stated import Pair
from causal.events.windows import Encoded, Window
from claims.runtime.catalogue import ENGLISH_INFERENCE
from claims.runtime.fetch import model_version
from claims.runtime.words import DIMENSIONS, encode_words
from claims.spans import Span

ENCODER = ENGLISH_INFERENCE
WEIGHTS = Path(__file__).with_name("weights") / "english.safetensors"
MEMBERS = 3  # Networks from different seeds, whose logits are averaged.
_SENTENCES_AT_ONCE = 64


class Model(nn.Module):
    centre: Tensor
    scale: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(DIMENSIONS))
        self.register_buffer("scale", torch.ones(DIMENSIONS))
        self.tagger = Tagger()
        self.judges = nn.ModuleList(Judge() for _ in range(MEMBERS))
        self.linkers = nn.ModuleList(RichGCN(Design()) for _ in range(MEMBERS))
        self.bars = Bars()
        self.digest = "unsaved"
        self.eval()

    def version(self, *, encoder: bool) -> str:
        """Asking for the encoder's version fetches it, which Korean text has no need of."""
        return f"richgcn@{self.digest}" + (f" {model_version(ENCODER)}" if encoder else "")

    def encode(self, reading: Reading, sentences: Sequence[int]) -> Iterator[tuple[int, Encoded]]:
        features = word_features(reading) if sentences else np.zeros(0)
        for first in range(0, len(sentences), _SENTENCES_AT_ONCE):
            batch = sentences[first : first + _SENTENCES_AT_ONCE]
            vectors = encode_words(ENCODER, [reading.spellings(number) for number in batch])
            for number, own in zip(batch, vectors, strict=True):
                standard = (own.in_context - self.centre.numpy()) / self.scale.numpy()
                inputs = np.hstack([standard, features[reading.sentences[number]]])
                causal = self._judge(torch.from_numpy(inputs))
                yield number, Encoded(inputs.astype(np.float16), own.alone, causal)

    @torch.inference_mode()
    def _judge(self, inputs: Tensor) -> float:
        logits = torch.cat([judge(inputs, [len(inputs)]) for judge in self.judges])
        return logits.mean().sigmoid().item()

    @torch.inference_mode()
    def detect(self, reading: Reading, encoded: Mapping[int, Encoded]) -> list[Span]:
        """The names of events."""
        spans: list[Span] = []
        for number, own in encoded.items():
            tags = self.tagger(torch.from_numpy(own.inputs).float()).argmax(dim=1).tolist()
            is_open = False
            for word, tag in zip(reading.sentences[number], tags, strict=True):
                start, end = reading.words[word].span
                if tag == CONTINUES and is_open:
                    start = spans.pop()[0]
                if is_open := tag in (OPENS, CONTINUES):
                    spans.append((start, end))
        return spans

    @torch.inference_mode()
    def score(self, window: Window) -> dict[Pair, float]:
        """For each pair, in its likelier direction, the probability that it is linked."""
        logits = torch.stack([linker(window).logits for linker in self.linkers]).mean(dim=0)
        pairs = zip(combinations(window.triggers, 2), logits.sigmoid().tolist(), strict=True)
        return {
            (first, second) if forwards >= 0.5 else (second, first): linked
            for (first, second), (linked, forwards) in pairs
        }

    def save(self) -> None:
        halves = {name: value.half() for name, value in self.state_dict().items()}
        save_file(halves, WEIGHTS, metadata={"bars": json.dumps(asdict(self.bars))})
        WEIGHTS.chmod(0o644)
        shipped.cache_clear()


@cache
def shipped() -> Model:
    model = Model()
    model.load_state_dict(load_file(WEIGHTS))
    with safe_open(WEIGHTS, "pt") as file:
        model.bars = Bars(**json.loads(file.metadata()["bars"]))
    model.digest = hashlib.sha256(WEIGHTS.read_bytes()).hexdigest()[:12]
    return model
