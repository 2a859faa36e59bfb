"""A proposition while it is being cut out of its sentence."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from claims.analysis.english.operators.marks import Mark
from claims.analysis.english.tree import Token
from claims.analysis.types import Role


@dataclass(eq=False)
class Draft:
    head: Token
    words: list[Token]  # In the order in which they will be read.
    respelt: dict[Token, str] = field(default_factory=dict)
    inserted: dict[Token, str] = field(default_factory=dict)  # What is put before a word.
    role: Role = Role.CLAIM
    opened: frozenset[Mark] = frozenset()  # The frames that have been taken off it.
    unclear: frozenset[Token] = frozenset()  # The sentence's pronouns that have no referent.
    reports: list["Draft"] = field(default_factory=list)

    def part(self, head: Token, words: Iterable[Token]) -> "Draft":
        """A draft of some of these words, in the order given."""
        own = set(self.words)
        return replace(self, head=head, words=[word for word in words if word in own], reports=[])

    def without(self, words: set[Token]) -> "Draft":
        return self.part(self.head, (word for word in self.words if word not in words))

    def with_spellings(self, respelt: dict[Token, str]) -> "Draft":
        return replace(self, respelt=self.respelt | respelt)

    def with_word_before(self, token: Token, word: str) -> "Draft":
        return replace(self, inserted=self.inserted | {token: word})

    def holds(self, token: Token) -> bool:
        return token in self.words
