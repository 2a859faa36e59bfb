"""A verdict on a claim as it is worded: split it, check each part, and compose them."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, islice, tee, zip_longest

from claims.analysis.pipeline import analyze
from claims.analysis.types import Analysis, Language, Proposition, Role
from evidence.checking import check_in_turn
from evidence.fitted import weights
from evidence.options import DEFAULTS, Options
from evidence.stance.causes import lacks_the_link
from evidence.types import Assessment, Claim, Graph, Passage, Stance, Verdict, with_saying
from evidence.verdict import assess

_CLAIMS_TOGETHER = 16
_PRECEDENCE = (Verdict.REFUTED, Verdict.DISPUTED, Verdict.NEI, Verdict.SUPPORTED)
_RAW = (1.0, 0.0, 0.0)  # Composition's weights, uncalibrated.
_SLIGHT = 0.01


@dataclass(frozen=True)
class Part:
    """One of the claim's CAUs."""

    normalized: str
    role: Role
    outermost: bool  # The claim asserts it, so its verdict counts towards the claim's.
    graph: Graph
    assessment: Assessment


@dataclass(frozen=True)
class Citation:
    passage: Passage
    stance: Stance


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    probabilities: Mapping[Verdict, float]
    evidence: tuple[Citation, ...]  # Best first.
    language: Language
    parts: tuple[Part, ...]  # What was said comes before the saying.
    whole: Part  # The claim in its own words, which is its one outermost part if it has but one.


@dataclass(frozen=True)
class Piece:
    """A part, before it is checked."""

    claim: Claim
    role: Role = Role.CLAIM
    outermost: bool = True


@dataclass(frozen=True)
class Split:
    whole: Piece
    pieces: tuple[Piece, ...]

    @property
    def claims(self) -> list[Claim]:
        return list(dict.fromkeys(piece.claim for piece in (self.whole, *self.pieces)))

    @property
    def deciding(self) -> "Split":
        """Without the parts that are only shown, and have no say in the claim's verdict."""
        return Split(self.whole, tuple(piece for piece in self.pieces if piece.outermost))


def verify_claims(
    claims: Iterable[tuple[str, date | None]], options: Options = DEFAULTS
) -> Iterator[Outcome]:
    """An outcome for each text, in order, on the evidence published by its date."""
    return verify_splits((split_claim(text, as_of, options) for text, as_of in claims), options)


def verify_splits(splits: Iterable[Split], options: Options = DEFAULTS) -> Iterator[Outcome]:
    remaining = iter(splits)
    batches, ahead = tee(iter(lambda: list(islice(remaining, _CLAIMS_TOGETHER)), []))
    checked = check_in_turn(map(_claims_of, ahead), options)
    for batch, findings in zip(batches, checked, strict=True):
        graphs = {graph.claim: graph for graph in map(Graph, _claims_of(batch), findings)}
        yield from (outcome_of(split, graphs, options) for split in batch)


def split_claim(text: str, as_of: date | None, options: Options = DEFAULTS) -> Split:
    analysis = analyze(text, date=as_of, score=False)
    propositions = analysis.propositions if options.structure else ()
    said = {index for proposition in propositions for index in proposition.reports}
    outermost = [
        proposition
        for index, proposition in enumerate(propositions)
        if index not in said and _is_asserted(proposition)
    ]
    forces = tuple(operator.force for operator in analysis.operators)
    whole = Piece(Claim(text.strip(), analysis.language, forces, as_of))
    pieces = [
        whole
        if outermost == [proposition]
        else Piece(_claim(analysis, proposition, as_of), proposition.role, proposition in outermost)
        for proposition in sorted(propositions, key=lambda proposition: bool(proposition.reports))
    ]
    # "A happened because B did" is more than A and B.
    loses_a_link = lacks_the_link(text, [piece.claim.text for piece in pieces if piece.outermost])
    return Split(whole, (*pieces, *([whole] if loses_a_link or not outermost else [])))


def outcome_of(split: Split, graphs: Mapping[Claim, Graph], options: Options = DEFAULTS) -> Outcome:
    def checked(piece: Piece) -> Part:
        graph = graphs[piece.claim]
        return Part(piece.claim.text, piece.role, piece.outermost, graph, assess(graph, options))

    whole, parts = checked(split.whole), tuple(map(checked, split.pieces))
    outermost = [part for part in parts if part.outermost]
    probabilities = whole.assessment.probabilities
    if len(outermost) > 1:
        fitted = weights("verdict")["composition"].tolist() if options.uncertainty_head else _RAW
        probabilities = compose(whole.assessment, [part.assessment for part in outermost], fitted)
    verdict = max(probabilities, key=probabilities.__getitem__)
    evidence = _evidence([whole, *outermost])
    return Outcome(verdict, probabilities, evidence, whole.graph.claim.language, parts, whole)


def compose(
    whole: Assessment, parts: Sequence[Assessment], fitted: Sequence[float]
) -> dict[Verdict, float]:
    """Any refuted part refutes the claim, and support needs them all.

    That rule alone picks the verdict. How sure it is also depends on the claim read as a whole.
    """
    verdicts = {part.verdict for part in parts}
    ruled = next(verdict for verdict in _PRECEDENCE if verdict in verdicts)
    of_parts, of_whole, of_rule = fitted
    odds = {
        verdict: (share + _SLIGHT) ** of_parts
        * (whole.probabilities[verdict] + _SLIGHT) ** of_whole
        for verdict, share in _if_independent([part.probabilities for part in parts]).items()
    }
    odds[ruled] = max(odds[ruled] * math.exp(of_rule), (1 + _SLIGHT) * max(odds.values()))
    total = sum(odds.values())
    return {verdict: value / total for verdict, value in odds.items()}


def _if_independent(parts: Sequence[Mapping[Verdict, float]]) -> dict[Verdict, float]:
    unrefuted = math.prod(1 - part[Verdict.REFUTED] for part in parts)
    undisputed = math.prod(part[Verdict.SUPPORTED] + part[Verdict.NEI] for part in parts)
    supported = math.prod(part[Verdict.SUPPORTED] for part in parts)
    return {
        Verdict.SUPPORTED: supported,
        Verdict.REFUTED: 1 - unrefuted,
        Verdict.NEI: undisputed - supported,
        Verdict.DISPUTED: unrefuted - undisputed,
    }


def _claims_of(splits: Iterable[Split]) -> list[Claim]:
    return [claim for split in splits for claim in split.claims]


def _is_asserted(proposition: Proposition) -> bool:
    """A claim asserts a statement only if nothing frames it that its wording has lost."""
    is_framed = any(not bearing.worded for bearing in proposition.bearings)
    return proposition.role is not Role.HYPOTHETICAL and not is_framed


def _claim(analysis: Analysis, proposition: Proposition, as_of: date | None) -> Claim:
    worded = [
        analysis.operators[bearing.operator].force
        for bearing in proposition.bearings
        if bearing.worded
    ]
    forces = with_saying(worded, is_a_saying=bool(proposition.reports))
    return Claim(
        proposition.normalized, analysis.sentences[proposition.sentence].language, forces, as_of
    )


def _evidence(parts: Sequence[Part]) -> tuple[Citation, ...]:
    """Each part's best passage, then each one's next best, and so on."""
    cited: dict[int, Citation] = {}
    for citation in chain.from_iterable(zip_longest(*(_citations(part.graph) for part in parts))):
        if citation:
            cited.setdefault(citation.passage.id, citation)
    return tuple(cited.values())


def _citations(graph: Graph) -> list[Citation]:
    stances = {edge.passage_ids: edge.stance for edge in graph.findings.edges}
    return [Citation(passage, stances[passage.id,]) for passage in graph.findings.passages]
