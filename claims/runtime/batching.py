"""Running a model over many texts: in batches of like length, and a batch to a core."""

import sys
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from claims.runtime.loading import loaded_once

Output = TypeVar("Output")

_BATCH_TOKENS = 400  # On a processor, more are no faster, and bring more padding.
_BATCH_TOKENS_ON_A_GPU = 16_000
_MOST_PADDING = 1.15
_MOST_LANES = 4  # One claim makes about this many batches.
# oneDNN compiles and keeps kernels for each shape that it meets, so there are only a few lengths.
_LENGTHS = (*range(8, 128, 8), *range(128, 513, 16))
# A lane needs the interpreter between any two operations. Python's usual turn of 5 ms would slow it
# tenfold while another thread is busy.
_TURN_SECONDS = 0.0002


def in_batches(
    encodings: Sequence[Any], run: Callable[[list[Any]], Sequence[Output]]
) -> list[Output]:
    """What `run` gives for each of the tokenised texts, in their order."""
    # The longest go first, so that the lanes finish together.
    groups = list(_batches([_rounded_up(len(encoding)) for encoding in encodings]))[::-1]
    results = _lanes().map(run, ([encodings[index] for index in group] for group in groups))
    outputs: dict[int, Output] = {}
    for group, own in zip(groups, results, strict=True):
        outputs.update(zip(group, own, strict=True))
    return [outputs[index] for index in range(len(encodings))]


def padded(rows: Sequence[list[int]]) -> Any:
    import torch

    length = _rounded_up(max(map(len, rows)))
    return torch.tensor([row + [0] * (length - len(row)) for row in rows])


def ids_and_mask(encodings: Sequence[Any]) -> tuple[Any, Any]:
    """The tokens' ids, and a mask that is false for padding."""
    ids = padded([encoding.ids for encoding in encodings])
    return ids, padded([encoding.attention_mask for encoding in encodings]).bool()


def _rounded_up(length: int) -> int:
    return _LENGTHS[bisect_left(_LENGTHS, length)]


def _batches(lengths: list[int]) -> Iterator[list[int]]:
    """Indices of texts of much the same length, since padding costs as much as words do."""
    from claims.runtime.layers import best_device

    most = _BATCH_TOKENS if best_device().type == "cpu" else _BATCH_TOKENS_ON_A_GPU
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        is_full = lengths[index] * (len(batch) + 1) > most
        if batch and (is_full or lengths[index] > _MOST_PADDING * lengths[batch[0]]):
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


@loaded_once
def _lanes() -> ThreadPoolExecutor:
    """Cores that share one product wait for the slowest, which a busy web server holds up."""
    import torch

    sys.setswitchinterval(_TURN_SECONDS)
    cores = torch.get_num_threads()
    lanes = min(cores, _MOST_LANES)
    return ThreadPoolExecutor(lanes, "model", torch.set_num_threads, (cores // lanes,))
