"""A name in Hangul and the same name in Latin letters, matched by their consonants."""

import re
import unicodedata

from evidence.comparison.words import fold, has_hangul, words

# Sounds that transcription confuses share a letter. Vowels, h, w and y are too unsteady to keep.
_JAMO = {
    "k": "ᄀᄁᄏᆨ",
    "n": "ᄂᆫᆼ",
    "t": "ᄃᄄᄐᆮᆺ",
    "l": "ᄅᆯ",
    "m": "ᄆᆷ",
    "p": "ᄇᄈᄑᆸ",
    "s": "ᄉᄊᄌᄍᄎ",
}
_FROM_JAMO = {jamo: sound for sound, jamos in _JAMO.items() for jamo in jamos}
_SPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph|[bfv]", "p"),
        ("ch|c(?=[eiy])|[jz]", "s"),
        ("ng(?![aeiou])", "n"),
        ("x", "ks"),
        ("[cgq]", "k"),
        ("d", "t"),
        ("r(?![aeiouy])", ""),
        ("r", "l"),
        ("[^kntlmps]", ""),
    )
]
_FEWEST_SOUNDS = 3


def sounds_like(name: str, text: str) -> str:
    """The word of the text, in the other script, that sounds like the name's first word."""
    wanted = _sounds(name.split()[0])
    candidates = re.findall(r"\b[A-Z]\w+", text) if has_hangul(name) else words(text)
    alike = (w for w in candidates if has_hangul(w) != has_hangul(name) and _sounds(w) == wanted)
    return next(alike, "") if len(wanted) >= _FEWEST_SOUNDS else ""


def is_transcription(name: str, other: str) -> bool:
    """For two words already known to be names, however short. One may end in 시 or 군."""
    shorter, longer = sorted((_sounds(name), _sounds(other)), key=len)
    return bool(shorter) and longer.startswith(shorter) and len(longer) - len(shorter) <= 2


def _sounds(word: str) -> str:
    if has_hangul(word):
        sounds = "".join(_FROM_JAMO.get(jamo, "") for jamo in unicodedata.normalize("NFD", word))
    else:
        sounds = fold(word)
        for spelling, sound in _SPELLINGS:
            sounds = spelling.sub(sound, sounds)
    return re.sub(r"(.)\1+", r"\1", sounds)
