"""Source trust: how often what a source asserts turns out to be true. See docs/trust.md."""

from collections.abc import Mapping

from evidence.trust.files import trust_file
from evidence.trust.types import PRIOR_TRUST

__all__ = ["PRIOR_TRUST", "learn_source_trust", "trust_file"]


def learn_source_trust(truths: Mapping[int, bool]) -> list[int]:
    """Learns and stores every source's trust, given the signed-off truths by CAU id.

    Returns the ids of the CAUs whose evidence now has a different trust.
    """
    # The verdict imports this package for the prior, and must not need a database to do so.
    from evidence.trust import records
    from evidence.trust.jelta import learn

    learned = learn(records.read_assertions(), truths, priors=records.read_priors())
    return records.replace_trust(learned)
