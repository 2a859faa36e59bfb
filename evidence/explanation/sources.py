"""Why some sources counted for more or less than others."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _

from evidence.explanation.terms import listed, passages_named
from evidence.rationale import stances
from evidence.trust import PRIOR_TRUST
from evidence.types import Graph, Passage, Stance

_NOTABLE = 0.1  # How far trust must be from an unknown source's to be worth a line.


def source_effects(graph: Graph, numbers: Mapping[int, int]) -> Iterator[str]:
    """Only for passages that take a side, since the rest carry no weight to change."""
    sides = stances(graph)
    passages = [
        p for p in graph.findings.passages if sides.get(p.id) not in (None, Stance.UNCERTAIN)
    ]
    yield from _records(passages, numbers)
    yield from _owners(passages, graph.findings.origins, numbers)


def _records(passages: list[Passage], numbers: Mapping[int, int]) -> Iterator[str]:
    notable: dict[tuple[str, float], list[int]] = defaultdict(list)
    for passage in passages:
        if passage.trust is not None and round(abs(passage.trust - PRIOR_TRUST), 2) >= _NOTABLE:
            notable[passage.source, passage.trust].append(numbers[passage.id])
    for (source, trust), found in notable.items():
        wording = (
            _("%(source)s has a good record (trust %(trust).2f), so it counts for more.")
            if trust > PRIOR_TRUST
            else _("%(source)s has a poor record (trust %(trust).2f), so it counts for less.")
        )
        yield f"{passages_named(found)}: {wording % {'source': source, 'trust': trust}}"


def _owners(
    passages: list[Passage], origins: Mapping[int, int], numbers: Mapping[int, int]
) -> Iterator[str]:
    owned: dict[str, list[int]] = defaultdict(list)
    for passage in passages:
        owned[passage.owner or passage.source].append(passage.id)
    for owner, ids in owned.items():
        if owner and len({origins[id] for id in ids}) > 1:
            yield _(
                "Passages %(numbers)s come from %(owner)s, so they count for less than independent "
                "reports."
            ) % {"numbers": listed(numbers[id] for id in ids), "owner": owner}
