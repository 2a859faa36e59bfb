"""The weights that both languages share. `weights/README.md` says how each file was made."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

WEIGHTS = Path(__file__).with_name("weights")


@cache
def weights(name: str) -> Mapping[str, NDArray[np.float32]]:
    stored = load_file(WEIGHTS / f"{name}.safetensors")
    return {key: array.astype(np.float32) for key, array in stored.items()}


@cache
def shared_version() -> str:
    """A hash of the rule files and weights that both languages share."""
    shipped = sorted([*WEIGHTS.glob("*.safetensors"), *WEIGHTS.with_name("rules").glob("*.yaml")])
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in shipped))
    return f"reading@{digest.hexdigest()[:12]}"
