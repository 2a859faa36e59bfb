from dataclasses import replace

import numpy as np
import pytest

from causal.narratives import grouping
from causal.narratives.grouping import Telling, encode, find_matches
from causal.narratives.types import Sides
from evidence.comparison.words import language_of


def telling(cause, effect, **fields):
    gist = Sides(cause, effect)
    return Telling(0, gist, language_of(cause), encode([gist])[0], **fields)


@pytest.mark.parametrize(
    ("cause", "effect", "matches"),
    [
        ("joblessness", "crime went up", True),
        ("실업", "범죄가 늘었다", True),
        ("inflation", "a rise in crime", False),
        ("unemployment", "a fall in crime", False),
        ("crime", "a rise in unemployment", False),
        ("범죄", "실업이 늘었다", False),
        ("someone", "a rise in crime", False),
    ],
)
def test_both_sides_must_match(cause, effect, matches):
    known = telling("unemployment", "a rise in crime")
    assert list(find_matches([telling(cause, effect)], [known])) == [known if matches else None]


def test_a_side_that_names_nothing_matches_nothing():
    assert list(find_matches([telling("this", "delays")], [telling("this", "delays")])) == [None]


def test_tellings_that_arrive_together_match_each_other():
    first, second = telling("hackers", "the blackout"), telling("hackers", "the blackout")
    assert list(find_matches([first, second], [])) == [None, first]


def test_a_barred_narrative_is_passed_over():
    one, other = (telling("hackers", "the blackout", narrative=id) for id in (1, 2))
    new = telling("hackers", "the blackout", barred=frozenset([1]))
    assert list(find_matches([new], [one, other])) == [other]


def test_the_model_reads_only_a_few_of_many_known_tellings(monkeypatch):
    read, infer = [], grouping.infer
    monkeypatch.setattr(grouping, "infer", lambda m, pairs: read.append(pairs) or infer(m, pairs))
    miss, match = (
        telling("unemployment", "a fall in crime"),
        telling("joblessness", "crime went up"),
    )
    noise = np.random.default_rng(0).normal(0, 0.05, (5000, len(miss.vector))).astype(np.float16)
    known = [replace(miss, vector=vector) for vector in noise]
    new = telling("unemployment", "a rise in crime")
    assert list(find_matches([new], iter([*known, miss, match]))) == [match]
    assert list(find_matches([new], iter([miss] * 5000))) == [None]
    assert len(read) <= 3 + grouping.CANDIDATES
