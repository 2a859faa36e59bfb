"""What the operators on either side did."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from django.utils.translation import gettext as _

from claims.analysis.types import Force, OperatorType
from evidence.explanation.terms import IN_A_PASSAGE, passages_named
from evidence.types import Edge, Graph, Note, NoteKind, Stance


class ClaimOperator(Protocol):
    """As much of a CAU's operator as is explained."""

    @property
    def type(self) -> OperatorType: ...
    @property
    def force(self) -> Force: ...
    @property
    def words(self) -> str: ...
    @property
    def speaker(self) -> str: ...
    @property
    def worded(self) -> bool: ...


def claim_effects(operators: Sequence[ClaimOperator]) -> Iterator[str]:
    for operator in operators:
        if operator.force is not Force.AFFIX:
            cue = " ".join(filter(None, [operator.speaker, operator.words]))
            yield f"“{cue}”: {_claim_effect(operator)}" if cue else _claim_effect(operator)


def passage_effects(graph: Graph, numbers: Mapping[int, int]) -> Iterator[str]:
    """One line for each note, naming every passage that has it. An override voids its notes."""
    noted: dict[Note, set[int]] = defaultdict(set)
    for edge in graph.findings.edges:
        if graph.overrides.keys().isdisjoint(edge.passage_ids):
            for note in _telling_notes(edge):
                noted[note].update(numbers[id] for id in edge.passage_ids)
    for note, found in noted.items():
        subject = passages_named(found)
        if note.words:
            subject = _("%(passages)s (“%(words)s”)") % {"passages": subject, "words": note.words}
        yield f"{subject}: {IN_A_PASSAGE[note.kind]}"


def _telling_notes(edge: Edge) -> Iterator[Note]:
    """A weak speaker's verb is moot, and so is a date that agrees in a passage that takes no side.

    Nearly every passage shares a name with the claim.
    """
    moot = {"name_agrees"}
    if edge.stance is Stance.UNCERTAIN:
        moot |= {"date_agrees", "number_agrees"}
    if any(note.kind == NoteKind.WEAK_SPEAKER for note in edge.notes):
        moot.add(Force.SAYS)
    for note in edge.notes:
        if note.kind not in moot:
            yield Note(note.kind, edge.speaker or note.words) if note.kind == Force.SAYS else note


def _claim_effect(operator: ClaimOperator) -> str:
    if operator.type is OperatorType.CONCESSION:
        return _("What is conceded is still asserted.")
    if operator.type is OperatorType.ATTRIBUTION:
        if operator.worded:
            return _("The verdict is on whether this was said, not on whether it is true.")
        return _("The verdict is on the statement itself, not on whether it was said.")
    if operator.worded:
        return _("This is part of the claim, which is judged as it reads.")
    if operator.type is OperatorType.NEGATION:
        return _("The text does not accept the statement, which is judged on the evidence alone.")
    if operator.type is OperatorType.CONDITION:
        return _("The text does not assert this outright. It is judged without its condition.")
    return _("This shows how far the text commits to it, which is not evidence.")
