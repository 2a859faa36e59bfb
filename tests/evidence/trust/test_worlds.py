import pytest

from benchmarks.trust import WORLDS, seeded


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)
def test_a_few_truths_beat_an_unreliable_majority(world):
    errors, coverage = seeded(world, range(2))
    trust, calibrated_vote, _ = errors.mean(axis=0)
    assert trust < calibrated_vote / 2
    assert coverage > 0.8
