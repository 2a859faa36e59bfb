"""The explicit comparison of a claim's numbers, dates and names with a passage's."""

from evidence.comparison.types import Comparison, Detail, Outcome

__all__ = ["Comparison", "Detail", "Outcome", "compare"]


def compare(claim_text: str, passage_text: str, *, title: str = "") -> tuple[Comparison, ...]:
    """How each name, date and number of the claim fares in the passage, read with its title.

    The texts may be in different languages. Operators are not read: "did not reach 12%" agrees
    with "12%", and the caller applies the negation.
    """
    return ()
