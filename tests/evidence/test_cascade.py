from dataclasses import replace

import pytest

from claims.analysis.types import Language
from evidence import verify
from evidence.context import Context
from evidence.retrieval import Candidate, Retrieved
from evidence.types import Claim, Passage, Verdict

CLAIM = Claim("The dam burst.", Language.ENGLISH)


def candidate(id, score=0.0, coverage=0.0, **fields):
    passage = Passage(id=id, text="", document_id=id, position=0, language=Language.ENGLISH)
    return Candidate(CLAIM, replace(passage, **fields), Context(""), {"coverage": coverage}, score)


@pytest.mark.parametrize(
    ("fields", "is_read"),
    [
        ({"score": -3}, False),
        ({"score": -1}, True),
        ({"score": -3, "coverage": 0.5}, True),
        ({"score": -3, "source": "rival.example"}, True),
        ({"score": -3, "language": Language.KOREAN}, True),
        ({"score": -5, "source": "rival.example"}, False),
    ],
)
def test_a_fourth_passage_is_read_only_if_it_may_add_something(fields, is_read):
    found = [*(candidate(id, score=-3) for id in (1, 2, 3)), candidate(4, **fields)]
    read = Retrieved(CLAIM, tuple((one,) for one in found)).worth_reading
    assert read == found[: 3 + is_read]


def test_batches_that_overlap_keep_their_order(library, monkeypatch):
    monkeypatch.setattr(verify, "_CLAIMS_TOGETHER", 1)
    library("The Marlow dam burst on Sunday.")
    texts = ["The Marlow dam burst.", "Cheese prices fell.", "The Marlow dam did not burst."]
    outcomes = verify.verify_claims((text, None) for text in texts)
    assert [one.verdict for one in outcomes] == [Verdict.SUPPORTED, Verdict.NEI, Verdict.REFUTED]
