"""Sentence boundaries, from punctuation and a list of abbreviations. No model is loaded."""

import re

from claims.analysis.english.lexicon import words
from claims.spans import Span

_CHUNK = re.compile(r"\S+")
_OPENERS = "\"'`“‘([«"
_CLOSERS = "\"'”’)]»"
_FOOTNOTES = re.compile(r"(?<=[.!?\"”])(?:\[\d{1,3}\]){1,9}$")
_INITIALS = re.compile(r"[A-Z]|(?:[A-Za-z]{1,2}\.){1,5}[A-Za-z]")


def split(text: str) -> list[Span]:
    """The spans of the sentences in one line of cleaned text."""
    spans: list[Span] = []
    last = ""
    for chunk in _CHUNK.finditer(text):
        if not spans or _is_boundary(last, chunk[0]):
            spans.append(chunk.span())
        else:
            spans[-1] = (spans[-1][0], chunk.end())
        last = chunk[0]
    return spans


def _is_boundary(last: str, following: str) -> bool:
    if not following.strip(_CLOSERS + ".") or following[0] in ",;:":
        return False
    last = _FOOTNOTES.sub("", last)
    bare = last.rstrip(_CLOSERS)
    if not bare.endswith((".", "!", "?", "…")):
        return False
    opening = following.lstrip(_OPENERS)
    stem = re.split(r"[-–—/(]", bare[:-1].lstrip(_OPENERS))[-1]
    if opening[:1].islower():
        # Only a name such as "mRNA" or "p53" opens a sentence in lower case.
        named = any(letter.isupper() or letter.isdigit() for letter in opening[:3])
        return (
            named
            and last.endswith(".")
            and (stem.endswith("%") or (len(stem) > 4 and "." not in stem))
        )
    if not bare.endswith("."):
        return True
    if stem.lower() in words("title") and (stem.istitle() or stem.startswith("v")):
        return False
    if stem in words("abbreviation") or _INITIALS.fullmatch(stem):
        next_word = re.split(r"[,'’]", opening)[0]
        return last != bare or (next_word.istitle() and next_word.lower() in words("opener"))
    return True
