"""A phrase-structure tree derived from dependencies: each head projects one phrase."""

from collections.abc import Sequence
from itertools import groupby

from claims.analysis.types import Phrase, Word

# By how a tag starts: Universal, Penn and Sejong tags do not clash.
_LABELS = {
    "VP": ("VERB", "AUX", "VB", "MD", "VV", "VA", "VX", "VC", "XSV", "XSA"),
    "PP": ("ADP", "IN", "TO"),
    "ADJP": ("ADJ", "JJ", "MM"),
    "ADVP": ("ADV", "RB", "WRB", "MA"),
}


def derive_phrases(words: Sequence[Word]) -> Phrase | None:
    """Crossing arcs give a head several phrases side by side, so that phrases never overlap."""
    if not words:
        return None
    phrases = _phrases(words, range(len(words)))
    children = phrases[0].children if len(phrases) == 1 and phrases[0].children else phrases
    return Phrase("S", (words[0].span[0], words[-1].span[1]), tuple(children))


def _phrases(words: Sequence[Word], stretch: range) -> list[Phrase]:
    """One phrase for each run of words that leads up to the same head within the stretch."""
    phrases = []
    for head, group in groupby(stretch, key=lambda index: _top(words, index, stretch)):
        members = list(group)
        run = range(members[0], members[-1] + 1)
        phrases += [_phrase(words, head, run)] if head in run else _phrases(words, run)
    return phrases


def _phrase(words: Sequence[Word], head: int, run: range) -> Phrase:
    leaf = Phrase(words[head].tag, words[head].span)
    if len(run) == 1:
        return leaf
    before = _phrases(words, range(run.start, head))
    after = _phrases(words, range(head + 1, run.stop))
    span = (words[run.start].span[0], words[run.stop - 1].span[1])
    return Phrase(_label(words, head, run), span, (*before, leaf, *after))


def _top(words: Sequence[Word], index: int, stretch: range) -> int:
    while (head := words[index].head) is not None and head in stretch:
        index = head
    return index


def _label(words: Sequence[Word], head: int, run: range) -> str:
    relations = (words[index].relation.lower() for index in run if words[index].head == head)
    if any("subj" in relation or "sbj" in relation for relation in relations):
        return "S"
    tags = words[head].tag.split("+")
    found = (label for label, starts in _LABELS.items() for tag in tags if tag.startswith(starts))
    return next(found, "NP")
