"""An operator while it is being read, held as tokens."""

from dataclasses import dataclass, field
from enum import StrEnum

from claims.analysis.english.tree import Token, spans_of, top
from claims.analysis.types import TYPE_OF, Force, Operator, OperatorType
from claims.spans import Span


class Frame(StrEnum):
    """What becomes of the words around a scope that can stand alone."""

    KEPT = "kept"  # They are a proposition too: "The ministry said P".
    DROPPED = "dropped"  # They say nothing checkable: "reportedly".
    UNREALISED = "unrealised"  # They are the claim, and the scope is hypothetical: "plans to".


@dataclass
class Reach:
    """What a cue applies to."""

    heads: list[Token]  # The top words of the scope.
    words: set[Token]
    source: Token | None = None
    aside: set[Token] = field(default_factory=set)  # The frame, where it sits inside its scope.


@dataclass(eq=False)
class Mark:
    force: Force
    rule: str
    cue: list[Token]
    heads: list[Token]
    scope: set[Token]
    source: set[Token] = field(default_factory=set)
    frame: Frame | None = None
    aside: set[Token] = field(default_factory=set)
    factive: bool = False  # Its scope holds even where the cue is negated: "did not know that".
    affix: Span | None = None
    anchor: Token = field(init=False)

    def __post_init__(self) -> None:
        self.anchor = top(self.cue)

    @property
    def type(self) -> OperatorType:
        return TYPE_OF[self.force]

    @property
    def is_report(self) -> bool:
        return self.type in (OperatorType.ATTRIBUTION, OperatorType.EVIDENTIALITY)

    def operator(self, speaker: str) -> Operator:
        cue = spans_of(self.cue) or tuple(token.span for token in self.cue)
        scope = spans_of(self.scope)
        if self.affix:
            (start, end), (affix_start, affix_end) = self.anchor.span, self.affix
            stem = (affix_end, end) if affix_start == start else (start, affix_start)
            cue, scope = (self.affix,), tuple(sorted([*scope, stem]))
        return Operator(
            self.type, self.force, cue, scope, spans_of(self.source), speaker, self.rule
        )
