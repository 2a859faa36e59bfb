"""A Korean person's name in Latin letters, matched syllable by syllable.

Given names differ by one letter, as Min-ho, Min-su and Min-woo do, so a like sound is not enough.
"""

import re
import unicodedata
from functools import cache
from itertools import product

# The official spelling comes first, and then those that people choose for their own names.
_JAMO = {
    "ᄀ": "g k",
    "ᄁ": "kk gg",
    "ᄂ": "n",
    "ᄃ": "d t",
    "ᄄ": "tt dd",
    "ᄅ": "r l",
    "ᄆ": "m",
    "ᄇ": "b p",
    "ᄈ": "pp bb",
    "ᄉ": "s sh",
    "ᄊ": "ss s",
    "ᄋ": "",
    "ᄌ": "j ch z",
    "ᄍ": "jj",
    "ᄎ": "ch",
    "ᄏ": "k",
    "ᄐ": "t",
    "ᄑ": "p",
    "ᄒ": "h",
    "ᅡ": "a ah",
    "ᅢ": "ae ai",
    "ᅣ": "ya",
    "ᅤ": "yae",
    "ᅥ": "eo o u uh",
    "ᅦ": "e ei ae",
    "ᅧ": "yeo yo yu you yeu",
    "ᅨ": "ye yeh ae",
    "ᅩ": "o oh",
    "ᅪ": "wa",
    "ᅫ": "wae",
    "ᅬ": "oe oi",
    "ᅭ": "yo",
    "ᅮ": "u oo ou woo wu",
    "ᅯ": "wo weo",
    "ᅰ": "we",
    "ᅱ": "wi wee",
    "ᅲ": "yu yoo you ew",
    "ᅳ": "eu u",
    "ᅴ": "ui eui ee i",
    "ᅵ": "i ee yi",
    "ᆨ": "k ck g",
    "ᆫ": "n",
    "ᆯ": "l",
    "ᆷ": "m",
    "ᆸ": "p b",
    "ᆼ": "ng",
    **dict.fromkeys("ᆮᆺᆽᆾᇀ", "t"),
}
_IRREGULAR = {
    "이": "lee",
    "임": "lim",
    "노": "roh",
    "박": "park",
    "유": "ryu",
    "류": "yoo",
    "화": "wha",
    "환": "whan",
}


def in_hangul(name: str, text: str) -> str:
    """The text's spelling of the name, or none. A title or a particle may follow it."""
    letters = re.sub("[^a-z]", "", name.lower())
    starts = (_start_spelt(letters, word) for word in re.findall("[가-힣]+", text))
    return next(filter(None, starts), "")


def _start_spelt(letters: str, word: str) -> str:
    left = {letters}
    for end, syllable in enumerate(word, start=1):
        pairs = product(left, _spellings(syllable))
        left = {rest.removeprefix(one) for rest, one in pairs if rest.startswith(one)}
        if "" in left:
            return word[:end]
    return ""


@cache
def _spellings(syllable: str) -> frozenset[str]:
    parts = (_JAMO.get(jamo, jamo).split(" ") for jamo in unicodedata.normalize("NFD", syllable))
    return frozenset([*map("".join, product(*parts)), *_IRREGULAR.get(syllable, "").split()])
