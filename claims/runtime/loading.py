"""What loading any model needs."""

import threading
from typing import Any

# One model runs at a time. Each already uses every core, a second load would double the memory,
# and tokenisers cannot be shared between threads.
MODEL_LOCK = threading.RLock()


def number_type() -> Any:
    """bfloat16 is four times as fast where the processor has it, and slower where it does not."""
    import torch

    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


def sentence_transformer_options() -> dict[str, Any]:
    from transformers.utils import logging

    logging.disable_progress_bar()
    return {"device": "cpu", "local_files_only": True, "model_kwargs": {"dtype": number_type()}}
