"""Patterns over morphemes. They compile to regular expressions over a sentence spelt out as
`^form/TAG;+form/TAG;`, where `^` starts an eojeol. docs/korean.md gives the notation."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from claims.analysis.korean.parser import Eojeol

_ITEM = re.compile(r"(?P<edge>[\^+]?)(?P<forms>[^/]*)/(?P<tags>[A-Z_|]*)(?P<count>[?*+]|\{.*\})?")
_OPERATOR = re.compile(r"\(\?[=!]|\||\$|\)(?:[?*+]|\{\d,\d\})?")
_BRACKETS = {"(": "(?:", "[": "(?P<cue>", "]": ")"}


@dataclass(frozen=True)
class Match:
    """Indices of morphemes. Without brackets, the whole match is the cue."""

    whole: range
    cue: range


def compile_pattern(pattern: str, classes: Mapping[str, Sequence[str]]) -> re.Pattern[str]:
    return re.compile("".join(_translate(part, classes) for part in pattern.split()))


def _translate(part: str, classes: Mapping[str, Sequence[str]]) -> str:
    if part in _BRACKETS:
        return _BRACKETS[part]
    if _OPERATOR.fullmatch(part):
        return part
    item = _ITEM.fullmatch(part)
    if not item:
        raise ValueError(f"{part!r} is neither form/TAG nor an operator.")
    names = (item["forms"] or "*").split("|")
    forms = [form for name in names for form in (classes[name[1:]] if name[0] == "@" else [name])]
    edge = re.escape(item["edge"]) or r"[\^+]"
    morpheme = f"{edge}(?:{alternatives(forms)})/(?:{item['tags']})[^;]*;"
    return f"(?:{morpheme}){item['count']}" if item["count"] else morpheme


def alternatives(forms: Sequence[str]) -> str:
    """A regular expression for any of the forms, in which `*` stands for any letters."""
    return "|".join(re.escape(form).replace(r"\*", "[^/;]*") for form in forms)


class Stream:
    """A sentence's morphemes, ready to be searched."""

    def __init__(self, words: Sequence[Eojeol]) -> None:
        spelt = [
            f"{'+' if at else '^'}{re.sub('[/;^+]', '_', morpheme.form)}/{morpheme.tag};"
            for word in words
            for at, morpheme in enumerate(word.morphemes)
        ]
        self._text = "".join(spelt)
        self._offsets = [0, *accumulate(map(len, spelt))]

    def find(self, pattern: re.Pattern[str]) -> Iterator[Match]:
        return map(self._located, pattern.finditer(self._text))

    def match(self, pattern: re.Pattern[str], at: int) -> Match | None:
        found = pattern.match(self._text, self._offsets[at])
        return self._located(found) if found else None

    def _located(self, found: re.Match[str]) -> Match:
        whole, cue = (
            range(*(bisect_left(self._offsets, offset) for offset in found.span(group)))
            for group in (0, "cue" if "cue" in found.re.groupindex else 0)
        )
        return Match(whole, cue)
