"""A verdict in plain words, in the active language. Every line is computed from the graph."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from claims.analysis.types import Language
from evidence.explanation.changes import what_would_change
from evidence.explanation.operators import ClaimOperator, claim_effects, passage_effects
from evidence.explanation.sources import source_effects
from evidence.explanation.terms import STANCES
from evidence.rationale import stances
from evidence.types import Assessment, Graph, NoteKind, Passage, Stance, Verdict
from evidence.verdict_names import VERDICT_NAMES

_QUOTED_CHARACTERS = 240


@dataclass(frozen=True)
class Section:
    name: str  # passages, claim, reading, sources, overrides or changes, whatever the language.
    heading: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Explanation:
    summary: str
    sections: tuple[Section, ...]  # Only those with something to say.

    @property
    def text(self) -> str:
        blocks = ("\n- ".join([part.heading, *part.lines]) for part in self.sections)
        return "\n\n".join([self.summary, *blocks])


def explain(
    graph: Graph,
    assessment: Assessment,
    rationale: Sequence[int],
    operators: Sequence[ClaimOperator] = (),
    unsearched: Sequence[str] = (),
) -> Explanation:
    """Passages are numbered from 1, in the graph's order.

    `operators` are the claim's own, and `unsearched` names the services that have not answered.
    """
    numbers = {passage.id: n for n, passage in enumerate(graph.findings.passages, start=1)}
    changes = what_would_change(graph, assessment.verdict, rationale, numbers)
    sections = (
        Section("passages", _("Key passages"), tuple(_key_passages(graph, rationale, numbers))),
        Section("claim", _("How the claim is worded"), tuple(claim_effects(operators))),
        Section("reading", _("How the evidence was read"), tuple(passage_effects(graph, numbers))),
        Section("sources", _("Who says it"), tuple(source_effects(graph, numbers))),
        Section("overrides", _("Analysts' changes"), tuple(_overrides(graph, numbers))),
        Section("changes", _("What would change the verdict"), tuple(changes)),
    )
    reason = _reason(graph, assessment.verdict)
    if unsearched and not graph.findings.passages:
        reason = _("The search is incomplete, so there may be evidence that has not been found.")
    summary = [_verdict(graph, assessment), reason, *_voices(graph)]
    if unsearched:
        summary.append(_("Not searched: %(names)s.") % {"names": ", ".join(unsearched)})
    return Explanation(" ".join(summary), tuple(part for part in sections if part.lines))


def _verdict(graph: Graph, assessment: Assessment) -> str:
    verdict = VERDICT_NAMES[assessment.verdict]
    if graph.claim.language is Language.OTHER or not stances(graph):
        return f"{verdict}."
    percent = min(round(100 * assessment.probabilities[assessment.verdict]), 99)
    return _("%(verdict)s (%(percent)d%% sure).") % {"verdict": verdict, "percent": percent}


def _reason(graph: Graph, verdict: Verdict) -> str:
    sides = set(stances(graph).values()) - {Stance.UNCERTAIN}
    if verdict is Verdict.DISPUTED:
        return _("Evidence is not lacking: it conflicts, and neither side prevails.")
    if verdict is Verdict.NEI:
        return _why_nothing_is_settled(graph, sides)
    if not sides:
        return _("No one passage settles it, but the evidence as a whole does.")
    if verdict is Verdict.SUPPORTED:
        if Stance.CONTRADICT in sides:
            return _("The evidence for it outweighs the evidence against it.")
        return _("The evidence bears it out, and no passage contradicts it.")
    if Stance.SUPPORT in sides:
        return _("The evidence against it outweighs the evidence for it.")
    return _("The evidence contradicts it, and no passage supports it.")


def _why_nothing_is_settled(graph: Graph, sides: set[Stance]) -> str:
    if graph.claim.language is Language.OTHER:
        return _("The claim is in neither English nor Korean, so it was not analysed.")
    if not graph.findings.passages:
        return _("No evidence was found, which does not make it false.")
    if not stances(graph):
        return _("Every passage that was found has been excluded.")
    if not sides:
        return _("Evidence is lacking: no passage establishes it or rules it out.")
    return _("Evidence is lacking: what bears on it is too weak to settle it.")


def _voices(graph: Graph) -> Iterator[str]:
    counted = stances(graph)
    if not counted:
        return
    origin = graph.findings.origins
    articles = len({p.document_id for p in graph.findings.passages if p.id in counted})
    origins = len({origin[id] for id in counted})
    counts = {
        "articles": ngettext("%d article", "%d articles", articles) % articles,
        "origins": ngettext("%d origin", "%d origins", origins) % origins,
    }
    yield _("Evidence read: %(articles)s, %(origins)s.") % counts
    sides = Counter(side for _origin, side in {(origin[id], counted[id]) for id in counted})
    split = {"for": sides[Stance.SUPPORT], "against": sides[Stance.CONTRADICT]}
    if any(split.values()):
        yield _("The origins are %(for)d for the claim and %(against)d against it.") % split
    if origins < articles:
        yield _("Articles that copy, cite or quote the same voice count once.")


def _key_passages(
    graph: Graph, rationale: Sequence[int], numbers: Mapping[int, int]
) -> Iterator[str]:
    counted = stances(graph)
    for passage in graph.findings.passages:
        if passage.id in rationale:
            credit = ", ".join(filter(None, [passage.source, passage.date[:10]]))
            line = _("Passage %(number)d (%(stance)s): “%(text)s”") % {
                "number": numbers[passage.id],
                "stance": STANCES[counted[passage.id]],
                "text": _excerpt(graph, passage),
            }
            yield f"{line} ({credit})" if credit else line


def _excerpt(graph: Graph, passage: Passage) -> str:
    """Without the "That is false" that follows it, a rumour would seem to be on the wrong side."""
    (edge,) = (one for one in graph.findings.edges if one.passage_ids == (passage.id,))
    rejections = (f"{note.words}…" for note in edge.notes if note.kind == NoteKind.DEBUNKED)
    return " ".join([shorten(passage.text, _QUOTED_CHARACTERS, placeholder="…"), *rejections])


def _overrides(graph: Graph, numbers: Mapping[int, int]) -> Iterator[str]:
    for id in sorted(graph.overrides.keys() & numbers.keys(), key=numbers.__getitem__):
        if stance := graph.overrides[id]:
            values = {"number": numbers[id], "stance": STANCES[stance]}
            yield _("An analyst set passage %(number)d to “%(stance)s”.") % values
        else:
            yield _("An analyst excluded passage %(number)d.") % {"number": numbers[id]}
