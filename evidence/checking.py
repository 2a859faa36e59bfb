"""The models' work on a claim: retrieval, stance, joint edges and origins. It runs in workers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from claims.analysis.types import Language
from evidence.index import Index
from evidence.options import DEFAULTS, Options
from evidence.origins import group_origins
from evidence.reasoning.panels import Panel, read_panels
from evidence.retrieval import Retrieved, retrieve
from evidence.retrieval.hops import Hop
from evidence.retrieval.ranking import with_reranker
from evidence.retrieval.search import Search
from evidence.stance.reading import Reading, read_passages
from evidence.types import Claim, Edge, Findings, Graph, NoteKind

_NOTHING = Findings((), (), {})


@dataclass(frozen=True)
class Study:
    """What the frozen models made of a claim. Our own heads turn it into findings."""

    claim: Claim
    readings: Sequence[Reading]  # In the order of retrieval.
    panels: Sequence[Panel]


def check_claims(claims: Sequence[Claim], options: Options = DEFAULTS) -> list[Findings]:
    """Each claim's findings. Claims go through the models together, which is faster."""
    readable = [claim for claim in dict.fromkeys(claims) if claim.language is not Language.OTHER]
    studies = study(retrieve(readable, options), options) if readable else []
    findings = {one.claim: findings_of(one, options) for one in studies}
    return [findings.get(claim, _NOTHING) for claim in claims]


def score_again(graph: Graph) -> Findings:
    """The same findings, with joint edges over the passages that nobody overrode."""
    findings = graph.findings
    single = tuple(edge for edge in findings.edges if len(edge.passage_ids) == 1)
    ids = [passage.id for passage in findings.passages if passage.id not in graph.overrides]
    if len(ids) < 2:
        return replace(findings, edges=single)
    search = Search(Index(), graph.claim)
    relevance = {edge.passage_ids[0]: edge.scores.get("relevance", 0.0) for edge in single}
    candidates = with_reranker(search.candidates(ids, search.by_claim_words()))
    candidates.sort(key=lambda candidate: -relevance[candidate.passage.id])
    (panels,) = read_panels([read_passages(candidates, DEFAULTS)], [_hop(findings.edges)])
    return replace(findings, edges=(*single, *_joint_edges(panels, DEFAULTS)))


def study(retrieved: Sequence[Retrieved], options: Options = DEFAULTS) -> list[Study]:
    flat = iter(read_passages([one for found in retrieved for one in found.candidates], options))
    readings = [[next(flat) for _ in found.candidates] for found in retrieved]
    hops = [found.hop for found in retrieved]
    panels = read_panels(readings if options.graph else [[] for _ in readings], hops)
    return [
        Study(found.claim, own, together)
        for found, own, together in zip(retrieved, readings, panels, strict=True)
    ]


def findings_of(studied: Study, options: Options = DEFAULTS) -> Findings:
    from evidence.stance.edges import passage_edges

    passages = [reading.candidate.passage for reading in studied.readings]
    single = passage_edges(studied.readings)
    joint = _joint_edges(studied.panels, options)
    origins = group_origins(passages, {edge.passage_ids[0]: edge.speaker for edge in single})
    return Findings(tuple(passages), (*single, *joint), origins)


def _joint_edges(panels: Sequence[Panel], options: Options) -> list[Edge]:
    from evidence.reasoning.edges import joint_edges

    return joint_edges(panels, options)


def _hop(edges: Sequence[Edge]) -> Hop | None:
    for edge in edges:
        for note in edge.notes:
            if note.kind == NoteKind.BRIDGE:
                return Hop(edge.passage_ids[0], edge.passage_ids[1], note.words)
    return None
