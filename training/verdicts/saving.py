"""Writes weights into the package, where the next stage of training reads them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save_file

from evidence import fitted


def save_weights(name: str, arrays: Mapping[str, NDArray[Any]]) -> None:
    path = Path(fitted.__file__).parent / "weights" / f"{name}.safetensors"
    save_file({key: np.ascontiguousarray(array) for key, array in arrays.items()}, path)
    path.chmod(0o644)
    fitted.weights.cache_clear()
    fitted.weights_version.cache_clear()


def prefixed(parts: Mapping[str, Mapping[str, NDArray[Any]]]) -> dict[str, NDArray[Any]]:
    """Several models' arrays under one set of names, as `evidence.fitted.weights` reads them."""
    return {f"{part}.{key}": array for part, own in parts.items() for key, array in own.items()}
