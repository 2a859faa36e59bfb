"""What loading any model needs."""

import threading
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from claims.runtime.catalogue import HubModel
from claims.runtime.fetch import model_path

Arguments = ParamSpec("Arguments")
Loaded = TypeVar("Loaded")


def loaded_once(load: Callable[Arguments, Loaded]) -> Callable[Arguments, Loaded]:
    """As `cache`, but a second thread waits for the first, since two loads double the memory."""
    remembered: Any = cache(load)
    lock = threading.Lock()

    @wraps(load)
    def guarded(*arguments: Arguments.args, **options: Arguments.kwargs) -> Loaded:
        with lock:
            return remembered(*arguments, **options)

    return guarded


@loaded_once
def load_tokenizer(model: HubModel, most_tokens: int) -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(model_path(model) / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(most_tokens)
    tokenizer.encode_special_tokens = True  # "[SEP]" in a user's text is only text.
    return tokenizer


@loaded_once
def load_bert(model: HubModel) -> Any:
    from claims.runtime.bert import Bert

    return Bert(model_path(model))


@loaded_once
def load_deberta(model: HubModel) -> Any:
    from claims.runtime.deberta import Deberta

    return Deberta(model_path(model))
