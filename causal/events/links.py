"""Makes a link of two events: its operators, whether the text asserts it, and its wording."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module

from causal.events.accepting import Accepted
from causal.events.scene import Scene
from causal.events.sides import shared_subject, sides_of
from causal.events.types import Link
from claims.analysis.types import (
    Connective,
    Force,
    LinkKind,
    Mention,
    Operator,
    OperatorType,
    Proposition,
    Strength,
    Tense,
    Uncheckable,
)
from claims.spans import Span, covers, overlap, size, text_of

# These leave a link as it is: "although", "most", "unsafe".
_BESIDE_THE_POINT = (OperatorType.CONCESSION, OperatorType.QUANTIFIER)
# A negation or a hedge stays with its own clause. Other operators reach all that is in their scope.
_OF_ONE_CLAUSE = (
    Force.NOT,
    Force.POSSIBLE,
    Force.PROBABLE,
    Force.FUTURE,
    Force.OBLIGED,
    Force.ABLE,
)
_COMMITTED = (Force.SHOWN, Force.FUTURE)


class LinkMaker:
    def __init__(self, scene: Scene, links: Iterable[Accepted], version: str) -> None:
        self._scene = scene
        self._reading = reading = scene.reading
        self._linked = {frozenset({link.cause.head, link.effect.head}) for link in links}
        self._version = version
        self._operators: dict[int, set[int]] = defaultdict(set)
        self._propositions: dict[int, list[Proposition]] = defaultdict(list)
        for number, operator in enumerate(reading.analysis.operators):
            if operator.type not in _BESIDE_THE_POINT and operator.force is not Force.AFFIX:
                for span in (*operator.scope, *operator.cue):
                    for word in reading.words_in(span):
                        self._operators[reading.sentence_of[word]].add(number)
        for proposition in reading.analysis.propositions:
            self._propositions[proposition.sentence].append(proposition)
        sequences = (c for c in reading.analysis.connectives if c.strength is Strength.SEQUENCE)
        self._earlier = {reading.word_at(one.cause) for one in sequences}

    def __call__(self, accepted: Accepted) -> Link:
        connective, stated = accepted.connective, accepted.stated_by
        only_follows = not stated and self._only_follows(accepted)
        anchors = [stated.cue[0]] if stated else [accepted.cause.span, accepted.effect.span]
        cause, effect = sides_of(self._scene, accepted, self._linked)
        operators = self._operators_on(anchors, stated)
        if stated:
            operators = [one for one in operators if not self._negates(one, effect, stated)]
        kind = stated.kind if stated else LinkKind.CAUSE
        kept = tuple(piece.span for side in (cause, effect) for piece in side.pieces)
        committed = all(operator.force in _COMMITTED for operator in operators)
        language = self._reading.language_of(accepted.effect.head).name.lower()
        wording = import_module(f"claims.analysis.{language}.causes.wording").link_wording
        tense = connective.tense if connective else Tense.PAST
        return Link(
            cause=accepted.cause.id,
            effect=accepted.effect.id,
            probability=round(accepted.probability, 3),
            kind=kind,
            connective=stated.cue if stated else (),
            operators=tuple(operators),
            worded=tuple(overlap(operator.cue, kept) > 0 for operator in operators),
            asserted=committed and not only_follows and not any(map(self._is_asked, anchors)),
            wording=wording(cause, effect, kind, tense, shared_subject(self._scene, cause, effect)),
            version=f"rule:{stated.rule} {self._version}" if stated else self._version,
        )

    def _operators_on(self, anchors: list[Span], stated: Connective | None) -> list[Operator]:
        everything = self._reading.analysis.operators
        numbers = {number for anchor in anchors for number in self._bearing_on(anchor, stated)}
        outermost_first = sorted(numbers, key=lambda number: (self._depth(number), number))
        found = [replace(everything[number], parent=None) for number in outermost_first]
        if stated and stated.blamer is not None:
            found = [one for one in found if not _is_the_blaming(one, stated)]
            found.append(self._blaming(stated, stated.blamer))
        return found

    def _bearing_on(self, anchor: Span, stated: Connective | None) -> Iterable[int]:
        proposition = self._proposition(anchor)
        own = {bearing.operator for bearing in proposition.bearings} if proposition else set()
        for number in self._operators[self._sentence(anchor)]:
            operator = self._reading.analysis.operators[number]
            # The "not" of "not because of the strike" bears on no clause, only on the link.
            aimed = stated is not None and not covers(operator.scope, stated.effect[0])
            reaches = operator.force not in _OF_ONE_CLAUSE or number in own or aimed
            if reaches and covers(operator.scope, anchor[0]):
                yield number

    def _negates(self, operator: Operator, effect: Mention, stated: Connective) -> bool:
        """In "because of the snow, schools did not open", the negation is part of the effect.

        It is not so in "he did not die because of the vaccine", nor with Korean's 것이 아니다.
        """
        if operator.force is not Force.NOT or not effect.is_clause:
            return False
        cue = self._reading.lemma(self._reading.word_at(operator.cue[-1]))
        inside = overlap(operator.cue, tuple(piece.span for piece in effect.pieces)) > 0
        return inside and stated.cue[0] < operator.cue[0] and cue not in ("아니", "것")

    def _blaming(self, stated: Connective, blamer: tuple[Span, ...]) -> Operator:
        reading = self._reading
        ends = (reading.mentions[reading.word_at(end)] for end in (stated.cause, stated.effect))
        return Operator(
            type=OperatorType.ATTRIBUTION,
            force=Force.ALLEGES,
            cue=stated.cue,
            scope=tuple(sorted(end.reach for end in ends)),
            source=blamer,
            speaker=text_of(reading.text, blamer),
            rule=stated.rule,
        )

    def _only_follows(self, accepted: Accepted) -> bool:
        """Whether an "after" parts the two, so that the text gives no more than their order."""
        reading = self._reading
        ends = (accepted.cause.head, accepted.effect.head)
        first, second = (self._earlier.intersection(reading.lineage(end)) for end in ends)
        return first != second and reading.sentence_of[ends[0]] == reading.sentence_of[ends[1]]

    def _is_asked(self, anchor: Span) -> bool:
        proposition = self._proposition(anchor)
        return proposition is not None and proposition.uncheckable is Uncheckable.QUESTION

    def _proposition(self, anchor: Span) -> Proposition | None:
        """The smallest that holds the words."""
        near = self._propositions[self._sentence(anchor)]
        holding = (one for one in near if covers(one.span, anchor[0]))
        return min(holding, key=lambda one: size(one.span), default=None)

    def _sentence(self, span: Span) -> int:
        return self._reading.sentence_of[self._reading.words_in(span).start]

    def _depth(self, number: int) -> int:
        parent = self._reading.analysis.operators[number].parent
        return 0 if parent is None else 1 + self._depth(parent)


def _is_the_blaming(operator: Operator, stated: Connective) -> bool:
    return operator.type is OperatorType.ATTRIBUTION and overlap(operator.cue, stated.cue) > 0
