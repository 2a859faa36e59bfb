"""The explicit comparison of a claim's numbers, dates and names with a passage's."""

from dataclasses import replace
from functools import lru_cache

from claims.analysis.quantities import find_quantities
from evidence.comparison.dates import DATE_UNITS, Date, compare_dates, find_dates
from evidence.comparison.naming import compare_names
from evidence.comparison.numbers import Figure, compare_numbers, find_figures
from evidence.comparison.plans import compare_plans
from evidence.comparison.types import Comparison, Detail, Outcome
from evidence.comparison.words import language_of

__all__ = ["Comparison", "Detail", "Outcome", "compare"]


def compare(claim_text: str, passage_text: str, *, title: str = "") -> tuple[Comparison, ...]:
    """How each name, date and number of the claim fares in the passage, read with its title.

    The texts may be in different languages. Operators are not read: "did not reach 12%" agrees
    with "12%", and the caller applies the negation.
    """
    passage = f"{title}: {passage_text}" if title else passage_text
    (claimed_dates, claimed_figures), (dates, figures) = _read(claim_text), _read(passage)
    times = list(compare_dates(claim_text, passage, claimed_dates, dates))
    if all(one.outcome is not Outcome.CONFLICTS for one in times):
        times += compare_plans(claim_text, passage_text)
    comparisons = (
        *compare_names(claim_text, passage_text, title),
        *times,
        *compare_numbers(claim_text, passage, claimed_figures, figures),
    )
    if all(comparison.outcome is not Outcome.ELSEWHERE for comparison in comparisons):
        return comparisons
    # Another town's figure, or another year's, is no conflict.
    return tuple(
        replace(one, outcome=Outcome.ELSEWHERE) if one.outcome is Outcome.CONFLICTS else one
        for one in comparisons
    )


@lru_cache(maxsize=1024)
def _read(text: str) -> tuple[list[Date], list[Figure]]:
    quantities = find_quantities(text, language_of(text))
    dates = find_dates(text, quantities)
    taken = {date.span[0] for date in dates}
    amounts = [q for q in quantities if q.unit not in DATE_UNITS and q.span[0] not in taken]
    return dates, find_figures(text, amounts)
