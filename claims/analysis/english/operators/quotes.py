"""Gives each quotation to its speaker, though it may run across sentences."""

from collections import defaultdict
from dataclasses import dataclass, field

from claims.analysis.english.operators.marks import Mark
from claims.analysis.english.tree import Token, Tree, root
from claims.analysis.types import Force, OperatorType

RULE = "quotation"
_DOUBLE = ('"', "''")


@dataclass
class Quotation:
    opening: Token
    sentences: dict[int, list[Token]] = field(default_factory=lambda: defaultdict(list))

    @property
    def words(self) -> set[Token]:
        return {word for part in self.sentences.values() for word in part}


def find_quotations(text: str, trees: list[Tree]) -> list[Quotation]:
    """What stands between double quotation marks. A new paragraph closes one left open."""
    found: list[Quotation] = []
    inside = False
    end = 0
    for number, tree in enumerate(trees):
        gap = text[end : tree[0].span[0]]
        if gap.count("\n") > 1 or gap.strip():
            inside = False
        end = tree[-1].span[1]
        for token in tree:
            if token.lower in _DOUBLE:
                inside = _opens(text, token)
                if inside:
                    found.append(Quotation(token))
            elif inside:
                found[-1].sentences[number].append(token)
    return [quotation for quotation in found if quotation.sentences]


def _opens(text: str, mark: Token) -> bool:
    start, end = mark.span
    if mark.text in ("“", "”"):
        return mark.text == "“"
    after_space = start == 0 or text[start - 1].isspace() or text[start - 1] in "([—–-:"
    return after_space and bool(text[end : end + 1].strip())


def attribute(quotations: list[Quotation], trees: list[Tree], marks: list[list[Mark]]) -> None:
    """Widens each saying to the whole of its quotation, and to those that carry it on."""
    last: tuple[int, Mark] | None = None
    for quotation in quotations:
        words = quotation.words
        first, final = min(quotation.sentences), max(quotation.sentences)
        sayings = [
            mark
            for number in dict.fromkeys((first, final))
            for mark in marks[number]
            if _is_saying(mark, words)
        ]
        own = next((mark for mark in sayings if not mark.scope.isdisjoint(words)), None)
        if own is None:
            if not any(_is_speech(part) for part in quotation.sentences.values()):
                continue
            carried = last[1] if last and last[0] == first - 1 else None
            before = marks[first - 1] if first else []
            nearby = [*sayings, carried, *(mark for mark in before if _is_saying(mark, words))]
            own = next((mark for mark in nearby if mark and mark.source), None)
        if own is None:
            own = Mark(Force.SAYS, RULE, [quotation.opening], [], set())
            marks[first].append(own)
        own.scope |= words
        own.heads += [
            head for number in quotation.sentences if (head := root(trees[number])) in words
        ]
        last = (final, own)


def _is_saying(mark: Mark, quoted: set[Token]) -> bool:
    return mark.type is OperatorType.ATTRIBUTION and mark.anchor not in quoted


def _is_speech(part: list[Token]) -> bool:
    """A whole clause, and not a title or a word held at arm's length."""
    return any(word.is_verb for word in part) and (
        any(word.head is None for word in part) or part[0].word_at(-2) in (":", ",", "")
    )
