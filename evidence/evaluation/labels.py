"""The spellings of a verdict in users' files, and whose label it is."""

import unicodedata
from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator

from evidence.types import Stance, Verdict

# FEVER has no label for a conflict, and NEI is the one that commits to neither side.
FEVER_LABELS = {
    Verdict.SUPPORTED: "SUPPORTS",
    Verdict.REFUTED: "REFUTES",
    Verdict.NEI: "NOT ENOUGH INFO",
    Verdict.DISPUTED: "NOT ENOUGH INFO",
}
SIDES = {Verdict.SUPPORTED: Stance.SUPPORT, Verdict.REFUTED: Stance.CONTRADICT}
_SPELLINGS = {
    **{spelling: verdict for verdict, spelling in reversed(FEVER_LABELS.items())},
    **{verdict.value: verdict for verdict in Verdict},
}


class By(StrEnum):
    """Whose label it is."""

    PERSON = "person"
    MODEL = "model"


def _verdict(spelling: object) -> Verdict:
    words = unicodedata.normalize("NFKC", str(spelling)).replace("_", " ").split()
    if verdict := _SPELLINGS.get(" ".join(words).upper()):
        return verdict
    shown = "".join(filter(str.isprintable, " ".join(words)))
    raise ValueError(f"“{shown:.40}” is not a verdict such as SUPPORTED, REFUTED or NEI")


Label = Annotated[Verdict, BeforeValidator(_verdict)]
