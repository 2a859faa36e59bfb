"""Whether a passage gives the claim's figures, allowing for units, bounds and rounding."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from claims.analysis.types import Quantity
from evidence.comparison.cues import around, clause_around, cue, cues_in
from evidence.comparison.types import Comparison, Detail, Outcome
from evidence.comparison.words import has_hangul, is_on_topic, stems

_TO_METRIC = {
    "mi": ("m", 1609.344),
    "ft": ("m", 0.3048),
    "in": ("m", 0.0254),
    "lb": ("kg", 0.45359237),
    "acre": ("m²", 4046.8564224),
    "mph": ("km/h", 1.609344),
    "yr": ("mo", 12),
    "wk": ("d", 7),
}
_ROUNDED = 0.05  # How far a round figure may be from the one that it stands for.
_ROUGHLY = 0.15  # The same, after "about".
_VERY_ROUGHLY = 0.3  # The same, after "about" and with one significant digit.
_WARMEST_CHANGE = 20  # In °F. A smaller figure may be a change, which converts otherwise.
_SMALL_COUNT = 100  # Nobody rounds 32 people to 30 without saying so.
_NEARBY = 40
_NEAR_WORDS = 3


@dataclass(frozen=True)
class Figure:
    text: str
    value: float
    unit: str
    bound: str
    step: float  # The size of its last significant digit.
    counted: frozenset[str]  # The words for what it counts.
    nearby: frozenset[str]
    measures: frozenset[str]  # Such as the dead, or a height.
    bases: frozenset[str]  # Such as a change, or a yearly rate.
    is_level: bool  # It is where a change ended.
    is_inexact: bool  # It is one end of a range or a ratio.


def find_figures(text: str, quantities: list[Quantity]) -> list[Figure]:
    return [_figure(text, quantity) for quantity in quantities]


def compare_numbers(
    claim: str, passage: str, claimed: list[Figure], found: list[Figure]
) -> Iterator[Comparison]:
    spare = [other for other in found if not any(_agrees(figure, other) for figure in claimed)]
    # Across languages the words around two figures cannot be compared.
    is_only_pair = has_hangul(claim) != has_hangul(passage) and len(claimed) == len(found) == 1
    on_topic = is_on_topic(claim, passage)
    for figure in claimed:
        rivals = [
            other
            for other in spare
            if _is_same_kind(figure, other) and (_counts_the_same(figure, other) or is_only_pair)
        ]
        if same := next((other for other in found if _agrees(figure, other)), None):
            yield Comparison(Detail.NUMBER, Outcome.AGREES, figure.text, same.text)
        elif on_topic and _rule_out(figure, rivals):
            rival = max(rivals, key=lambda other: len(figure.nearby & other.nearby))
            yield Comparison(Detail.NUMBER, Outcome.CONFLICTS, figure.text, rival.text)
        elif twin := next((other for other in found if _is_mistaken_for(figure, other)), None):
            yield Comparison(Detail.NUMBER, Outcome.ELSEWHERE, figure.text, twin.text)
        else:
            yield Comparison(Detail.NUMBER, Outcome.ABSENT, figure.text)


def _figure(text: str, quantity: Quantity) -> Figure:
    start, end = quantity.span
    before, after = text[max(start - _NEARBY, 0) : start], text[end : end + _NEARBY]
    value, unit, step = _in_metric(quantity)
    clause = clause_around(text, quantity.span)
    is_fraction = quantity.bound == "exact" and cue("fraction").search(text[start:end])
    is_inexact = bool(cue("inexact").search(around(text, quantity.span)))
    # Korean puts its counter inside the quantity, and English its noun after it.
    counted = re.findall("[가-힣]$", text[start:end]) or stems(re.split("[,.;()]", after)[0])[:2]
    return Figure(
        text=text[start:end],
        value=value,
        unit=unit,
        bound="about" if is_fraction else quantity.bound,
        step=step,
        counted=frozenset(counted),
        nearby=frozenset(stems(before)[-_NEAR_WORDS:] + stems(after)[:_NEAR_WORDS]),
        measures=cues_in("measure", clause),
        bases=cues_in("basis", clause),
        is_level=bool(cue("level").search(clause)) and not is_inexact,
        is_inexact=is_inexact,
    )


def _in_metric(quantity: Quantity) -> tuple[float, str, float]:
    """Its value, unit and step."""
    if quantity.unit == "°F" and quantity.value > _WARMEST_CHANGE:
        return (quantity.value - 32) / 1.8, "°C", 1
    unit, times = _TO_METRIC.get(quantity.unit, (quantity.unit, 1))
    return quantity.value * times, unit, _step(quantity.value) * times


def _step(value: float) -> float:
    return 10.0 ** int(Decimal(f"{value:.12g}").normalize().as_tuple().exponent) if value else 1


def _is_same_kind(figure: Figure, other: Figure) -> bool:
    return (figure.unit, figure.measures, figure.bases) == (other.unit, other.measures, other.bases)


def _counts_the_same(figure: Figure, other: Figure) -> bool:
    if figure.measures & other.measures:
        return True
    if figure.unit or not (figure.counted or other.counted):
        return bool(figure.nearby & other.nearby)
    return bool(figure.counted & other.counted)


def _agrees(claimed: Figure, found: Figure) -> bool:
    are_apart = claimed.measures and found.measures and not claimed.measures & found.measures
    if claimed.unit != found.unit or are_apart or _is_mistaken_for(claimed, found):
        return False
    if claimed.bound not in ("over", "under") or math.isclose(claimed.value, found.value):
        return _is_near(claimed, found)
    # Any large number is over a small one, so a bound needs the same thing to be measured.
    (low, high), (found_low, found_high) = _limits(claimed, 0), _limits(found, 0)
    inside = low <= found_low and found_high <= high
    return inside and (bool(claimed.unit) or _counts_the_same(claimed, found))


def _is_mistaken_for(claimed: Figure, found: Figure) -> bool:
    """One number says different things in "rose by 2%" and "rose to 2%"."""
    return math.isclose(claimed.value, found.value) and any(
        "change" in one.bases and other.is_level and "change" not in other.bases
        for one, other in ((claimed, found), (found, claimed))
    )


def _is_near(claimed: Figure, found: Figure) -> bool:
    if {claimed.bound, found.bound} == {"over", "under"}:
        return False
    size = max(abs(claimed.value), abs(found.value))
    rounding = min(max(_rounding(claimed), _rounding(found)), _ROUNDED * size)
    roughness = _ROUGHLY * size if claimed.bound == "about" else 0
    return abs(claimed.value - found.value) <= max(rounding, roughness, size * 1e-9)


def _rounding(figure: Figure) -> float:
    if figure.bound == "exact" and abs(figure.value) < _SMALL_COUNT:
        return min(figure.step, 1) / 2
    return figure.step / 2


def _limits(figure: Figure, slack: float) -> tuple[float, float]:
    low = -math.inf if figure.bound == "under" else figure.value - slack
    return low, math.inf if figure.bound == "over" else figure.value + slack


def _rule_out(claimed: Figure, rivals: list[Figure]) -> bool:
    # "12 dead and 58 hurt" is 70 casualties.
    are_its_parts = len(rivals) > 1 and math.isclose(sum(f.value for f in rivals), claimed.value)
    return bool(rivals) and not are_its_parts and all(_excludes(claimed, f) for f in rivals)


def _excludes(claimed: Figure, found: Figure) -> bool:
    """Whether no reading of their rounding lets both be true."""
    (low, high), (found_low, found_high) = (_limits(f, _slack(f)) for f in (claimed, found))
    is_exact = not (claimed.is_inexact or found.is_inexact)
    return is_exact and (high <= found_low or found_high <= low)


def _slack(figure: Figure) -> float:
    if figure.bound in ("over", "under"):
        return 0
    size = abs(figure.value)
    if figure.bound == "about":
        return max(_ROUGHLY * size, min(figure.step / 2, _VERY_ROUGHLY * size))
    return min(_rounding(figure), _ROUGHLY * size)
