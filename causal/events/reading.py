"""An analysis laid out as one row of words, so that an event is known by its head's number."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from claims.analysis.cleaning import clean
from claims.analysis.types import Analysis, Language, Mention, MentionKind, Piece, Word
from claims.spans import Span


@dataclass(frozen=True)
class Trigger:
    """The words that name an event."""

    id: str
    span: Span
    head: int


class Reading:
    def __init__(self, text: str, analysis: Analysis) -> None:
        self.text = text
        self.analysis = analysis
        self.words: list[Word] = []
        self.heads: list[int | None] = []
        self.sentence_of: list[int] = []
        self.sentences: list[range] = []  # Each one's words.
        for number, sentence in enumerate(analysis.sentences):
            first = len(self.words)
            self.words += sentence.words
            self.heads += (None if w.head is None else first + w.head for w in sentence.words)
            self.sentence_of += [number] * len(sentence.words)
            self.sentences.append(range(first, len(self.words)))
        self._starts = [word.span[0] for word in self.words]
        self._ends = [word.span[1] for word in self.words]
        self.mentions = {self.word_at(mention.head): mention for mention in analysis.mentions}

    def word_at(self, span: Span) -> int:
        """The word in which a span from the analysis starts."""
        return bisect_right(self._starts, span[0]) - 1

    def words_in(self, span: Span) -> range:
        return range(bisect_right(self._ends, span[0]), bisect_left(self._starts, span[1]))

    def head_of(self, span: Span) -> int | None:
        """Of the span's words, the one nearest the root. A preposition or a mark comes last."""
        return min(
            self.words_in(span),
            key=lambda word: (word not in self.mentions, self.depth(word)),
            default=None,
        )

    def lineage(self, word: int | None) -> Iterator[int]:
        """The word, then each head above it."""
        while word is not None:
            yield word
            word = self.heads[word]

    def depth(self, word: int) -> int:
        return sum(1 for _ in self.lineage(word))

    def language_of(self, word: int) -> Language:
        return self.analysis.sentences[self.sentence_of[word]].language

    def lemma(self, word: int) -> str:
        own = self.words[word]
        return own.lemma.removesuffix("다") if own.tag in ("VERB", "ADJ", "AUX") else own.lemma

    def in_wordnet(self, word: int) -> str:
        """The word as WordNet's table lists it. The tags are those of the Penn Treebank."""
        own = self.words[word]
        return f"{own.tag[:1].lower()}:{own.lemma}"

    def mention(self, trigger: Trigger) -> Mention:
        """The trigger's clause or phrase. A modifier, as in "bomb attack", is only itself."""
        alone = (Piece(trigger.span, " ".join(self.text[slice(*trigger.span)].split())),)
        fallback = Mention(trigger.span, MentionKind.THING, alone, trigger.span)
        return self.mentions.get(trigger.head, fallback)

    def spellings(self, sentence: int) -> list[str]:
        """The sentence's words as the parser saw them."""
        written = (self.text[slice(*self.words[word].span)] for word in self.sentences[sentence])
        plain = (
            word if word.isascii() and word.isalnum() else clean(word).text for word in written
        )
        return [" ".join(word.split()) for word in plain]
