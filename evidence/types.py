"""The claim-evidence graph, and what is concluded from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from claims.analysis.types import Force, Language


class Stance(StrEnum):
    SUPPORT = "support"
    CONTRADICT = "contradict"
    UNCERTAIN = "uncertain"


class Verdict(StrEnum):
    SUPPORTED = "SUPPORTED"
    REFUTED = "REFUTED"
    NEI = "NEI"
    DISPUTED = "DISPUTED"


@dataclass(frozen=True)
class Claim:
    """A statement to find evidence for, judged as it reads."""

    text: str
    language: Language
    forces: tuple[Force, ...] = ()  # Of the operators in its wording, as analysts corrected them.
    as_of: date | None = None  # Evidence published later is left out.
    document_id: int | None = None  # Its own document, which is no evidence for it.
    pinned: tuple[int, ...] = ()  # Passages to read even if retrieval no longer finds them.


@dataclass(frozen=True)
class Passage:
    id: int
    text: str
    document_id: int
    external_id: str = ""
    position: int = 0  # Among its document's sentences, from 0.
    title: str = ""
    url: str = ""
    date: str = ""  # ISO 8601, no finer than it is known.
    language: Language = Language.ENGLISH
    source: str = ""
    owner: str = ""
    trust: float | None = None  # Of its source, not counting this claim. None until learned.


class NoteKind(StrEnum):
    """Why an edge counts as it does, other than an operator or a compared detail."""

    WEAK_SPEAKER = "weak_speaker"  # It rests on posts or unnamed people. Words: the speaker.
    DEBUNKED = "debunked"  # The next sentence calls it false. Words: that rejection.
    DOUBTED = "doubted"  # The next sentence calls it unproven. Words: that doubt.
    QUESTION = "question"  # It asks, and asserts nothing.
    NO_CAUSAL_LINK = "no_causal_link"  # It has cause and effect, not the link. Words: its cue.
    NOT_ANALYSED = "not_analysed"  # It is in a language whose operators cannot be read.
    BRIDGE = "bridge"  # On a joint edge: one passage leads to the next. Words: the shared name.


@dataclass(frozen=True)
class Note:
    """Something that changed how a passage counts, kept so that it can be explained."""

    kind: str  # A `NoteKind`, an operator's `Force`, or a comparison's kind.
    words: str = ""  # The cue, speaker, number or name concerned.


@dataclass(frozen=True)
class Edge:
    """The machine's reading of one passage, or of several together."""

    passage_ids: tuple[int, ...]
    stance: Stance
    confidence: float
    # "support" and "contradict" are probabilities, after operators and comparisons. The rest are
    # what they were made from, such as "relevance" and the inference model's own "entailment".
    scores: Mapping[str, float] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()
    speaker: str = ""  # Whom the passage quotes on this point.
    model: str = ""


@dataclass(frozen=True)
class Findings:
    """What the models made of a claim. It is stored, so that a verdict needs no model."""

    passages: tuple[Passage, ...]  # Best first. Each has an edge of its own.
    edges: tuple[Edge, ...]
    origins: Mapping[int, int]  # Passage id to origin, which is its group's lowest passage id.


@dataclass(frozen=True)
class Graph:
    claim: Claim
    findings: Findings
    # Passage id to an analyst's stance, or to None where they excluded the passage.
    overrides: Mapping[int, Stance | None] = field(default_factory=dict)


@dataclass(frozen=True)
class State:
    belief: float
    uncertainty: float
    contradiction_ratio: float
    evidence_density: float
    credibility: float


@dataclass(frozen=True)
class Assessment:
    verdict: Verdict
    probabilities: Mapping[Verdict, float]
    state: State
    version: str  # Of the weights that gave it.


def with_saying(worded: Sequence[Force], *, is_a_saying: bool) -> tuple[Force, ...]:
    """In "X said P" the saying bears only on P, yet it is what the whole statement claims."""
    return (*worded, Force.SAYS) if is_a_saying and Force.SAYS not in worded else tuple(worded)
