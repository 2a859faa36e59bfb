"""Sentence boundaries, from punctuation and a list of abbreviations. No model is loaded."""

import re
from collections.abc import Iterator

from claims.analysis.english.lexicon import words
from claims.spans import Span

# Scopes cost more than linear time in a sentence's length, so a longer run of words is cut.
LONGEST_SENTENCE = 150

_CHUNK = re.compile(r"\S+")
_OPENERS = "\"'`“‘([«"
_CLOSERS = "\"'”’)]»"
_FOOTNOTES = re.compile(r"(?<=[.!?\"”])(?:\[\d{1,3}\]){1,9}$")
_INITIALS = re.compile(r"[A-Z]|(?:[A-Za-z]{1,2}\.){1,5}[A-Za-z]")


def split(text: str) -> list[Span]:
    """The spans of a text's sentences, without the spaces between them."""
    return [(run[0].start(), run[-1].end()) for run in _runs(text)]


def _runs(text: str) -> Iterator[list[re.Match[str]]]:
    run: list[re.Match[str]] = []
    for chunk in _CHUNK.finditer(text):
        if run and _is_boundary(run, text[run[-1].end() : chunk.start()], chunk[0]):
            yield run
            run = []
        elif len(run) == LONGEST_SENTENCE:
            cut = _last_pause(run)
            yield run[:cut]
            run = run[cut:]
        run.append(chunk)
    if run:
        yield run


def _last_pause(run: list[re.Match[str]]) -> int:
    pauses = [at + 1 for at, chunk in enumerate(run) if chunk[0][-1] in ",;:"]
    return pauses[-1] if pauses and pauses[-1] > len(run) // 2 else len(run)


def _is_boundary(run: list[re.Match[str]], gap: str, following: str) -> bool:
    last = run[-1][0]
    opening = following.lstrip(_OPENERS)
    if gap.count("\n") > 1:
        return True
    if "\n" in gap and not (opening[:1].islower() or _is_unfinished(last)):
        return True
    if not following.strip(_CLOSERS + ".") or following[0] in ",;:":
        return False
    if len(run) == 1 and last[:-1].isdigit() and len(last) <= 3:
        return False  # The number of an item in a list.
    return _ends_sentence(_FOOTNOTES.sub("", last), opening)


def _is_unfinished(last: str) -> bool:
    return last.endswith(",") or last in words("unfinished")


def _ends_sentence(last: str, opening: str) -> bool:
    bare = last.rstrip(_CLOSERS)
    if not bare.endswith((".", "!", "?", "…")):
        return False
    stem = re.split(r"[-–—/(]", bare[:-1].lstrip(_OPENERS))[-1]
    if opening[:1].islower():
        # Only a name such as "mRNA" or "p53" opens a sentence in lower case.
        named = any(letter.isupper() or letter.isdigit() for letter in opening[:3])
        return named and last.endswith(".") and len(stem) > 4 and "." not in stem
    if not bare.endswith("."):
        return True
    if stem.lower() in words("title") and (stem.istitle() or stem.startswith("v")):
        return False
    if stem in words("abbreviation") or _INITIALS.fullmatch(stem):
        next_word = re.split(r"[,'’]", opening)[0]
        return last != bare or (next_word.istitle() and next_word.lower() in words("opener"))
    return True
