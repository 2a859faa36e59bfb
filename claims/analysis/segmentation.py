"""Cuts cleaned text into sentences, each with its language."""

from collections.abc import Iterator
from importlib import import_module
from itertools import groupby
from types import ModuleType

import regex

from claims.analysis.languages import detect_language, detect_script
from claims.analysis.types import Language, Sentence
from claims.spans import Span

# A parser's cost grows faster than a sentence's length. Hardly any real sentence is this long.
MAX_SENTENCE_CHARACTERS = 700
_MAX_RUN_CHARACTERS = 5_000
# Shorter sentences are too easily mistaken, so they take the language of their script.
_SURE_CHARACTERS = 30

_READERS = {Language.ENGLISH: "english", Language.KOREAN: "korean"}
_LINE = regex.compile(r"[^\n]+")
# Rough ends, good enough to find a change of script and to split a language that we do not read.
_ROUGH_END = regex.compile(
    r"(?:[\p{Ll}\p{Lo}\p{N}%)]{2}|\p{Hangul})(?<!\b\p{Lu}\p{Ll}{1,3})[.!?؟।]{1,9}[\"'”’»)]? "
    r"(?!\p{Ll}|이?라고|이?라며|하고 )|[。！？]"
)
_PLACES_TO_CUT = [
    regex.compile(pattern, regex.REVERSE) for pattern in (r"\w{3}[.!?] ", "[;:] ", ", ", " ")
]
_CONTENT = regex.compile(r"[\p{L}\p{N}]")


def reader(language: Language) -> ModuleType:
    """A language's `split` and `read`. Its parser loads only if the text needs it."""
    return import_module(f"{__package__}.{_READERS[language]}.reader")


def find_sentences(text: str, language: Language) -> Iterator[Sentence]:
    """The sentences of a text that is mostly in the given language."""
    for line in _LINE.finditer(text):
        for script, run in _runs(text, line.span(), language):
            for start, end in _split(text, run, script):
                words = text[start:end]
                if not _CONTENT.search(words):
                    continue
                is_only_sentence = len(words) >= len(text.strip())
                unsure = is_only_sentence or len(words) < _SURE_CHARACTERS
                foreign = script is Language.ENGLISH and not unsure and _is_other(words)
                yield Sentence((start, end), Language.OTHER if foreign else script)


def _is_other(words: str) -> bool:
    return detect_language(words) is Language.OTHER and any(map(str.islower, words.split()))


def _runs(text: str, line: Span, language: Language) -> Iterator[tuple[Language, Span]]:
    """The stretches of a line that are in one script."""

    def script(piece: Span) -> Language:
        words = text[slice(*piece)]
        return detect_script(words) if any(map(str.isalpha, words)) else language

    ends = [match.end() for match in _ROUGH_END.finditer(text, *line)]
    pieces = list(zip([line[0], *ends], [*ends, line[1]], strict=True))
    if language is Language.OTHER:
        yield from ((language, piece) for piece in pieces)
        return
    for found, group in groupby(pieces, key=script):
        run = list(group)
        if found is Language.OTHER:
            yield from ((found, piece) for piece in run)
        else:
            yield found, (run[0][0], run[-1][1])


def _split(text: str, run: Span, language: Language) -> Iterator[Span]:
    for offset, stop in _cut(text, run, _MAX_RUN_CHARACTERS):
        spans = [(0, stop - offset)]
        if language is not Language.OTHER:
            spans = reader(language).split(text[offset:stop])
        for start, end in spans:
            yield from _cut(text, (offset + start, offset + end), MAX_SENTENCE_CHARACTERS)


def _cut(text: str, span: Span, limit: int) -> Iterator[Span]:
    """Trimmed pieces of at most `limit` characters, cut at the strongest punctuation."""
    start, end = span
    while start < end:
        stop = end
        if end - start > limit:
            places = (cut.search(text, start + limit // 3, start + limit) for cut in _PLACES_TO_CUT)
            stop = next((place.end() for place in places if place), start + limit)
        piece = text[start:stop]
        if piece.strip():
            yield stop - len(piece.lstrip()), start + len(piece.rstrip())
        start = stop
