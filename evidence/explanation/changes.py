"""What would change a verdict, found by making each change and assessing the graph again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from evidence.explanation.terms import STANCES, VERDICTS
from evidence.rationale import excluding, stances
from evidence.types import Edge, Findings, Graph, Passage, Stance, Verdict
from evidence.verdict import SIDES, assess

_CLEAR = 0.95  # The confidence of an edge from a passage that states its side plainly.
_MOST_NEW_SOURCES = 5


def what_would_change(
    graph: Graph, verdict: Verdict, rationale: Sequence[int], numbers: Mapping[int, int]
) -> Iterator[str]:
    yield from _exclusions(graph, verdict, rationale, numbers)
    yield from _restatements(graph, verdict, rationale, numbers)
    for side in SIDES:
        yield from _new_sources(graph, verdict, side)


def _exclusions(
    graph: Graph, verdict: Verdict, rationale: Sequence[int], numbers: Mapping[int, int]
) -> Iterator[str]:
    """A whole origin goes at once, since its copies would stand in for any one passage."""
    origins, counted = graph.findings.origins, stances(graph)
    for origin in dict.fromkeys(origins[id] for id in rationale):
        ids = [id for id in counted if origins[id] == origin]
        if (changed := assess(excluding(graph, ids)).verdict) is not verdict:
            yield ngettext(
                "Without passage %(numbers)s, the verdict would be “%(verdict)s”.",
                "Without passages %(numbers)s, the verdict would be “%(verdict)s”.",
                len(ids),
            ) % {"numbers": ", ".join(str(numbers[id]) for id in ids), "verdict": VERDICTS[changed]}


def _restatements(
    graph: Graph, verdict: Verdict, rationale: Sequence[int], numbers: Mapping[int, int]
) -> Iterator[str]:
    """The stances that an analyst might give to the passage that matters most."""
    counted = stances(graph)
    for id in [*rationale, *counted][:1]:
        for side in SIDES:
            changed = assess(replace(graph, overrides={**graph.overrides, id: side})).verdict
            if changed is not verdict:
                yield _(
                    "With passage %(number)d set to “%(stance)s”, the verdict would be "
                    "“%(verdict)s”."
                ) % {"number": numbers[id], "stance": STANCES[side], "verdict": VERDICTS[changed]}


def _new_sources(graph: Graph, verdict: Verdict, side: Stance) -> Iterator[str]:
    for count in range(1, _MOST_NEW_SOURCES + 1):
        graph = _with_new_source(graph, side)
        if (changed := assess(graph).verdict) is not verdict:
            yield _new_source_wording(side, count) % {"count": count, "verdict": VERDICTS[changed]}
            return


def _new_source_wording(side: Stance, count: int) -> str:
    if side is Stance.SUPPORT:
        return ngettext(
            "%(count)d more independent source that confirms it would make it “%(verdict)s”.",
            "%(count)d more independent sources that confirm it would make it “%(verdict)s”.",
            count,
        )
    return ngettext(
        "%(count)d more independent source that contradicts it would make it “%(verdict)s”.",
        "%(count)d more independent sources that contradict it would make it “%(verdict)s”.",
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
