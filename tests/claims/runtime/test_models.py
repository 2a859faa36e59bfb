import numpy as np
import pytest
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from claims.runtime import layers
from claims.runtime.catalogue import (
    ENGLISH_EMBEDDER,
    ENGLISH_INFERENCE,
    ENGLISH_RERANKER,
    MULTILINGUAL_EMBEDDER,
    MULTILINGUAL_INFERENCE,
)
from claims.runtime.deberta import Deberta
from claims.runtime.embedding import embed
from claims.runtime.fetch import model_path
from claims.runtime.inference import infer
from claims.runtime.reranking import rerank

TEXTS = [
    "The dam burst.",
    "  Café prices rose 4.5% in Zürich,\nthe “Post” says. ",
    "댐이 일요일에 무너졌다고 경찰이 밝혔다.",
    "The dam held, though rain fell on the hills all week.",
    "Rain fell on the hills all week. " * 60,
]


def test_our_forward_pass_agrees_with_the_stock_one(monkeypatch):
    """The long premise reaches the distances that share a position, and pads the short one."""
    folder = model_path(ENGLISH_INFERENCE)
    premises = ["The dam burst.", "The dam held. " + "Rain fell on the hills all week. " * 18]
    batch = AutoTokenizer.from_pretrained(folder)(
        premises, ["The dam failed."] * 2, padding=True, return_tensors="pt"
    )
    assert batch["input_ids"].shape[1] > 128
    stock = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32)
    with torch.inference_mode():
        expected = stock(**batch).logits
    inputs = batch["input_ids"], batch["attention_mask"] == 1
    packed = Deberta(folder, torch.float32)(*inputs)[0]
    monkeypatch.setattr(layers, "_has_onednn", lambda: False)  # As on ARM, or on a GPU.
    plain = Deberta(folder, torch.float32)(*inputs)[0]
    torch.testing.assert_close([packed, plain], [expected] * 2, atol=1e-3, rtol=0)


@pytest.mark.parametrize("model", [ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER])
def test_vectors_agree_with_the_stock_ones(model):
    stock = SentenceTransformer(str(model_path(model))).encode(TEXTS, normalize_embeddings=True)
    assert (embed(model, TEXTS) * stock).sum(axis=1).min() > 0.999


def test_the_reranker_agrees_with_the_stock_one():
    pairs = [("Did the dam burst in the rain?", text) for text in TEXTS]
    stock = CrossEncoder(str(model_path(ENGLISH_RERANKER)), max_length=192).predict(pairs)
    np.testing.assert_allclose(rerank(pairs), stock, atol=0.15)


@pytest.mark.parametrize(
    ("model", "premise", "hypotheses"),
    [
        (ENGLISH_INFERENCE, "The shop is open.", ["It is open.", "It sells hats.", "It is shut."]),
        (
            MULTILINGUAL_INFERENCE,
            "가게가 문을 열었다.",
            ["가게가 열렸다.", "가게 주인은 모자를 좋아한다.", "가게가 문을 열지 않았다."],
        ),
    ],
)
def test_logits_are_entailment_neutral_and_contradiction(model, premise, hypotheses):
    results = infer(model, [(premise, hypothesis) for hypothesis in hypotheses])
    assert [result.logits.argmax() for result in results] == [0, 1, 2]


def test_an_empty_or_endless_premise_is_still_read():
    empty, endless = infer(ENGLISH_INFERENCE, [("", "It rained."), ("rain " * 5000, "It rained.")])
    assert len(empty.premise_tokens) == 1
    assert len(endless.premise_tokens) < 320


def test_the_passage_on_the_subject_is_nearer_and_ranks_higher():
    claim, near, far = "The dam burst.", "The reservoir's wall gave way.", "Cheese prices fell."
    vectors = embed(ENGLISH_EMBEDDER, [claim, near, far])
    assert vectors[0] @ vectors[0] == pytest.approx(1)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2]
    on_subject, off_subject = rerank([(claim, "The dam burst on Sunday."), (claim, far)])
    assert on_subject > 0 > off_subject
