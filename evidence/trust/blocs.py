"""Sources that follow one lead, which agreement alone would take for the most reliable of all."""

from dataclasses import replace

import numpy as np

from evidence.trust.table import Flags, Floats, Table, shares, total

_IN_STEP = 0.9  # How often a member sides with the consensus.
_SHORTEST_RECORD = 5.0
# A bloc has been both right and wrong on this many known truths, and on this share of them.
_FEWEST_TRUTHS = 2
_LEAST_SHARE = 0.1


def in_a_bloc(table: Table, right: Floats, wrong: Floats) -> Flags:
    """The assertions of sources that hardly ever disagree, yet are right only some of the time.

    Independent sources agree that often only if they are nearly always right, or nearly always
    wrong. `right` and `wrong` are by assertion, as the other sources' word has shown them.
    """
    truth = table.truth[table.claim]
    is_open = np.isnan(truth)
    agreed, differed = (total(table.source, count * is_open) for count in (right, wrong))
    in_step = (agreed >= np.maximum(_IN_STEP * (agreed + differed), _SHORTEST_RECORD))[table.source]
    group = table.group[table.claim]
    hits, misses = (
        total(group, in_step & ~is_open & outcome, len(table.size))
        for outcome in (table.affirms == truth, table.affirms != truth)
    )
    all_right = total(table.part, (hits > 1) & (misses == 0))
    all_wrong = total(table.part, (misses > 1) & (hits == 0))
    enough = np.maximum(_FEWEST_TRUTHS, _LEAST_SHARE * (all_right + all_wrong))
    return in_step & (np.minimum(all_right, all_wrong) >= enough)[table.part[group]]


def as_one_voice(table: Table, rows: Flags) -> Table:
    """The same table, with these assertions sharing one voice on each claim."""
    _, voice = np.unique(np.where(rows, -1 - table.claim, table.voice), return_inverse=True)
    return replace(table, voice=voice, share=shares(voice, table.affirms))
