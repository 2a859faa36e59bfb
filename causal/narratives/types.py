"""Explanations of an event. Every span points into the text as it was given."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from claims.analysis.types import DENYING, Force, MentionKind
from claims.spans import Spans

SLOT_TYPES = {
    MentionKind.PERSON: "Someone",
    MentionKind.GROUP: "Some People",
    MentionKind.PLACE: "Somewhere",
    MentionKind.TIME: "Sometime",
    MentionKind.THING: "Something",
}
SLOT = re.compile(rf"(?:{'|'.join(SLOT_TYPES.values())})_[A-Z]\d*")


class Dimension(IntEnum):
    """GLUCOSE's, by its numbers: five before the event, and the same five after it."""

    CAUSE = 1
    MOTIVE = 2
    PLACE_BEFORE = 3
    POSSESSION_BEFORE = 4
    ATTRIBUTE_BEFORE = 5
    EFFECT = 6
    FEELING_AFTER = 7
    PLACE_AFTER = 8
    POSSESSION_AFTER = 9
    ATTRIBUTE_AFTER = 10

    @property
    def is_before(self) -> bool:
        return self <= Dimension.ATTRIBUTE_BEFORE

    @property
    def connective(self) -> str:
        own = {1: "Causes/Enables", 2: "Motivates", 6: "Causes/Enables", 7: "Causes"}
        return own.get(self, "Enables" if self.is_before else "Results in")


class Basis(StrEnum):
    STATED = "stated"  # Words of the text join the two.
    IMPLIED = "implied"  # The words mean it: whoever buys a thing then has it.
    INFERRED = "inferred"  # The network joins the two, and no words do.


class Voice(StrEnum):
    """How a text tells a link."""

    ASSERTED = "asserted"
    REPORTED = "reported"  # It is someone's word, or hedged, supposed or asked.
    DENIED = "denied"

    @classmethod
    def of(cls, forces: Iterable[Force], *, asserted: bool) -> "Voice":
        if denies(forces):
            return cls.DENIED
        return cls.ASSERTED if asserted else cls.REPORTED


def denies(forces: Iterable[Force]) -> bool:
    """Denying a denial is none."""
    return sum(force in DENYING for force in forces) % 2 == 1


@dataclass(frozen=True)
class Sides:
    antecedent: str
    consequent: str


@dataclass(frozen=True)
class Statement:
    dimension: Dimension
    specific: Sides
    general: Sides  # With slots such as Someone_A, each of which is one entity on both sides.
    spans: Spans  # The words that it rests on.
    basis: Basis
    asserted: bool  # False if the text only reports it, or hedges.
    rule: str  # The id of the rule, or the version of the link, behind it.
    link: tuple[str, str] | None = None  # The ids of the cause and effect, if a link gave it.


@dataclass(frozen=True)
class Story:
    """A link with its particulars taken out."""

    rule: Sides  # With slots, for people to read.
    gist: Sides  # In plain words and with no names, for the models to compare.
