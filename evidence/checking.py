"""The models' work on a claim: retrieval, stance, joint edges and origins. It runs in workers."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import islice

from claims.analysis.types import Language
from evidence.fitted import Fitted, weights
from evidence.options import DEFAULTS, Options
from evidence.origins import group_origins
from evidence.reasoning.panels import Panel, read_panels
from evidence.retrieval import Retrieved, retrieve
from evidence.stance.edges import passage_edge, unread_edge
from evidence.stance.reading import Reading, read_passages
from evidence.types import Claim, Edge, Findings, Graph
from evidence.verdict import SIDES

NOTHING = Findings((), (), {})
# With one, the reader and the searcher fall into step, and both parse while no model runs.
_READERS = 2


@dataclass(frozen=True)
class Study:
    """What the frozen models made of a claim. Our own heads turn it into findings."""

    retrieved: Retrieved
    readings: Sequence[Reading]  # In the order of retrieval.
    panels: Sequence[Panel]


def check_claims(claims: Sequence[Claim], options: Options = DEFAULTS) -> list[Findings]:
    """Each claim's findings. Claims go through the models together, which is faster."""
    return _read(claims, _retrieve(claims, options), options)


def check_in_turn(
    batches: Iterable[Sequence[Claim]], options: Options = DEFAULTS
) -> Iterator[list[Findings]]:
    """The same for each batch. Some are read while the next is searched for, so no core waits."""
    # Reading needs no database, so all queries stay on the caller's connection.
    with ThreadPoolExecutor(_READERS, "reader") as readers:
        reading: deque[Future[list[Findings]]] = deque()
        for claims in batches:
            reading.append(readers.submit(_read, claims, _retrieve(claims, options), options))
            while reading and (reading[0].done() or len(reading) > _READERS):
                yield reading.popleft().result()
        yield from (last.result() for last in reading)


def score_again(graph: Graph) -> Findings:
    """The same findings, with joint edges over the passages that nobody overrode."""
    findings = graph.findings
    single = tuple(edge for edge in findings.edges if len(edge.passage_ids) == 1)
    ids = {passage.id for passage in findings.passages} - set(graph.overrides)
    if len(ids) < 2:
        return replace(findings, edges=single)
    (retrieved,) = retrieve([graph.claim])
    (joint,) = _joint_edges(study([retrieved.only(ids)]), DEFAULTS, weights)
    return replace(findings, edges=(*single, *joint))


def study(retrieved: Sequence[Retrieved], options: Options = DEFAULTS) -> list[Study]:
    wanted = [found.worth_reading for found in retrieved]
    flat = iter(read_passages([one for candidates in wanted for one in candidates], options))
    readings = [list(islice(flat, len(candidates))) for candidates in wanted]
    hops = [found.hop for found in retrieved]
    panels = read_panels(readings if options.graph else [[] for _ in readings], hops)
    return list(map(Study, retrieved, readings, panels))


def findings_of(
    studies: Sequence[Study], options: Options = DEFAULTS, fitted: Fitted = weights
) -> list[Findings]:
    joint = _joint_edges(studies, options, fitted)
    return [_findings(one, own, options, fitted) for one, own in zip(studies, joint, strict=True)]


def _retrieve(claims: Sequence[Claim], options: Options) -> list[Retrieved]:
    readable = [claim for claim in dict.fromkeys(claims) if claim.language is not Language.OTHER]
    return retrieve(readable, options) if readable else []


def _read(claims: Sequence[Claim], retrieved: list[Retrieved], options: Options) -> list[Findings]:
    own = findings_of(study(retrieved, options), options)
    findings = {one.claim: found for one, found in zip(retrieved, own, strict=True)}
    return [findings.get(claim, NOTHING) for claim in claims]


def _findings(studied: Study, joint: Sequence[Edge], options: Options, fitted: Fitted) -> Findings:
    candidates = studied.retrieved.candidates
    read = {one.candidate.passage.id: passage_edge(one, fitted) for one in studied.readings}
    edges = {one.passage: read.get(one.passage.id) or unread_edge(one) for one in candidates}
    passages = list(edges)
    if options.rationale:  # Copies stay behind every passage that says something of its own.
        distinct = len(studied.retrieved.groups)
        passages[:distinct] = sorted(passages[:distinct], key=lambda one: -_worth(edges[one]))
    origins = group_origins(passages, {id: edge.speaker for id, edge in read.items()})
    return Findings(tuple(passages), (*(edges[one] for one in passages), *joint), origins)


def _worth(edge: Edge) -> float:
    """A passage that takes a side comes before one that is only on the subject."""
    return edge.scores["relevance"] + 2 * sum(edge.scores[side] for side in SIDES)


def _joint_edges(studies: Sequence[Study], options: Options, fitted: Fitted) -> list[list[Edge]]:
    from evidence.reasoning.edges import joint_edges

    panels = [panel for studied in studies for panel in studied.panels]
    edges = iter(joint_edges(panels, options.reasoner, fitted))
    return [list(islice(edges, len(studied.panels))) for studied in studies]
