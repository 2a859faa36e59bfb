"""The `train` claims, as the frozen models read them on the shipped path."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass

from benchmarks.verdicts.sets import DESK, KOREAN, Row, batches, gold_of, labelled_claims, library
from claims.analysis.types import Language
from evidence.checking import Study, study
from evidence.evaluation.types import Gold
from evidence.retrieval import retrieve
from evidence.types import Claim
from evidence.verify import Split, split_claim

FOLDS = 4
CLAIMS = {
    "fever": 800,
    "scifact": 480,
    "climate_fever": 400,
    "fool_me_twice": 600,
    KOREAN: 600,
    DESK: None,
}
# Parts have no labels, and serve only to calibrate composing, so few claims' parts are read.
_CLAIMS_WITH_PARTS = 100
_DESK_WEIGHT = 2.0  # No public set has hearsay, debunks or two sources that disagree.


@dataclass(frozen=True, eq=False)
class Example:
    set: str
    gold: Gold
    fold: int
    split: Split
    studies: Mapping[Claim, Study]

    @property
    def study(self) -> Study:
        return self.studies[self.split.whole.claim]

    @property
    def weight(self) -> float:
        return _DESK_WEIGHT if self.set == DESK else 1.0


def read_examples(name: str, count: int | None) -> list[Example]:
    examples = []
    with library(name, "train"):
        for batch in batches(list(enumerate(labelled_claims(name, "train", count))), name):
            splits = [_split(row, name == DESK or at < _CLAIMS_WITH_PARTS) for at, row in batch]
            claims = [c for one in splits for c in one.claims if c.language is not Language.OTHER]
            studies = dict(zip(claims, study(retrieve(claims)), strict=True))
            examples += [
                Example(name, gold_of(row), _fold(row), one, {c: studies[c] for c in one.claims})
                for (_, row), one in zip(batch, splits, strict=True)
                if studies.keys() >= set(one.claims)
            ]
    return examples


def _split(row: Row, with_parts: bool) -> Split:
    split = split_claim(row["claim"], None)
    return split.deciding if with_parts else Split(split.whole, (split.whole,))


def _fold(row: Row) -> int:
    """Claims about one document stay together, since many are each other's negation."""
    cited = [one["doc"] for group in row["evidence"] for one in group] + row.get("cited_docs", [])
    subject = row.get("evidence_text") or next(iter(cited), row["id"])
    return zlib.crc32(subject.encode()) % FOLDS
