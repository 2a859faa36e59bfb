"""Kiwi's morphemes, grouped into eojeols."""

from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kiwipiepy import Kiwi

_loading = Lock()


def kiwi() -> "Kiwi":
    """The process's one analyser. It takes seconds to load, so threads wait for the first."""
    with _loading:
        return _load()


@cache
def _load() -> "Kiwi":
    from kiwipiepy import Kiwi

    # The dictionary of titles makes one name of any phrase that is also a film or a song.
    analyser = Kiwi(num_workers=1, load_multi_dict=False)
    analyser.tokenize("")  # Kiwi builds its tables on first use, which is not thread-safe.
    return analyser
