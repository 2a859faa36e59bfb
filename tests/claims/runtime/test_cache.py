import numpy as np
import pytest

from claims.runtime.cache import cached


@pytest.fixture
def lengths():
    def encode(texts):
        run.seen += texts
        return [{"length": np.array([len(text)])} for text in texts]

    def run(texts, encoder="one"):
        return [output["length"].item() for output in cached(encoder, texts, encode)]

    run.seen = []
    return run


def test_without_a_file_only_repeats_within_a_call_are_saved(lengths, monkeypatch):
    monkeypatch.delenv("CLAIM_WORKSPACE_ENCODER_CACHE", raising=False)
    assert lengths(["a", "bb", "a"]) == [1, 2, 1]
    assert lengths(["a"]) == [1]
    assert lengths.seen == ["a", "bb", "a"]


def test_a_file_keeps_each_encoders_outputs_apart(lengths, monkeypatch, tmp_path):
    monkeypatch.setenv("CLAIM_WORKSPACE_ENCODER_CACHE", str(tmp_path / "cache.sqlite"))
    assert lengths(["a", "bb"]) == [1, 2]
    assert lengths(["ccc", "a"]) == [3, 1]
    assert lengths(["a"], encoder="other") == [1]
    assert lengths.seen == ["a", "bb", "ccc", "a"]
