"""Kiwi's morphemes, grouped into eojeols: the words that spaces set apart."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from threading import Lock
from typing import TYPE_CHECKING

from claims.analysis.korean.morphemes import NOUNS, Morpheme, regularised
from claims.analysis.korean.sentences import asides, quotations
from claims.spans import Span, covers

if TYPE_CHECKING:
    from kiwipiepy import Kiwi

_SILENT = ("SF", "SP", "SS", "SE", "SO", "SB", "W_URL", "W_HASHTAG", "W_EMOJI", "Z_")
_MEANINGFUL = re.compile(r"[^\Wㄱ-ㅣ]|[%℃㎀-㏟]")  # Not a bare symbol, and not ㅋㅋ.
_BOUND = ("J", "E", "VCP")

_loading = Lock()


@dataclass(frozen=True)
class Eojeol:
    span: Span  # With its punctuation, and any aside in brackets that follows it.
    morphemes: tuple[Morpheme, ...]  # Without either.
    first: int  # The index of its first morpheme in the sentence.
    quotation: Span | None  # The innermost that it starts in.
    comma: bool

    @property
    def stop(self) -> int:
        return self.first + len(self.morphemes)

    @property
    def nominal(self) -> bool:
        return self.morphemes[0].tagged(*NOUNS) or self.has("NN")

    @property
    def stem(self) -> tuple[Morpheme, ...]:
        """What comes before its particles and endings."""
        bound = (at for at, each in enumerate(self.morphemes) if at and each.tagged(*_BOUND))
        return self.morphemes[: next(bound, None)]

    def has(self, *tags: str) -> bool:
        return any(morpheme.tagged(*tags) for morpheme in self.morphemes)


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


def eojeols(text: str, span: Span) -> tuple[Eojeol, ...]:
    """The words of a sentence. Links, hashtags and emoji that stand alone are not words."""
    offset, sentence = span[0], text[span[0] : span[1]]
    quoted = [(offset + start, offset + end) for start, end in quotations(sentence)]
    words: list[Eojeol] = []
    for (start, end), morphemes in _grouped(sentence, offset):
        within = [each for each in quoted if covers([each], morphemes[0].start)]
        words.append(
            Eojeol(
                span=(start, end),
                morphemes=tuple(
                    replace(each, word=len(words)) for each in regularised(text, morphemes)
                ),
                first=words[-1].stop if words else 0,
                quotation=within[-1] if within else None,
                comma=text[end - 1] == ",",
            )
        )
    return tuple(words)


def _grouped(sentence: str, offset: int) -> list[tuple[Span, list[Morpheme]]]:
    bracketed = [each for each in asides(sentence) if each[1] - each[0] < len(sentence) - 1]
    pending = list(_morphemes(sentence, offset, bracketed))[::-1]
    groups: list[tuple[Span, list[Morpheme]]] = []
    for token in re.finditer(r"\S+", sentence):
        start, end = offset + token.start(), offset + token.end()
        morphemes = []
        while pending and pending[-1].start < end:
            morphemes.append(pending.pop())
        stray_particle = morphemes and morphemes[0].tagged(*_BOUND)
        if groups and (stray_particle or covers(bracketed, token.start())):
            (start, _), earlier = groups.pop()
            morphemes = earlier + morphemes
        if morphemes:
            groups += _respaced((start, end), morphemes)
    return groups


def _respaced(span: Span, morphemes: list[Morpheme]) -> Iterator[tuple[Span, list[Morpheme]]]:
    """A clause typed with no spaces, as 물가가올랐다, is parted after its particles."""
    start, first = span[0], 0
    if morphemes[-1].tag == "EF":
        for at, (particle, following) in enumerate(pairwise(morphemes), 1):
            parted = at > first + 1 and particle.end <= following.start
            closes = particle.tagged("J") or particle.form.endswith(("다고", "라고"))
            if parted and closes and following.tagged("N", "VV", "VA", "M"):
                yield (start, particle.end), morphemes[first:at]
                start, first = following.start, at
    yield (start, span[1]), morphemes[first:]


def _morphemes(sentence: str, offset: int, bracketed: list[Span]) -> Iterator[Morpheme]:
    """An aside is cut out first, since it parts a noun from the particle that tells its role."""
    kept = [at for at in range(len(sentence)) if not (bracketed and covers(bracketed, at))]
    for token in kiwi().tokenize("".join(sentence[at] for at in kept), compatible_jamo=True):
        decoration = token.tag == "SW" and not _MEANINGFUL.search(token.form)
        if token.tag.startswith(_SILENT) or decoration or not (token.len or token.tag == "VCP"):
            continue
        end = kept[token.end - 1] + 1
        start = kept[token.start] if token.len else end
        yield Morpheme(token.form, token.tag, offset + start, offset + end)
