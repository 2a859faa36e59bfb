"""What would change a verdict, found by making each change and assessing the graph again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from evidence.explanation.terms import STANCES, listed
from evidence.rationale import excluding, stances
from evidence.types import Edge, Findings, Graph, Passage, Stance, Verdict
from evidence.verdict import SIDES, assess, side_probability
from evidence.verdict_names import VERDICT_NAMES

_CLEAR = 0.95  # The confidence of an edge from a passage that states its side plainly.
_LEANING = 0.1  # The least probability on a side that makes a passage worth a second look.
_MOST_NEW_SOURCES = 5


def what_would_change(
    graph: Graph, verdict: Verdict, rationale: Sequence[int], numbers: Mapping[int, int]
) -> Iterator[str]:
    yield from _exclusions(graph, verdict, rationale, numbers)
    if verdict is Verdict.NEI:
        yield from _second_looks(graph, numbers)
    for side in SIDES:
        yield from _new_sources(graph, verdict, side)


def _exclusions(
    graph: Graph, verdict: Verdict, rationale: Sequence[int], numbers: Mapping[int, int]
) -> Iterator[str]:
    """A whole origin goes, or its copies would stand in. In a dispute, a whole side goes."""
    counted = stances(graph)
    group_of = counted if verdict is Verdict.DISPUTED else graph.findings.origins
    for group in dict.fromkeys(group_of[id] for id in rationale):
        ids = [id for id in counted if group_of[id] == group]
        if (changed := assess(excluding(graph, ids)).verdict) is not verdict:
            yield ngettext(
                "Without passage %(numbers)s, the verdict would be “%(verdict)s”.",
                "Without passages %(numbers)s, the verdict would be “%(verdict)s”.",
                len(ids),
            ) % {"numbers": listed(numbers[id] for id in ids), "verdict": VERDICT_NAMES[changed]}


def _second_looks(graph: Graph, numbers: Mapping[int, int]) -> Iterator[str]:
    """On each side, the passage that came nearest, if an analyst's word for it would settle it."""
    edges = {edge.passage_ids: edge for edge in graph.findings.edges}
    untouched = [id for id in numbers if id not in graph.overrides]
    for side in SIDES:
        leanings = {id: side_probability(edges[id,], side) for id in untouched}
        if max(leanings.values(), default=0) < _LEANING:
            continue
        id = max(leanings, key=leanings.__getitem__)
        changed = assess(replace(graph, overrides={**graph.overrides, id: side})).verdict
        if changed is not Verdict.NEI:
            yield _(
                "With passage %(number)d set to “%(stance)s”, the verdict would be “%(verdict)s”."
            ) % {"number": numbers[id], "stance": STANCES[side], "verdict": VERDICT_NAMES[changed]}


def _new_sources(graph: Graph, verdict: Verdict, side: Stance) -> Iterator[str]:
    for count in range(1, _MOST_NEW_SOURCES + 1):
        graph = _with_new_source(graph, side)
        if (changed := assess(graph).verdict) is not verdict:
            yield _new_source_wording(side, count) % {
                "count": count,
                "verdict": VERDICT_NAMES[changed],
            }
            return


def _new_source_wording(side: Stance, count: int) -> str:
    if side is Stance.SUPPORT:
        return ngettext(
            "%(count)d new independent source that confirms it would make it “%(verdict)s”.",
            "%(count)d new independent sources that confirm it would make it “%(verdict)s”.",
            count,
        )
    return ngettext(
        "%(count)d new independent source that contradicts it would make it “%(verdict)s”.",
        "%(count)d new independent sources that contradict it would make it “%(verdict)s”.",
        count,
    )


def _with_new_source(graph: Graph, side: Stance) -> Graph:
    old = graph.findings
    id = max([*old.origins, *old.origins.values(), *graph.overrides], default=0) + 1
    findings = Findings(
        passages=(*old.passages, Passage(id, text="", document_id=-id)),
        edges=(*old.edges, Edge((id,), side, _CLEAR)),
        origins={**old.origins, id: id},
    )
    return replace(graph, findings=findings)
