"""A sentence's dependency tree, and the questions that the rules ask of it."""

from collections.abc import Iterator
from dataclasses import dataclass

from claims.analysis.korean.functions import Function
from claims.analysis.korean.grammar import ADNOMINALS, COMPLEMENTS, Link
from claims.analysis.korean.predicates import Parse, Predicate


@dataclass(frozen=True)
class Tree:
    parse: Parse
    functions: list[Function]
    heads: list[int | None]
    children: list[list[int]]  # From left to right.

    @property
    def root(self) -> Predicate:
        return self.parse.predicates[len(self.heads) - 1]

    def ancestors(self, word: int | None) -> Iterator[int]:
        """The word, then each head above it."""
        while word is not None:
            yield word
            word = self.heads[word]

    def subtree(self, word: int) -> range:
        first = word
        while self.children[first]:
            first = self.children[first][0]
        return range(first, word + 1)

    def arguments(self, clause: Predicate, *functions: Function) -> list[int]:
        return [word for word in self.children[clause.first] if self.functions[word] in functions]

    def clause_of(self, word: int | None) -> Predicate | None:
        predicates = self.parse.predicates
        return next((predicates[at] for at in self.ancestors(word) if at in predicates), None)

    def parent(self, clause: Predicate) -> Predicate | None:
        return self.clause_of(self.heads[clause.last])

    def dependents(self, clause: Predicate, *links: Link) -> list[Predicate]:
        """The clauses that hang directly on a predicate by one of these links."""
        found = (self.parse.predicates.get(word) for word in self.children[clause.first])
        return [each for each in found if each and each.link in links]

    def under(self, clause: Predicate) -> Iterator[Predicate]:
        """The clauses one level down, those on its nouns included, from the right."""
        word, first = clause.first - 1, self.subtree(clause.last).start
        while word >= first:
            if inner := self.parse.predicates.get(word):
                yield inner
                word = self.subtree(inner.last).start
            word -= 1

    def statement(self, clause: Predicate) -> Predicate:
        """The clause itself, or the embedded or final clause that it leads up to."""
        while clause.link not in (*COMPLEMENTS, *ADNOMINALS) and (parent := self.parent(clause)):
            clause = parent
        return clause

    def is_main(self, clause: Predicate) -> bool:
        """Whether nothing embeds it, inside the quotation or the sentence that it stands in."""
        statement = self.statement(clause)
        return self.heads[statement.last] is None or self.parse.ends_quotation(statement)
