"""The Korean rule files: their shapes, and the one loaded copy."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from importlib.metadata import version
from itertools import chain

from claims.analysis.korean.patterns import alternatives, compile_pattern
from claims.analysis.rulebook import Rule, load_rules
from claims.analysis.types import Force, Uncheckable

PACKAGE = "claims.analysis.korean"
# An earlier rule takes a morpheme from a later one, so the longer constructions come first.
MARKER_FILES = ("false_cues", "evidentiality", "modality", "logic", "negation", "auxiliaries")


class Link(StrEnum):
    """How a clause's ending ties it to what follows."""

    FINAL = "final"
    COORDINATE = "coordinate"
    CONTRAST = "contrast"
    CONCESSION = "concession"
    CONDITION = "condition"
    CAUSE = "cause"
    ADVERBIAL = "adverbial"
    QUOTE = "quote"  # 다고, 다며
    QUESTION = "question"  # 는지
    NOMINAL = "nominal"  # 것을, 음을, 것으로
    CONTENT = "content"  # 다는 소문
    RELATIVE = "relative"


COMPLEMENTS = (Link.QUOTE, Link.QUESTION, Link.NOMINAL)
ADNOMINALS = (Link.CONTENT, Link.RELATIVE)
CONJUNCTS = (Link.FINAL, Link.COORDINATE, Link.CONTRAST)


class Reach(StrEnum):
    """Where a marker's scope lies."""

    BEFORE = "before"  # Its own clause, up to the cue.
    CLAUSE = "clause"  # The clause that its word belongs to.
    PHRASE = "phrase"  # Its word, and the words that depend on it.
    REST = "rest"  # The clause that its phrase introduces. The phrase names the source.


class Complement(StrEnum):
    """What a frame can be about."""

    QUOTE = "quote"
    NOMINAL = "nominal"
    ACT = "act"  # A nominal clause with no tense: 들어가는 것을, and not 들어갔다는 것을.
    CONTENT = "content"  # The clause before the cue, which is a noun.
    REPORT = "report"  # An argument such as "…다는 주장", or "이를" for what was just said.
    OBJECT = "object"  # Any object, when there is no clause.


class WordClass(Rule):
    words: str

    @property
    def forms(self) -> list[str]:
        """Its words, with those of any class that it names."""
        listed = self.words.split()
        included = [word_classes()[word[1:]].forms for word in listed if word[0] == "@"]
        return [word for word in listed if word[0] != "@"] + list(chain(*included))

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(alternatives(self.forms))


class PatternRule(Rule):
    pattern: str

    @cached_property
    def regex(self) -> re.Pattern[str]:
        classes = {name: each.forms for name, each in word_classes().items()}
        return compile_pattern(self.pattern, classes)


class LinkRule(PatternRule):
    link: Link


class Marker(PatternRule):
    """An ending, auxiliary or adverb. With no forces, it only keeps later rules off its cue."""

    forces: tuple[Force, ...] = ()
    reach: Reach = Reach.BEFORE


class Frame(PatternRule):
    """A verb or noun that holds a statement at arm's length."""

    forces: tuple[Force, ...]
    takes: tuple[Complement, ...]


class Mood(PatternRule):
    uncheckable: Uncheckable
    personal: bool = False  # Only where the subject is the writer. 그는 …고 생각한다 is a report.


@dataclass(frozen=True)
class Grammar:
    links: tuple[LinkRule, ...]
    markers: tuple[Marker, ...]
    frames: tuple[Frame, ...]
    moods: tuple[Mood, ...]


@cache
def word_classes() -> dict[str, WordClass]:
    return {each.id: each for each in load_rules(PACKAGE, "words", WordClass)}


@lru_cache(maxsize=2**16)
def is_a(word_class: str, form: str) -> bool:
    return bool(word_classes()[word_class].regex.fullmatch(form))


@cache
def grammar() -> Grammar:
    return Grammar(
        links=load_rules(PACKAGE, "links", LinkRule),
        markers=tuple(rule for name in MARKER_FILES for rule in load_rules(PACKAGE, name, Marker)),
        frames=load_rules(PACKAGE, "frames", Frame),
        moods=load_rules(PACKAGE, "moods", Mood),
    )


@cache
def grammar_version() -> str:
    rules = sha256(repr((grammar(), word_classes())).encode()).hexdigest()[:8]
    return f"ko-rules-{rules}+kiwi-{version('kiwipiepy')}"
