"""Linked repeats are one claim, as far as its spread goes."""

from collections.abc import Iterable

import networkx as nx

from workspace.review.models import Repeat


class Groups:
    def __init__(self) -> None:
        linked = Repeat.objects.filter(status=Repeat.Status.LINKED, holds=True)
        graph: nx.Graph[int] = nx.Graph(list(linked.values_list("earlier", "later")))
        groups = (tuple(sorted(group)) for group in nx.connected_components(graph))
        self._groups = {cau: group for group in groups for cau in group}

    def of(self, cau: int) -> tuple[int, ...]:
        """The CAU and all that are linked to it, earliest first."""
        return self._groups.get(cau, (cau,))

    def around(self, caus: Iterable[int]) -> set[int]:
        return {member for cau in caus for member in self.of(cau)}
