"""The weights that ship with the package. `weights/README.md` says how each file was made."""

import hashlib
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load

# Where heads get their arrays: from `weights`, or in training from a fold that is never saved.
Fitted = Callable[[str, str], Mapping[str, NDArray[np.float32]]]


@cache
def weights(name: str, part: str = "") -> dict[str, NDArray[np.float32]]:
    """A file's arrays, or those under one of its prefixes."""
    prefix = f"{part}." if part else ""
    return {
        key.removeprefix(prefix): array.astype(np.float32)
        for key, array in load(_bytes(name)).items()
        if key.startswith(prefix)
    }


@cache
def weights_version(name: str) -> str:
    return f"{name}@{hashlib.sha256(_bytes(name)).hexdigest()[:12]}"


def perceptron(features: Any, layers: Mapping[str, Any]) -> Any:
    """A linear model plus one hidden layer. It takes arrays here, and tensors in training."""
    scaled = (features - layers["mean"]) / layers["spread"]
    hidden = (scaled @ layers["inner"] + layers["inner_bias"]).clip(min=0)
    return scaled @ layers["linear"] + hidden @ layers["outer"] + layers["bias"]


def _bytes(name: str) -> bytes:
    return (files("evidence") / "weights" / f"{name}.safetensors").read_bytes()
