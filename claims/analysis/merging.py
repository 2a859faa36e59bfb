"""Joins the readings of a document's languages, and moves their spans."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from claims.analysis.types import Analysis, Connective, Language, Mention, Phrase, Piece, Sentence
from claims.spans import Span, Spans

Move = Callable[[Span], Span]


def merge(language: Language, parts: Sequence[Analysis]) -> Analysis:
    """One analysis in the order of the text, with every index renumbered."""
    sentence_at = _ranks([[sentence.span[0] for sentence in part.sentences] for part in parts])
    operator_at = _ranks([[operator.cue[0][0] for operator in part.operators] for part in parts])
    proposition_at = _ranks(
        [
            [sentence_at[number, proposition.sentence] for proposition in part.propositions]
            for number, part in enumerate(parts)
        ]
    )
    propositions = []
    for part, index in proposition_at:
        proposition = parts[part].propositions[index]
        bearings = tuple(
            replace(bearing, operator=operator_at[part, bearing.operator])
            for bearing in proposition.bearings
        )
        propositions.append(
            replace(
                proposition,
                sentence=sentence_at[part, proposition.sentence],
                reports=tuple(proposition_at[part, said] for said in proposition.reports),
                bearings=bearings,
            )
        )
    return Analysis(
        language,
        tuple(parts[part].sentences[index] for part, index in sentence_at),
        tuple(parts[part].operators[index] for part, index in operator_at),
        tuple(propositions),
        " ".join(part.version for part in parts if part.version),
        tuple(sorted((one for part in parts for one in part.mentions), key=lambda one: one.head)),
        tuple(sorted((one for part in parts for one in part.connectives), key=lambda one: one.cue)),
    )


def _ranks(positions: list[list[int]]) -> dict[tuple[int, int], int]:
    """Each (part, index) to its place among all, in that order. Ties keep their order."""
    ordered = sorted(
        (position, part, index)
        for part, own in enumerate(positions)
        for index, position in enumerate(own)
    )
    return {(part, index): rank for rank, (_, part, index) in enumerate(ordered)}


def move_spans(analysis: Analysis, move: Move) -> Analysis:
    """The same analysis, pointing into another form of its text."""
    operators = tuple(
        replace(
            operator,
            cue=_moved(operator.cue, move),
            scope=_moved(operator.scope, move),
            source=_moved(operator.source, move),
        )
        for operator in analysis.operators
    )
    propositions = tuple(
        replace(
            proposition,
            span=_moved(proposition.span, move),
            predicate=move(proposition.predicate),
            quantities=tuple(replace(one, span=move(one.span)) for one in proposition.quantities),
        )
        for proposition in analysis.propositions
    )
    return replace(
        analysis,
        sentences=tuple(_moved_sentence(sentence, move) for sentence in analysis.sentences),
        operators=operators,
        propositions=propositions,
        mentions=tuple(_moved_mention(mention, move) for mention in analysis.mentions),
        connectives=tuple(_moved_connective(one, move) for one in analysis.connectives),
    )


def _moved(spans: Spans, move: Move) -> Spans:
    return tuple(map(move, spans))


def _moved_sentence(sentence: Sentence, move: Move) -> Sentence:
    return replace(
        sentence,
        span=move(sentence.span),
        words=tuple(replace(word, span=move(word.span)) for word in sentence.words),
        phrase=sentence.phrase and _moved_phrase(sentence.phrase, move),
        clauses=tuple(
            replace(clause, span=_moved(clause.span, move), predicate=move(clause.predicate))
            for clause in sentence.clauses
        ),
    )


def _moved_mention(mention: Mention, move: Move) -> Mention:
    return replace(
        mention,
        head=move(mention.head),
        pieces=tuple(Piece(move(piece.span), piece.wording) for piece in mention.pieces),
        reach=move(mention.reach),
        parts=tuple((part, move(head)) for part, head in mention.parts),
        referent=mention.referent and move(mention.referent),
    )


def _moved_connective(connective: Connective, move: Move) -> Connective:
    return replace(
        connective,
        cue=_moved(connective.cue, move),
        cause=move(connective.cause),
        effect=move(connective.effect),
        blamer=connective.blamer and _moved(connective.blamer, move),
    )


def _moved_phrase(phrase: Phrase, move: Move) -> Phrase:
    children = tuple(_moved_phrase(child, move) for child in phrase.children)
    return Phrase(phrase.label, move(phrase.span), children)
