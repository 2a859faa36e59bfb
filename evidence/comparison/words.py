"""Content words and rough stems, found with no parser so that whole documents stay cheap."""

import re
import unicodedata
from functools import lru_cache

from claims.analysis.types import Language
from evidence.comparison.cues import cue

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[가-힣]+|[^\W\d_가-힣]+(?:['’][a-z]+)?", re.IGNORECASE)
_HANGUL = re.compile("[가-힣]")
_ACCENT = re.compile("[\u0300-\u036f]")
_POSSESSIVE = re.compile("['’]s$")
# Enough of a word to tell it from others, and too little to hold its ending.
_STEM_LETTERS = 5
_STEM_SYLLABLES = 2
_ON_TOPIC = 0.5


def has_hangul(text: str) -> bool:
    return _HANGUL.search(text) is not None


def language_of(text: str) -> Language:
    return Language.KOREAN if has_hangul(text) else Language.ENGLISH


def fold(text: str) -> str:
    """Lower case, without accents or width variants."""
    if text.isascii():
        return text.lower()
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", plain).casefold()


def words(text: str) -> list[str]:
    """The content words, folded, and without their particles or possessives."""
    return list(filter(None, map(_content, _WORD.findall(fold(text)))))


def stems(text: str) -> list[str]:
    return [_stem(word) for word in words(text)]


def is_on_topic(claim: str, passage: str) -> bool:
    """Whether the passage has enough of the claim's words, figures aside, to be about it.

    Across languages the words cannot tell, and retrieval is trusted.
    """
    wording = cue("calendar").sub(" ", cue("numeral").sub(" ", claim))
    own = {stem for stem in stems(wording) if not stem[0].isdigit()}
    is_translated = has_hangul(claim) != has_hangul(passage)
    return is_translated or len(own & set(stems(passage))) >= _ON_TOPIC * len(own)


@lru_cache(maxsize=32768)
def _content(word: str) -> str:
    word = _POSSESSIVE.sub("", word)
    return "" if cue("function").fullmatch(word) else _without_particle(word)


def _without_particle(word: str) -> str:
    particle = cue("particle").search(word, 1) if has_hangul(word) else None
    return word[: particle.start()] if particle else word


@lru_cache(maxsize=32768)
def _stem(word: str) -> str:
    if word[0].isdigit():
        return word.replace(",", "")
    if has_hangul(word):
        return word[:_STEM_SYLLABLES]
    return (word.removesuffix("s") or word)[:_STEM_LETTERS]
