from claims.analysis.types import Language
from evidence import verify
from evidence.context import Context
from evidence.retrieval import Candidate, Retrieved
from evidence.types import Claim, Passage, Verdict

CLAIM = Claim("The dam burst.", Language.ENGLISH)


def candidate(id, score):
    return Candidate(CLAIM, Passage(id, "", id), Context(""), {}, score)


def test_a_passage_with_a_slim_chance_is_read_only_if_it_is_the_best():
    best, likely, slim = candidate(1, -5), candidate(2, -3), candidate(3, -5)
    assert Retrieved(CLAIM, ((best,), (likely,), (slim,))).worth_reading == [best, likely]


def test_batches_that_overlap_keep_their_order(library, monkeypatch):
    monkeypatch.setattr(verify, "_CLAIMS_TOGETHER", 1)
    library("The Marlow dam burst on Sunday.")
    texts = ["The Marlow dam burst.", "Cheese prices fell.", "The Marlow dam did not burst."]
    outcomes = verify.verify_claims((text, None) for text in texts)
    assert [one.verdict for one in outcomes] == [Verdict.SUPPORTED, Verdict.NEI, Verdict.REFUTED]
