"""How often a claim's own evidence is flagged as a mismatch: `python -m benchmarks.comparison`.

A flag on evidence that supports the claim is a false alarm. On evidence that refutes it, it helps.
"""

from collections.abc import Iterator

from benchmarks.datasets import rows
from evidence.comparison import Outcome, compare

SETS = ("fever", "scifact", "climate_fever", "fool_me_twice", "klue_nli")
MISMATCHES = (Outcome.CONFLICTS, Outcome.ELSEWHERE)


def pairs(name: str, label: str) -> Iterator[tuple[str, str, str]]:
    """Each `dev` claim with the first sentence that settles it alone, and that one's title."""
    claims = [row for row in rows(name, "dev") if row["label"] == label]
    if name == "klue_nli":
        yield from ((row["claim"], row["evidence_text"], "") for row in claims)
        return
    documents = {document["id"]: document for document in rows(name, "corpus")}
    for row in claims:
        if cited := next((group[0] for group in row["evidence"] if len(group) == 1), None):
            document = documents[cited["doc"]]
            yield row["claim"], document["sentences"][cited["sentence"]], document["title"]


def flagged(name: str, label: str) -> str:
    flags = [
        any(one.outcome in MISMATCHES for one in compare(claim, passage, title=title))
        for claim, passage, title in pairs(name, label)
    ]
    return f"{sum(flags)} of {len(flags)}"


if __name__ == "__main__":
    print("| Set | Supporting evidence flagged | Refuting evidence flagged |\n|---|---|---|")
    for name in SETS:
        print(f"| `{name}` | {flagged(name, 'SUPPORTED')} | {flagged(name, 'REFUTED')} |")
