"""A calibration plot, as SVG."""

import math
from collections.abc import Iterator, Sequence
from html import escape

from evidence.evaluation.types import Bin

_MARGIN = 60
_SIDE = 300
_LARGEST_DOT = 14
_TICKS = (0, 0.2, 0.4, 0.6, 0.8, 1)


def calibration_plot(title: str, bins: Sequence[Bin]) -> str:
    """A dot for each bin, whose area is its share of the claims. The diagonal is the ideal."""
    whole, middle = _SIDE + 2 * _MARGIN, _MARGIN + _SIDE / 2
    points = " ".join(f"{_x(one.confidence)},{_y(one.accuracy)}" for one in bins)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {whole} {whole}" role="img"',
            '  font-family="sans-serif" font-size="12" text-anchor="middle">',
            f"<title>Calibration: {escape(title)}</title>",
            '<rect width="100%" height="100%" fill="white"/>',
            f'<text x="{middle}" y="30" font-size="14">{escape(title)}</text>',
            f'<text x="{middle}" y="{whole - 18}">Stated probability of the verdict</text>',
            f'<text transform="translate(18 {middle}) rotate(-90)">Share that were right</text>',
            *_grid(),
            f'<path d="M{_x(0)} {_y(0)}L{_x(1)} {_y(1)}" stroke="grey" stroke-dasharray="4"/>',
            f'<polyline points="{points}" fill="none" stroke="#1b5fa8"/>',
            *_dots(bins),
            "</svg>\n",
        ]
    )


def _grid() -> Iterator[str]:
    for tick in _TICKS:
        x, y = _x(tick), _y(tick)
        yield f'<path d="M{x} {_y(0)}V{_y(1)}M{_x(0)} {y}H{_x(1)}" stroke="#e4e4e4"/>'
        yield f'<text x="{x}" y="{_y(0) + 18}">{tick:g}</text>'
        yield f'<text x="{_x(0) - 16}" y="{y + 4}">{tick:g}</text>'


def _dots(bins: Sequence[Bin]) -> Iterator[str]:
    claims = sum(one.claims for one in bins)
    for one in bins:
        radius = max(_LARGEST_DOT * math.sqrt(one.claims / claims), 1.5)
        yield (
            f'<circle cx="{_x(one.confidence)}" cy="{_y(one.accuracy)}" r="{radius:.1f}" '
            f'fill="#1b5fa8"><title>Claims: {one.claims}</title></circle>'
        )


def _x(share: float) -> float:
    return round(_MARGIN + share * _SIDE, 1)


def _y(share: float) -> float:
    return round(_MARGIN + (1 - share) * _SIDE, 1)
