"""What source trust is learned from, and what is learned."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

PRIOR_TRUST = 0.7  # Of a source that nothing is known about.
PRIOR_CLAIMS = 5.0  # How many settled claims that prior is worth.


@dataclass(frozen=True, slots=True)
class Link:
    """How well a model tied a passage to a claim. Each measure runs from 0 to 1."""

    entailment: float
    text_similarity: float = 0.5
    entity_similarity: float = 0.5


@dataclass(frozen=True, slots=True)
class Assertion:
    claim: Hashable
    source: Hashable
    affirms: bool  # Otherwise it denies.
    link: Link | None = None  # Only an indirect assertion has one.
    origin: Hashable | None = None  # A claim's assertions from one origin are one voice.


@dataclass(frozen=True)
class Trust:
    trust: float
    interval: tuple[float, float]  # 95%
    claims: int


@dataclass(frozen=True)
class Earned:
    """What one claim added to one source's record."""

    affirms: bool | None  # None if it both affirmed and denied.
    right: float
    wrong: float


@dataclass(frozen=True)
class Learned:
    """Keyed by the ids that the assertions gave."""

    beliefs: dict[Any, float]
    sources: dict[Any, Trust]
    # By claim and source: the source's trust without what it earned from that claim.
    held_out: dict[tuple[Any, Any], float]
    earned: dict[tuple[Any, Any], Earned]
