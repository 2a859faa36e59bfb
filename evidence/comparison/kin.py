"""Two different names that may still be one thing, or lie one inside the other."""

import re
from functools import cache

from babel import Locale

from evidence.comparison.cues import cue, cue_for
from evidence.comparison.sounds import may_sound_like
from evidence.comparison.words import fold, has_hangul, words

_SHORTEST_WITH_A_LOOSE_VOWEL = 8
_OTHER_NAMES = {
    "AU": ["호주"],
    "GB": ["uk", "britain"],
    "KR": ["korea", "한국"],
    "MM": ["burma", "myanmar"],
    "TR": ["turkey", "터키"],
    "US": ["us", "u.s.", "america"],
}


def may_both_hold(name: str, other: str) -> bool:
    """Paris is in France, and Bill Ansel may be William Ansel, so neither rules the other out."""
    if _sort(name) != _sort(other):
        return True
    short, long = sorted((name, other), key=len)
    if _country(name) or not (words(short) and words(long)):
        return _country(name) == _country(other)
    if has_hangul(short) != has_hangul(long):
        return may_sound_like(short, long)
    if has_hangul(short):
        return re.match(".*".join(map(re.escape, short)), long) is not None  # 한은, 한국은행
    own, others = words(short), words(long)
    is_clipped = len(others) > 1 and "".join(others).startswith("".join(own))  # The Fed
    is_nickname = any(cue("nickname").match(one) for one in (short, long))
    return is_clipped or (is_nickname and own[-1] == others[-1])


def country_names(name: str) -> list[str]:
    """A country's name in each language. Any other name has none."""
    code = _country(name)
    return [Locale(language).territories[code] for language in ("en", "ko")] if code else []


def translations(name: str) -> list[str]:
    """A country's or a great city's name in the other language."""
    names = country_names(name) or _cities().get(name, [])
    return [other for other in names if has_hangul(other) != has_hangul(name)]


def is_respelling(word: str, other: str) -> bool:
    """Zelensky and Zelenskyy, or Frederick and Fredrick, but not Dunmore and Dunmere."""
    short, long = sorted((_plain(word), _plain(other)), key=len)
    if len(long) < _SHORTEST_WITH_A_LOOSE_VOWEL:
        return short == long
    inner_vowels = (at for at in range(1, len(long) - 2) if long[at] in "aeiou")
    return short == long or any(long[:at] + long[at + 1 :] == short for at in inner_vowels)


def _plain(word: str) -> str:
    return re.sub(r"([a-z])\1", r"\1", word.replace("y", "i"))


def _sort(name: str) -> str:
    return cue_for("sort", name) or ("country" if _country(name) else "")


def _country(name: str) -> str:
    return _countries().get(fold(name), "")


@cache
def _cities() -> dict[str, list[str]]:
    """Those that a time zone is named after, which Babel has in Korean."""
    pairs = [
        [zone.rpartition("/")[2].replace("_", " "), names["city"]]
        for zone, names in Locale("ko").time_zones.items()
        if "city" in names
    ]
    return {name: pair for pair in pairs for name in pair}


@cache
def _countries() -> dict[str, str]:
    return {name: code for code, names in _OTHER_NAMES.items() for name in names} | {
        fold(name): code
        for language in ("en", "ko")
        for code, name in Locale(language).territories.items()
        if code.isalpha()  # Numbered codes are regions.
    }
