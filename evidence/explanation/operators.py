"""What the operators on either side did."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from claims.analysis.types import Force, OperatorType
from evidence.explanation.terms import IN_A_PASSAGE
from evidence.types import Edge, Graph, Note, NoteKind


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
        listed = ", ".join(map(str, sorted(found)))
        subject = ngettext("Passage %s", "Passages %s", len(found)) % listed
        words = f" (“{note.words}”)" if note.words else ""
        yield f"{subject}{words}: {IN_A_PASSAGE[note.kind]}"


def _telling_notes(edge: Edge) -> Iterator[Note]:
    """Nearly every passage shares a name with the claim, and a weak speaker's verb is moot."""
    is_hearsay = any(note.kind == NoteKind.WEAK_SPEAKER for note in edge.notes)
    for note in edge.notes:
        if note.kind == Force.SAYS and not is_hearsay:
            yield Note(note.kind, edge.speaker or note.words)
        elif note.kind not in ("name_agrees", Force.SAYS):
            yield note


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
