import numpy as np
import pytest

from claims.runtime.cache import REMEMBERED, cached


@pytest.fixture
def lengths(request):
    def encode(texts):
        run.seen += texts
        return [{"length": np.array([len(text)])} for text in texts]

    def run(texts, encoder="one"):
        outputs = cached(request.node.name + encoder, texts, encode)
        return [output["length"].item() for output in outputs]

    run.seen = []
    return run


def test_without_a_file_the_latest_outputs_are_kept_in_memory(lengths, monkeypatch):
    monkeypatch.delenv("CLAIM_WORKSPACE_ENCODER_CACHE", raising=False)
    assert lengths(["a", "bb", "a"]) == [1, 2, 1]
    assert lengths(["a"]) == [1]
    assert lengths(["a"], encoder="other") == [1]
    assert lengths.seen == ["a", "bb", "a"]


def test_memory_forgets_what_was_used_longest_ago(lengths, monkeypatch):
    monkeypatch.delenv("CLAIM_WORKSPACE_ENCODER_CACHE", raising=False)
    lengths(["used again", "never again"])
    lengths(["used again"])
    lengths(list(map(str, range(REMEMBERED - 1))))
    lengths.seen.clear()
    assert lengths(["never again", "used again"]) == [11, 10]
    assert lengths.seen == ["never again"]


def test_a_file_keeps_each_encoders_outputs_apart(lengths, monkeypatch, tmp_path):
    monkeypatch.setenv("CLAIM_WORKSPACE_ENCODER_CACHE", str(tmp_path / "cache.sqlite"))
    assert lengths(["a", "bb"]) == [1, 2]
    assert lengths(["ccc", "a"]) == [3, 1]
    assert lengths(["a"], encoder="other") == [1]
    assert lengths.seen == ["a", "bb", "ccc", "a"]
