"""Which language a text is in. Script settles Korean; a small n-gram model settles English."""

import math
import unicodedata
from functools import cache

import regex
from py3langid.langid import MODEL_FILE, LanguageIdentifier

from claims.analysis.types import Language

_SAMPLE_CHARACTERS = 6_000
# Links, tags and glosses in brackets say nothing of the language around them.
_ASIDE = regex.compile(r"https?://\S+|(?<!\w)[#@]\w+|\([^()]{0,200}\)")
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}'’-]*")
_HANGUL = regex.compile(r"\p{Hangul}")
_LATIN = regex.compile(r"\p{Latin}")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}]")
_HANJA = regex.compile(r"\p{Han}{1,4}")  # As Korean headlines abbreviate.
# Short English is often taken for these: its creoles, Latin, and "no language".
_MISTAKEN_FOR_ENGLISH = frozenset({"pcm", "sco", "la", "zxx"})
# How far another language must lead, in log-odds over the root of the length. Set on `train`.
_LEAD = 2.0
_LEAD_WITHOUT_NAMES = 1.0


def detect_language(text: str) -> Language:
    """The language of most of the text. Text with no letters counts as English."""
    words = _words(text)
    script = _script(words)
    if script is not Language.ENGLISH:
        return script
    latin = [word for word in words if _LATIN.match(word)]
    return Language.OTHER if _is_foreign(latin) else Language.ENGLISH


def detect_script(text: str) -> Language:
    """The same by script alone, which takes all Latin text for English."""
    return _script(_words(text))


def _words(text: str) -> list[str]:
    sample = unicodedata.normalize("NFKC", _sample(text))
    return _WORD.findall(_ASIDE.sub(" ", sample)) or _WORD.findall(sample)


def _sample(text: str) -> str:
    if len(text) <= _SAMPLE_CHARACTERS:
        return text
    starts = range(0, len(text), len(text) // 6 + 1)
    return " ".join(text[start : start + _SAMPLE_CHARACTERS // 6] for start in starts)


def _script(words: list[str]) -> Language:
    """A name keeps its own script in any language, so capitalised words count for little."""
    korean = latin = other = 0.0
    for word in words:
        if _HANGUL.search(word):
            korean += 1
        elif unspaced := len(_UNSPACED.findall(word)):
            other += 0.25 if _HANJA.fullmatch(word) else unspaced / 2
        elif _LATIN.match(word):
            latin += 1 if word[0].islower() else 0.25
        else:
            other += 1 if not word[0].isupper() else 0.25
    # Korean ends on its verb, whatever titles and terms come before it.
    if korean >= 2 and _HANGUL.match(words[-1][-1]):
        korean *= 3
    if korean and korean >= max(latin, other):
        return Language.KOREAN
    return Language.OTHER if other > latin else Language.ENGLISH


def _is_foreign(words: list[str]) -> bool:
    if _lead_over_english(words) < _LEAD:
        return False
    common = [word for word in words if word[0].islower()]
    if not common:  # A headline in capitals, or only a name.
        return len(words) > 3 and _lead_over_english([word.lower() for word in words]) >= _LEAD
    return _lead_over_english(common) >= _LEAD_WITHOUT_NAMES


def _lead_over_english(words: list[str]) -> float:
    text = f" {' '.join(words)} "
    scores = dict(_identifier().rank(text))
    best = max(score for code, score in scores.items() if code not in _MISTAKEN_FOR_ENGLISH)
    return (best - scores["en"]) / math.sqrt(len(text))


@cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE)
