"""What a comparison of a claim's details with a passage's can find."""

from dataclasses import dataclass
from enum import StrEnum

from evidence.types import Note


class Detail(StrEnum):
    NUMBER = "number"
    DATE = "date"
    NAME = "name"


class Outcome(StrEnum):
    AGREES = "agrees"
    CONFLICTS = "conflicts"  # Another value in its place, where both cannot hold.
    ELSEWHERE = "elsewhere"  # Another town, person or year in its place, which settles nothing.
    ABSENT = "absent"  # The passage has nothing to compare it with.


@dataclass(frozen=True)
class Comparison:
    """How one detail of a claim fares in a passage."""

    detail: Detail
    outcome: Outcome
    claimed: str
    found: str = ""  # The passage's words, unless the detail is absent.

    @property
    def kind(self) -> str:
        """A name for a feature or a note, such as `number_conflicts`."""
        return f"{self.detail}_{self.outcome}"

    @property
    def note(self) -> Note:
        differs = self.outcome in (Outcome.CONFLICTS, Outcome.ELSEWHERE)
        return Note(self.kind, f"{self.found} ≠ {self.claimed}" if differs else self.claimed)
