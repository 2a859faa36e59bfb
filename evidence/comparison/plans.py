"""A report that a thing is planned was written before it, and cannot say whether it happened."""

from collections.abc import Iterator

from claims.analysis.english.parser import parse
from evidence.comparison.cues import cue
from evidence.comparison.types import Comparison, Detail, Outcome
from evidence.comparison.words import has_hangul


def compare_plans(claim: str, passage: str) -> Iterator[Comparison]:
    """Each deed that the claim says is done, and the passage has only as something to come."""
    if not cue("plan").search(passage) or cue("plan").search(claim):
        return
    done, also_done = _deeds(claim), _deeds(cue("plan").sub("", passage))
    for plan in cue("plan").finditer(passage):
        verb = plan[plan.lastindex or 0]
        for root, wording in done.items():
            if verb in (root, wording) and root not in also_done:
                yield Comparison(Detail.DATE, Outcome.ELSEWHERE, wording, plan.group())


def _deeds(text: str) -> dict[str, str]:
    """The verbs in the past, by their root."""
    if has_hangul(text):
        return {deed[1]: deed.group() for deed in cue("deed").finditer(text)}
    return {
        word.lemma_: word.text
        for word in parse([text])[0]
        if word.tag_ in ("VBD", "VBN") and word.dep_ == "ROOT" and word.lemma_ != "be"
        if not any(child.lower_ in ("is", "are") for child in word.children)  # A standing rule.
    }
