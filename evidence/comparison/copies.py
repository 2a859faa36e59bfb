"""Whether one sentence, or one whole document, is a copy of another."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from string import punctuation, whitespace

from claims.analysis.quantities import find_quantities
from evidence.comparison.cues import clause_around, cue, cues_in
from evidence.comparison.names import find_names
from evidence.comparison.words import fold, language_of, stems, words

_SENTENCE_END = re.compile(r"(?<=[.!?。])[\"'”’]?\s+|\n")
_CROWD = re.compile(r"\b(?:dozen|hundred|thousand|[mb]illion)s\b|수[십백천만]+")
_OPPOSITE = re.compile(r"\b(?:un|in|non|dis|[불비무미])(\w{2,})")
_LINK = re.compile(r"https?://\S+")
_NOT_LETTERS = (punctuation + whitespace).encode()
_ALIKE = 0.6
# Two writers can arrive at the same few words on their own.
_FEWEST_SHARED_WORDS = 5
_MOSTLY = 0.7
_LINE_WORDS = 15
_ARTICLE_WORDS = 40
_SAMPLES = 64
_SAMPLE_BYTES = 12  # Two or three English words, or four syllables.
_FEWEST_SHARED_SAMPLES = 0.15  # A heavily edited copy has a third, and another text about 1%.


@dataclass(frozen=True)
class _Split:
    """A document's sentences, by whether the other document has them too."""

    shared: list[str]
    added: list[str]

    @property
    def shared_words(self) -> int:
        return sum(len(words(sentence)) for sentence in self.shared)

    @property
    def added_words(self) -> int:
        return sum(len(words(sentence)) for sentence in self.added)


def likeness(text: str, other_text: str) -> float:
    """Dice's coefficient over the two sentences' stems and pairs of stems."""
    one, other = _sentence_shingles(text), _sentence_shingles(other_text)
    return 2 * len(one & other) / (len(one) + len(other) or 1)


def is_same_sentence(text: str, other_text: str) -> bool:
    """Whether one is the other, lightly edited, with nothing changed in what it asserts."""
    if _unspaced(text) == _unspaced(other_text):  # Korean spacing varies.
        return True
    if (alike := likeness(text, other_text)) < _ALIKE:
        return False
    shared = _sentence_shingles(text) & _sentence_shingles(other_text)
    if alike == 1 or sum(len(shingle) == 1 for shingle in shared) >= _FEWEST_SHARED_WORDS:
        return not _asserts_otherwise(_undecorated(text), _undecorated(other_text))
    return False


def is_copy(text: str, other_text: str) -> bool:
    """Whether two documents are the same text, give or take light edits, tags and a line.

    An article is no copy of one sentence taken from it, nor is a debunk of what it quotes.
    """
    if _differ_at_a_glance(text, other_text):
        return False
    if fold(text).split() == fold(other_text).split():
        return True
    short, long = sorted((_sentences(text), _sentences(other_text)), key=_length)
    original, repost = _split(short, long), _split(long, short)
    kept = original.shared_words
    if not kept or not repost.shared or kept < _MOSTLY * (kept + original.added_words):
        return False
    if _only_one_has("debunk", " ".join(short), " ".join(long)):
        return False
    if kept >= _ARTICLE_WORDS:
        return repost.added_words <= repost.shared_words
    return (
        len(repost.added) <= max(1, len(repost.shared) // 2)
        and repost.added_words <= _LINE_WORDS
        and not _only_one_has("reporting", " ".join(short), " ".join(long))
        and not _asserts_otherwise(" ".join(original.shared), " ".join(repost.shared))
    )


def _differ_at_a_glance(text: str, other_text: str) -> bool:
    """A search asks about every document that it finds, and has no time to stem them all."""
    short, long = sorted((_letters(text), _letters(other_text)), key=len)
    if len(long) < _ARTICLE_WORDS * _SAMPLE_BYTES:
        return False
    starts = range(0, len(short), max(len(short) // _SAMPLES, _SAMPLE_BYTES // 2))
    shared = sum(short[start : start + _SAMPLE_BYTES] in long for start in starts)
    return shared < _FEWEST_SHARED_SAMPLES * len(starts)


@lru_cache(maxsize=16)
def _letters(text: str) -> bytes:
    return fold(_LINK.sub("", text)).encode().translate(None, _NOT_LETTERS)


@lru_cache(maxsize=16)
def _sentences(text: str) -> list[str]:
    parts = dict.fromkeys(part.strip() for part in _SENTENCE_END.split(_undecorated(text)))
    return [part for part in parts if words(part)]


def _length(sentences: list[str]) -> tuple[int, list[str]]:
    return sum(map(len, sentences)), sentences  # The text breaks ties, so order does not matter.


def _split(sentences: list[str], others: list[str]) -> _Split:
    known = frozenset().union(*(_shingles(sentence) for sentence in others))
    split = _Split([], [])
    for sentence in sentences:
        own = _shingles(sentence)
        (split.shared if len(own & known) >= _ALIKE * len(own) else split.added).append(sentence)
    return split


@lru_cache(maxsize=1024)
def _unspaced(text: str) -> str:
    return "".join(text.split())


def _undecorated(text: str) -> str:
    return cue("decoration").sub(" ", text)


@lru_cache(maxsize=2048)
def _shingles(sentence: str) -> frozenset[tuple[str, ...]]:
    found = stems(sentence)
    return frozenset([*((stem,) for stem in found), *pairwise(found)])


@lru_cache(maxsize=1024)
def _sentence_shingles(sentence: str) -> frozenset[tuple[str, ...]]:
    return _shingles(_undecorated(sentence))


def _asserts_otherwise(text: str, other_text: str) -> bool:
    one, other = set(words(text)), set(words(other_text))
    only_one, only_other = " ".join(one - other), " ".join(other - one)
    return (
        len(cue("negation").findall(text)) != len(cue("negation").findall(other_text))
        or _only_one_has("debunk", text, other_text)
        or _only_one_has("update", text, other_text)
        or _only_one_has("separate", text, other_text)
        or _turns(only_one, only_other)
        or _turns(only_other, only_one)
        or _swapped(set(_figures(text)), set(_figures(other_text)))
        or _exchanges_names(text, other_text)
        or bool(only_one and only_other and _swaps_a_name(text, other_text))
    )


def _only_one_has(kind: str, text: str, other_text: str) -> bool:
    return bool(cue(kind).search(text)) != bool(cue(kind).search(other_text))


def _turns(text: str, other_text: str) -> bool:
    """Whether one text's words are the opposite of the other's: rose and fell, safe and unsafe."""
    is_prefixed = not set(_OPPOSITE.findall(other_text)).isdisjoint(text.split())
    return is_prefixed or bool(cue("upward").search(text) and cue("downward").search(other_text))


def _figures(text: str) -> Iterator[Hashable]:
    """Each figure's value, however it is written, and what it is said to measure."""
    yield from _CROWD.findall(fold(text))
    yield from (name[:3] for name in cue("calendar").findall(fold(text)))
    for quantity in find_quantities(text, language_of(text)):
        yield quantity.value
        for measure in cues_in("measure", clause_around(text, quantity.span)):
            yield quantity.value, measure


def _swapped(one: set[Hashable], other: set[Hashable]) -> bool:
    """An editor may add or drop a detail. One in place of another changes the story."""
    return bool(one - other and other - one)


def _exchanges_names(text: str, other_text: str) -> bool:
    """As "Norvik bought Tolvik" and "Tolvik bought Norvik" do."""
    one, other = words(text), words(other_text)
    if one == other or sorted(one) != sorted(other):
        return False
    moved = {word for word, in_its_place in zip(one, other, strict=True) if word != in_its_place}
    return moved <= {word for name in find_names(text) for word in words(name.text)}


def _swaps_a_name(text: str, other_text: str) -> bool:
    return _has_own_name(text, other_text) and _has_own_name(other_text, text)


def _has_own_name(text: str, other_text: str) -> bool:
    other = fold(other_text)
    return any(word not in other for name in find_names(text) for word in words(name.text))
