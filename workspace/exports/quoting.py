"""Whether a note quotes a text, or names a person."""

import re
import unicodedata
from collections.abc import Iterable

import regex

Run = tuple[str, ...]

_RUN = 5  # So many words in a row are a quotation.
# A surname after another capitalised word, or a word that is as long as a Korean name.
_SHORT_NAMES = regex.compile(r"(?<=\p{Lu}[\w.]* )\p{Lu}[\w'’-]{2,}|\b[가-힣]{3}\b")
_SHORTEST = 3  # A text of fewer words, such as "I agree", gives nothing away.


def runs_of(text: str) -> set[Run]:
    """What a note would have to hold to quote this text."""
    words = _words(text)
    return _runs(words, min(len(words), _RUN)) if len(words) >= _SHORTEST else set()


def quotes(note: str, runs: set[Run]) -> bool:
    words = _words(note)
    return any(not runs.isdisjoint(_runs(words, size)) for size in range(_SHORTEST, _RUN + 1))


def names(note: str, people: Iterable[str]) -> bool:
    """Either part of "Dana Whitlock, depot manager" names her, and so does "Whitlock"."""
    parts = {
        " ".join(_words(part))
        for person in people
        for part in [*re.split("[,;()]", person), *_SHORT_NAMES.findall(person)]
    }
    pattern = "|".join(map(re.escape, sorted(parts - {""})))
    # Inside a longer Latin word it is another name. A Korean particle follows straight on.
    return bool(pattern and re.search(rf"\b({pattern})(?![a-z])", " ".join(_words(note))))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())


def _runs(words: list[str], size: int) -> set[Run]:
    return {tuple(words[start : start + size]) for start in range(len(words) - size + 1)}
