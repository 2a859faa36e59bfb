"""What is pasted and searched for."""

import hashlib
from typing import Any

from benchmarks.datasets import rows

SET = "climate_fever"
ARTICLE_WORDS = 600
KOREAN = (
    "기상청은 지난해 평균 기온이 관측 이래 가장 높았다고 밝혔다. 폭우 때문에 댐의 수위가 올랐다."
)


def claims(split: str) -> list[dict[str, Any]]:
    """In SHA-1 order of their ids, as in docs/verdicts.md."""
    return sorted(rows(SET, split), key=lambda row: hashlib.sha1(row["id"].encode()).hexdigest())


def articles() -> list[str]:
    """Real claims, one after another. No two share one, so none is answered from a cache."""
    found, sentences = [], []
    for row in claims("train"):
        sentence = row["claim"].strip(" \"'“”.")
        sentences.append(f"{sentence[0].upper()}{sentence[1:]}.")
        if len((text := " ".join(sentences)).split()) >= ARTICLE_WORDS:
            found.append(text)
            sentences = []
    return found
