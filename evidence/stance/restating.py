"""A passage or a claim in plainer words, where the inference model would miss what they mean."""

import re
from collections.abc import Sequence
from dataclasses import replace

from claims.analysis.dates import resolve_dates
from claims.analysis.english.parser import parse
from claims.analysis.english.propositions.verbs import conjugate
from claims.analysis.english.tree import build, clause_of, is_plural, subject_of
from claims.analysis.quantities import find_quantities
from claims.analysis.types import Force
from claims.readers.dates import exact_day
from claims.spans import overlap
from evidence.comparison import Comparison, Detail, Outcome
from evidence.comparison.cues import cue
from evidence.retrieval import Candidate
from evidence.retrieval.ranking import share_in
from evidence.stance.frames import analysed
from evidence.types import Claim

_HEDGES = {Force.POSSIBLE, Force.PROBABLE}
_NEARLY_ALL = 0.8  # A share of the claim's words.


def with_calendar_dates(candidate: Candidate) -> Candidate:
    """For a claim that gives a year, "on Tuesday" in a report of 2019 is a day in 2019."""
    claim, passage, context = candidate.claim, candidate.passage, candidate.context
    written = exact_day(passage.date)
    has_a_year = any(one.unit == "year" for one in find_quantities(claim.text, claim.language))
    if not (written and has_a_year) or cue("relative").search(claim.text):
        return candidate
    text, before = (
        resolve_dates(words, passage.language, written) for words in (context.text, context.before)
    )
    return replace(candidate, context=replace(context, text=text, before=before))


def in_the_claims_figures(premise: str, claim: Claim, compared: Sequence[Comparison]) -> str:
    """The inference model cannot tell that 5,000 metres is 5 km, so it is shown 5 km."""
    for one in compared:
        if (one.detail, one.outcome) == (Detail.NUMBER, Outcome.AGREES) and not _has_limit(claim):
            figure = rf"(?<![\d.,]){re.escape(one.found)}(?![.,]?\d)"
            premise = one.claimed.join(re.split(figure, premise))
    return premise


def _has_limit(claim: Claim) -> bool:
    """A figure that agrees with "over 40" is not 40."""
    return any(
        one.bound in ("over", "under") for one in find_quantities(claim.text, claim.language)
    )


def with_the_claims_names(premise: str, compared: Sequence[Comparison]) -> str:
    """The model may take a name in the other script for a rival, so it is shown 포항(Pohang)."""
    for one in compared:
        if (one.detail, one.outcome) == (Detail.NAME, Outcome.AGREES) and one.found != one.claimed:
            premise = premise.replace(one.found, f"{one.found}({one.claimed})", 1)
    return premise


def as_flat_as(claim: Claim, premise: str) -> str:
    """The claim's text, less its hedge if the premise has none.

    "It skipped inspections" bears out "it may have skipped inspections", which the model misses.
    """
    if _HEDGES.isdisjoint(claim.forces):
        return claim.text
    operators = analysed(claim.text).operators
    spans = tuple(span for one in operators if one.force in _HEDGES for span in one.cue)
    found = cue("hedge").finditer(claim.text)
    hedge = next((one for one in found if overlap((one.span(),), spans)), None)
    if not hedge or cue("hedge").search(premise) or cue("guess").search(premise):
        return claim.text
    flat = claim.text[: hedge.start()] + _finite(hedge) + claim.text[hedge.end() :]
    # "It may close" is about what is to come, and "it is open" must not be read against it.
    may_lie_ahead = hedge["verb"] not in (None, "have")
    if may_lie_ahead and share_in(flat, premise) < _NEARLY_ALL:
        return claim.text
    return flat[:1].upper() + flat[1:]


def _finite(hedge: re.Match[str]) -> str:
    """What is left of a hedge: "has not" of "may not have", and nothing of "perhaps"."""
    verb, negation = hedge["verb"], hedge["negation"] or ""
    if not verb:
        return ""
    tree = build(parse([hedge.string])[0], hedge.string, 0)
    subject = subject_of(clause_of(next(one for one in tree if one.span[1] >= hedge.end())))
    plural = subject is not None and is_plural(subject)
    if negation and verb not in ("be", "have"):
        return f"{conjugate('do', past=False, plural=plural)} not {verb}"
    return conjugate(verb, past=False, plural=plural) + negation
