"""A name in Hangul and the same name in Latin letters, matched by their sounds."""

import math
import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import product, starmap

from evidence.comparison.cues import cue
from evidence.comparison.romanising import in_hangul
from evidence.comparison.words import fold, has_hangul, words

# Sounds that transcription confuses share a letter. H is too unsteady to keep.
_JAMO = {
    "k": "ᄀᄁᄏᆨᆩᆿ",
    "n": "ᄂᆫᆼ",
    "t": "ᄃᄄᄐᆮᆺᆽᆾᇀ",
    "l": "ᄅᆯ",
    "m": "ᄆᆷ",
    "p": "ᄇᄈᄑᆸᇁ",
    "s": "ᄉᄊ",
    "j": "ᄌᄍᄎ",
    "a": "ᅡ",
    "e": "ᅢᅦ",
    "i": "ᅵᅴ",
    "o": "ᅥᅩᅮ",
    "ia": "ᅣ",
    "ie": "ᅤᅨ",
    "io": "ᅧᅭᅲᅯ",
    "oa": "ᅪ",
    "oe": "ᅫᅰ",
    "oi": "ᅬᅱ",
}
_FROM_JAMO = {jamo: sound for sound, jamos in _JAMO.items() for jamo in jamos}
_SPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("^(?:lee|rhee)$", "i"),  # Parts of names that are not written as they sound.
        ("^lim$", "im"),
        ("^roh$", "no"),
        ("^un$", "n"),
        ("ph|[bfv]", "p"),
        ("ch|z", "j"),
        ("c(?=[eiy])", "s"),
        ("ng(?![aeiou])", "n"),
        ("x", "ks"),
        ("[cgq]", "k"),
        ("d", "t"),
        ("r(?![aeiouy])", ""),
        ("r", "l"),
        ("eu", ""),
        ("ae", "e"),
        ("ee|y", "i"),
        ("eo|[uw]", "o"),
        ("[^kntlmpsjaeio]", ""),
    )
]
_SAID_AS_N = re.compile("(?<=ᆼ)ᄅ")  # 종로 is Jongno.
_CAPITALISED = re.compile(r"\b[A-Z][\w-]+(?: [A-Z][\w-]+)*")
_FOREIGN = re.compile(r"[fqvxz]|c(?!h)|th|[rs][^aeiouwy ]|[bdhrst]\b", re.IGNORECASE)
_HALF, _MOSTLY, _NEARLY_ALL = 0.5, 0.75, 0.9  # How much of their sounds two spellings share.


def sounds_like(name: str, text: str) -> str:
    """The words of the text, in the other script, that are the name or begin with it."""
    if has_hangul(name):
        runs = _CAPITALISED.findall(text)
        return next((run for run in runs if _is_in_run(name, run)), "")
    if person := cue("korean-person").search(name):
        return in_hangul(person.group(), text)
    # The last word of "Baram Hotel" is also that of every other hotel.
    korean = filter(has_hangul, words(text))
    return next((one for one in korean if _is_spelt(one, name, name.split()[:1])), "")


def is_transcription(name: str, other: str) -> bool:
    """For two words already known to be names, however short. One may end in 시 or 군."""
    shorter, longer = sorted((_consonants(_sounds(one)) for one in (name, other)), key=len)
    return bool(shorter) and longer.startswith(shorter) and len(longer) - len(shorter) <= 2


def may_sound_like(name: str, other: str) -> bool:
    """The same, as loosely as 뮌헨 is Munich, and as 김민수 is Kim but not Kim Min-jae."""
    latin, hangul = sorted((name, other), key=has_hangul)
    if person := cue("korean-person").search(latin):
        is_part = _sounds(hangul) in map(_sounds, person.group().split())
        return is_part or bool(in_hangul(person.group(), hangul))
    pairs = product(map(_sounds, [latin, *latin.split()]), _starts(hangul))
    if _FOREIGN.search(latin):
        return any(starmap(_is_faintly_like, pairs))
    # Korean is romanised by rule, so Pohang is no way of writing 부산.
    is_surname = _sounds(latin) == _sounds(hangul[0])
    return is_surname or any(_consonants(own) == _consonants(form) for own, form in pairs)


def _is_in_run(hangul: str, run: str) -> bool:
    if person := cue("korean-person").search(run):
        return bool(in_hangul(person.group(), hangul))
    return _is_spelt(hangul, run, run.split())


def _is_spelt(hangul: str, latin: str, parts: list[str]) -> bool:
    """Whether the Korean word starts with the name in Latin letters, or with one of those parts."""
    return any(
        _consonants(own) == _consonants(form) and _shared(own, form) >= _least(own)
        for own, form in product(map(_sounds, [latin, *parts]), _starts(hangul))
    )


def _least(sounds: str) -> float:
    """The fewer a name's consonants, the more its vowels count. One consonant is never enough."""
    count = len(_consonants(sounds))
    if count < 2:
        return math.inf
    return _NEARLY_ALL if count == 2 else _MOSTLY if count == 3 else _HALF


@lru_cache(maxsize=32768)
def _starts(hangul: str) -> tuple[str, ...]:
    """The sounds of the word, and of each start that may stand alone, as 삼성 of 삼성전자 does."""
    return tuple(map(_sounds, [hangul, *(hangul[:end] for end in range(2, len(hangul)))]))


def _is_faintly_like(sounds: str, other: str) -> bool:
    start_alike = _consonants(sounds[:1]) == _consonants(other[:1])
    return _shared(sounds, other) >= (_HALF if start_alike else _MOSTLY)


def _shared(sounds: str, other: str) -> float:
    return SequenceMatcher(None, sounds, other).ratio()


@lru_cache(maxsize=32768)
def _consonants(sounds: str) -> str:
    return re.sub("[aeio]", "", sounds.replace("j", "s"))


@lru_cache(maxsize=32768)
def _sounds(name: str) -> str:
    if has_hangul(name):
        jamos = _SAID_AS_N.sub("ᄂ", unicodedata.normalize("NFD", name))
        return _single("".join(_FROM_JAMO.get(jamo, "") for jamo in jamos))
    return _single("".join(map(_latin_sounds, re.split("[ -]", fold(name)))))


def _latin_sounds(word: str) -> str:
    for spelling, sound in _SPELLINGS:
        word = spelling.sub(sound, word)
    return word


def _single(sounds: str) -> str:
    return re.sub(r"(.)\1+", r"\1", sounds)
