"""A rule's match, with the operators that it yields and its place in the tree."""

from collections.abc import Iterable
from dataclasses import dataclass

from claims.analysis.korean.clauses import spans_of
from claims.analysis.korean.predicates import Parse, Predicate
from claims.analysis.korean.subjects import Mention
from claims.analysis.types import TYPE_OF, Force, Operator, OperatorType
from claims.spans import Span, Spans


@dataclass(frozen=True, eq=False)
class Finding:
    rule: str
    forces: tuple[Force, ...]
    clause: Predicate  # The one that the cue stands in.
    start: int  # The morpheme where its construction starts: the ㄴ of 버린 것으로 알려졌다.
    cue: Spans
    scope: Spans = ()
    speaker: Mention | None = None
    contents: tuple[Predicate, ...] = ()  # The clauses that a frame holds.
    points_back: bool = False  # It is about the previous sentence.
    introduction: range | None = None  # The words of 통계청에 따르면.
    is_frame: bool = False  # Its scope is another statement, and not its own clause.

    def has(self, *types: OperatorType) -> bool:
        return any(TYPE_OF[force] in types for force in self.forces)

    def operators(self) -> list[Operator]:
        source, name = (self.speaker.span, self.speaker.name) if self.speaker else ((), "")
        return [
            Operator(TYPE_OF[force], force, self.cue, self.scope, source, name, self.rule)
            for force in self.forces
        ]


def cue_span(parse: Parse, cue: range) -> Span:
    """A cue takes in its tense and final ending, and leaves a shared syllable to the stem."""
    morphemes, stop = parse.morphemes, cue.stop
    while stop < len(morphemes) and morphemes[stop].tagged("EP", "EF"):
        stop += 1
    start, end = morphemes[cue.start].start, max(each.end for each in morphemes[cue.start : stop])
    if cue.start and start < morphemes[cue.start - 1].end < end:
        start = morphemes[cue.start - 1].end
    return end - len(parse.text[start:end].lstrip()), end


def scope_spans(parse: Parse, words: Iterable[int], cue: Span) -> Spans:
    """The words, less the cue and the endings or particles after it. 안했다 keeps its 했다."""
    last = next(word for word in parse.words if word.span[1] >= cue[1])
    prefixed = last.morphemes[0].tagged("MAG") and last.morphemes[0].end == cue[1]
    resumes = cue[1] if prefixed and last.has("V") else last.span[1]
    found = []
    for start, end in spans_of(parse, words):
        for first, stop in ((start, min(end, cue[0])), (max(start, resumes), end)):
            piece = parse.text[first:stop]
            if piece.strip():
                found.append((stop - len(piece.lstrip()), first + len(piece.rstrip())))
    return tuple(found)
