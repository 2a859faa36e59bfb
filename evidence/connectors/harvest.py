"""Choosing one claim's few pages from the results of its queries."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from claims.addresses import page_key
from evidence.connectors.queries import MAX_PAGES, Query
from evidence.connectors.service import Hit

MAX_TRIED = 6  # Pages, counting those that cannot be read.


@dataclass
class Harvest:
    """It is filled in as it goes, so it is true even of a search that breaks off."""

    asked: list[str] = field(default_factory=list)
    found: int = 0
    tried: set[str] = field(default_factory=set)

    def gather(
        self,
        queries: Iterable[Query],
        search: Callable[[str], Iterable[Hit]],
        take: Callable[[Hit], bool],
    ) -> None:
        for query in queries:
            if self._has(MAX_PAGES) or (query.is_fallback and self.found):
                return
            self.asked.append(query.text)
            enough = min(self.found + query.pages, MAX_PAGES)
            for hit in search(query.text):
                if (key := page_key(hit.url)) not in self.tried:
                    self.tried.add(key)
                    self.found += take(hit)
                if self._has(enough):
                    break

    def _has(self, enough: int) -> bool:
        return self.found >= enough or len(self.tried) >= MAX_TRIED
