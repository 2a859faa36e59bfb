"""The rules of each language, which are data."""

from enum import StrEnum
from functools import cache

from causal.narratives.types import Dimension
from claims.analysis.rulebook import Rule, load_rules
from claims.analysis.types import Language

_PACKAGE = "causal.narratives"


class Aspect(StrEnum):
    """What kind of thing a side of a link tells, which decides its dimension."""

    EVENT = "event"
    FEELING = "feeling"
    PLACE = "place"
    POSSESSION = "possession"
    ATTRIBUTE = "attribute"

    def dimension(self, *, before: bool) -> Dimension:
        return Dimension(list(Aspect).index(self) + (1 if before else 6))


class Pattern(Rule):
    """Fits an event that has one of each thing that it lists."""

    lemmas: frozenset[str] = frozenset()
    tags: frozenset[str] = frozenset()
    # The lemma of a word that completes the predicate, as in "felt angry" and "화가 났다".
    complements: frozenset[str] = frozenset()
    # Each role's choices, best first. A choice lists labels that one participant has all of:
    # its part, kind, preposition or particle, "subject", "name", or "own" if it is the agent's.
    roles: dict[str, tuple[str, ...]] = {}
    # Lemmas that fill no role, because they make an idiom: "go to sleep", "get a call".
    idioms: frozenset[str] = frozenset()


class State(Pattern):
    """An event that is really a state. Its examples are such events."""

    aspect: Aspect


class Implication(Pattern):
    """What an event's words mean for the time before or after it.

    An example is a sentence, "=>", and what the rule says of it.
    """

    dimension: Dimension
    says: str  # `{who:is}` and `{who:은}` give the role with a word that agrees with it.
    ends: bool = False  # It says that something is no longer so.
    only_later: bool = False  # It only repeats its event, and is there to explain later ones.


class Particular(Rule):
    """Words that tell one instance of a story from another.

    An example is a wording with slots, "=>", and what is left of it.
    """

    pattern: str
    gist: str = ""  # What stands for them when stories are compared.
    is_figure: bool = False  # A general rule leaves these out too, and keeps the rest as slots.


class SharedName(Rule):
    """Names that are part of a story wherever it is told, and so never become slots."""

    pattern: str


@cache
def states(language: Language) -> tuple[State, ...]:
    return load_rules(_PACKAGE, f"states.{language}", State)


@cache
def implications(language: Language) -> tuple[Implication, ...]:
    return load_rules(_PACKAGE, f"implications.{language}", Implication)


@cache
def particulars(language: Language) -> tuple[Particular, ...]:
    return load_rules(_PACKAGE, f"particulars.{language}", Particular)


@cache
def light_verbs() -> tuple[Pattern, ...]:
    return load_rules(_PACKAGE, "light_verbs", Pattern)


@cache
def wishes() -> tuple[Pattern, ...]:
    return load_rules(_PACKAGE, "wishes", Pattern)


@cache
def shared_names() -> tuple[SharedName, ...]:
    return load_rules(_PACKAGE, "shared_names", SharedName)
