"""What `verify` concluded, in the form that is scored."""

from collections.abc import Callable

from evidence.evaluation.types import Place, Prediction, Rationale
from evidence.options import DEFAULTS, Options
from evidence.rationale import excluding, find_rationale, keeping
from evidence.types import Graph, Passage
from evidence.verify import Outcome, Part, Piece, Split, outcome_of


def prediction_of(outcome: Outcome, options: Options = DEFAULTS) -> Prediction:
    """Sentences are numbered by their position in the document."""
    stances = {_place(cited.passage): cited.stance for cited in outcome.evidence}
    return Prediction(
        verdict=outcome.verdict,
        evidence=tuple(stances),
        probabilities=outcome.probabilities,
        stances=stances,
        rationale=_rationale(outcome, options) if options.rationale else None,
    )


def edited(outcome: Outcome, edit: Callable[[Graph], Graph], options: Options) -> Outcome:
    """What follows once each part's graph has been edited. No model runs."""
    split = Split(_piece(outcome.whole), tuple(map(_piece, outcome.parts)))
    graphs = {part.graph.claim: edit(part.graph) for part in (outcome.whole, *outcome.parts)}
    return outcome_of(split, graphs, options)


def _place(passage: Passage) -> Place:
    return passage.external_id, passage.position


def _rationale(outcome: Outcome, options: Options) -> Rationale:
    """The rationales of the parts that decided the claim, taken together."""
    outermost = [part for part in outcome.parts if part.outermost]
    deciding = [part for part in outermost if part.assessment.verdict is outcome.verdict]
    ids = {
        id
        for part in deciding or [*outermost, outcome.whole]
        for id in find_rationale(part.graph, options)
    }
    return Rationale(
        places=frozenset(_place(one.passage) for one in outcome.evidence if one.passage.id in ids),
        verdict_with=edited(outcome, lambda graph: keeping(graph, ids), options).verdict,
        verdict_without=edited(outcome, lambda graph: excluding(graph, ids), options).verdict,
    )


def _piece(part: Part) -> Piece:
    return Piece(part.graph.claim, part.role, part.outermost)
