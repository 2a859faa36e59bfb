"""How often the queries made for Wikipedia lead to a page that holds a claim's evidence.

SQLite's full-text search stands in for Wikipedia's: it too wants every word, and favours titles.
"""

import argparse
import sqlite3
from collections.abc import Callable, Iterator
from functools import partial

import benchmarks.verdicts  # noqa: F401  It sets Django up, in a home of its own.
from benchmarks.datasets import rows
from claims.analysis.types import Language
from evidence.connectors.harvest import Harvest
from evidence.connectors.queries import Query, plain, terms_of
from evidence.connectors.service import Hit

WAYS: dict[str, Callable[[str], list[Query]]] = {
    "the claim as it stands": lambda claim: [Query(plain(claim))],
    "our queries": lambda claim: terms_of(claim, Language.ENGLISH).for_an_encyclopedia(),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", default="dev")
    parser.add_argument("--claims", type=int, default=500)
    options = parser.parse_args()
    for name in ("fever", "fool_me_twice"):
        search = partial(_search, _index(name))
        claims = [row for row in rows(name, options.split) if row["evidence"]][: options.claims]
        for way, queries_for in WAYS.items():
            reached = asked = 0
            for row in claims:
                pages, harvest = _pages(queries_for(row["claim"]), search)
                reached += any({one["doc"] for one in each} <= pages for each in row["evidence"])
                asked += len(harvest.asked)
            print(
                f"{name}, {way}: {reached / len(claims):.2f}, in {asked / len(claims):.1f} queries"
            )


def _pages(
    queries: list[Query], search: Callable[[str], Iterator[Hit]]
) -> tuple[set[str], Harvest]:
    pages, harvest = set(), Harvest()

    def take(hit: Hit) -> bool:
        pages.add(hit.title)
        return True

    harvest.gather(queries, search, take)
    return pages, harvest


def _index(name: str) -> sqlite3.Connection:
    index = sqlite3.connect(":memory:")
    index.execute(
        "CREATE VIRTUAL TABLE pages USING fts5(id UNINDEXED, title, text, tokenize=porter)"
    )
    pages = ((row["id"], row["title"], " ".join(row["sentences"])) for row in rows(name, "corpus"))
    index.executemany("INSERT INTO pages VALUES (?, ?, ?)", pages)
    return index


def _search(index: sqlite3.Connection, query: str) -> Iterator[Hit]:
    words = " ".join(f'"{word}"' for word in query.split())
    best = "SELECT rowid, id FROM pages(?) ORDER BY bm25(pages, 0, 10, 1) LIMIT 10"
    for number, id in index.execute(best, [words]):
        yield Hit(f"https://pages.example/{number}", id)


if __name__ == "__main__":
    main()
