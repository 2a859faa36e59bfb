"""The classes of words that the reading depends on, from `rules/words.yaml`."""

from functools import cache
from typing import Annotated

from pydantic import BeforeValidator

from claims.analysis.rulebook import Rule, load_rules

PACKAGE = "claims.analysis.english"


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",")]


# One string with commas between, so that YAML takes no "no" or "false" for a boolean.
Entries = Annotated[frozenset[str], BeforeValidator(_entries)]


class WordClass(Rule):
    """An example is a text, then `=>`, then its propositions with `|` between them."""

    words: Entries


@cache
def word_classes() -> dict[str, WordClass]:
    return {rule.id: rule for rule in load_rules(PACKAGE, "words", WordClass)}


def words(name: str) -> frozenset[str]:
    return word_classes()[name].words


def verb_lemma(word: str) -> str:
    """Empty unless the dictionary knows the word as a form of a verb."""
    from lemminflect import getAllLemmas

    return next(iter(getAllLemmas(word, upos="VERB").get("VERB", ())), "")
