"""Finding words however they were typed, and blotting them out."""

import unicodedata
from urllib.parse import quote

import regex
from django.utils.translation import gettext as _

from claims.errors import BadValue

BLOT = "█"

_MOST_PHRASES = 20
_LONGEST_PHRASE = 200
_INNER_GAP = regex.compile(r"(?<=[^\s_+-])[\s_+-]+(?=[^\s_+-])")
# What stands for a space in a wrapped line, a file's name, an address or a phone number.
_GAP = r"(?:[\s_+\-\u2010-\u2013]|%20|\.(?=\p{Latin}))"
_LATIN = regex.compile(r"\p{Latin}")
# An accent or a final consonant would make the last letter another one.
_WHOLE_LETTER = r"(?![\u0300-\u036f\u11a8-\u11ff])"


class Mask:
    """Puts a blot for each character of the words, so that every span stays where it was."""

    def __init__(self, words: str) -> None:
        """`words` has a name, number or address on each line."""
        phrases = sorted(_phrases(words), key=len, reverse=True)
        self._pattern = regex.compile(
            "|".join(map(_pattern_for, phrases)), regex.IGNORECASE | regex.V1, cache_pattern=False
        )
        self._excerpts: dict[str, str] = {}

    @staticmethod
    def accepts(phrase: str) -> bool:
        """Anything shorter would be found everywhere, and is nobody's name."""
        return sum(map(str.isalnum, phrase)) >= 2

    def __call__(self, text: str) -> str:
        if text in self._excerpts:
            return self._excerpts[text]
        pieces, done = [], 0
        for match in self._pattern.finditer(text, overlapped=True):
            start, end = max(match.start(), done), max(match.end(), done)
            pieces += [text[done:start], BLOT * (end - start)]
            done = end
        return "".join([*pieces, text[done:]])

    def learn(self, excerpt: str, masked: str) -> None:
        """For an excerpt that was cut in the middle of the words, and so does not match them."""
        if self(excerpt) != masked:
            self._excerpts[excerpt] = masked


def _phrases(words: str) -> set[str]:
    phrases = {line.strip() for line in unicodedata.normalize("NFC", words).splitlines()} - {""}
    if not phrases or not all(map(Mask.accepts, phrases)):
        raise BadValue(
            _("Each line needs at least two letters or digits."),
            _("Give a whole name, number or address."),
        )
    if len(phrases) > _MOST_PHRASES or max(map(len, phrases)) > _LONGEST_PHRASE:
        raise BadValue(
            _("One redaction takes up to %(lines)d lines of %(characters)d characters.")
            % {"lines": _MOST_PHRASES, "characters": _LONGEST_PHRASE},
            _("Split it into several."),
        )
    return phrases


def _pattern_for(phrase: str) -> str:
    first, *rest = _INNER_GAP.split(phrase)
    # Numbers and Korean are written with or without their spaces. "An Na" is not "Anna".
    body = _spellings(first) + "".join(
        _GAP + ("{1,20}" if _LATIN.match(word) else "{0,20}") + _spellings(word) for word in rest
    )
    before, after = _continuation(phrase[0]), _continuation(phrase[-1])
    opening = f"(?:(?<!{before})|(?<=%20))" if before else ""
    return opening + body + _WHOLE_LETTER + (f"(?!{after})" if after else "")


def _spellings(word: str) -> str:
    """Each character composed, decomposed, or percent-encoded as in an address."""
    pattern = ""
    for character in word:
        forms = {character, unicodedata.normalize("NFD", character), quote(character, safe="")}
        forms |= {"'", "’"} if character in "'’" else set()
        pattern += f"(?:{'|'.join(map(regex.escape, sorted(forms)))})"
    return pattern


def _continuation(character: str) -> str:
    """What would make it part of a longer word or number. A Korean particle does not."""
    if _LATIN.match(character):
        return r"\p{Latin}\p{Mn}*"
    return r"\d" if character.isdigit() else ""
