"""What the parse and the rules know of a word, an event and a pair of events, as numbers."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from causal.events.reading import Reading, Trigger
from causal.events.scene import Scene
from claims.analysis.types import Force, LinkKind, OperatorType, Strength

Matrix = NDArray[np.float32]

_TAGS = ("VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "NN", "NNS", "NNP", "JJ", "WDT", "PRP", "IN")
_RELATIONS = (
    *("ROOT", "nsubj", "nsubjpass", "dobj", "pobj", "prep", "agent", "pcomp", "attr", "acomp"),
    *("advcl", "ccomp", "xcomp", "relcl", "acl", "conj", "appos", "compound", "amod", "oprd"),
)
_CUES = (*Strength, *LinkKind)
_MARKS = (OperatorType.ATTRIBUTION, OperatorType.MODALITY, OperatorType.NEGATION)
WORD_FEATURES = len(_TAGS) + len(_RELATIONS) + len(_CUES) + 2 * len(_MARKS)
LIKENESSES = 5  # The same lemma, coreference, WordNet, and the cosines alone and in context.
EVENT_FEATURES = 11 + 3 * LIKENESSES
PAIR_FEATURES = 14 + 3 * LIKENESSES + 2 * (len(Strength) + 4 + len(_RELATIONS))


def word_features(reading: Reading) -> NDArray[np.bool_]:
    """Each word's tag and relation, and the connectives and operators that it is part of."""
    grammar = [
        [*(word.tag == tag for tag in _TAGS), *(word.relation == one for one in _RELATIONS)]
        for word in reading.words
    ]
    cues = np.zeros((len(grammar), len(_CUES)), bool)
    for connective in reading.analysis.connectives:
        columns = [_CUES.index(connective.strength), _CUES.index(connective.kind)]
        for span in connective.cue:
            cues[np.ix_(reading.words_in(span), columns)] = True
    marks = np.zeros((len(grammar), len(_MARKS), 2), bool)
    for operator in reading.analysis.operators:
        if operator.type in _MARKS and operator.force is not Force.AFFIX:
            for role, spans in enumerate((operator.cue, operator.scope)):
                for span in spans:
                    marks[reading.words_in(span), _MARKS.index(operator.type), role] = True
    return np.hstack([np.array(grammar, bool), cues, marks.reshape(len(grammar), -1)])


def event_features(
    scene: Scene, triggers: Sequence[Trigger], likeness: Matrix, causal: Matrix
) -> Matrix:
    """How central each event is to its window. `causal` is for the sentence that it is in."""
    reading, count = scene.reading, len(triggers)
    rank = _ranks(reading, triggers)
    sentences = {reading.sentence_of[one.head] for one in triggers}
    lemmas = Counter(reading.lemma(w) for number in sentences for w in reading.sentences[number])
    others = likeness * (1 - np.eye(count, dtype=np.float32))[..., None]
    first = rank == 0
    columns = [
        *_buckets(rank, (0, 1, 2, 4)),
        np.log1p([reading.sentence_of[one.head] for one in triggers]).clip(max=3) / 3,
        np.log1p([lemmas[reading.lemma(one.head)] for one in triggers]),
        np.log1p([reading.depth(one.head) for one in triggers]),
        np.log((rank[:, None] == rank).sum(axis=1)),
        np.full(count, np.log(count / 20)),
        np.full(count, np.log((rank.max() + 1) / 5)),
        causal,
        *np.log1p((others > 0.7).sum(axis=1)).T,
        *others.max(axis=1).T,
        *others[:, first].max(axis=1).T,
    ]
    return np.stack(columns, axis=1).astype(np.float32)


def pair_features(scene: Scene, triggers: Sequence[Trigger], likeness: Matrix) -> Matrix:
    """A row for each earlier and later event, in the order of `itertools.combinations`."""
    reading = scene.reading
    first, second = np.triu_indices(len(triggers), 1)
    heads = np.array([one.head for one in triggers])
    sentences, rank = np.array(reading.sentence_of)[heads], _ranks(reading, triggers)
    together = rank[first] == rank[second]
    casts = _overlap([_cast(scene, one) for one in triggers])
    topics = _overlap([_content(reading, number) for number in sentences])
    # Whether one is mentioned again in the other's sentence.
    echoes = np.maximum.reduceat(likeness, np.unique(rank, return_index=True)[1], axis=1)[:, rank]
    columns = [
        *_buckets(sentences[second] - sentences[first], (0, 1, 2, 4, 8)),
        *_buckets(rank[second] - rank[first], (1, 2, 4)),
        *_buckets(second - first, (1, 2, 4)),
        together * np.log1p(heads[second] - heads[first]) / 2,
        casts[first, second],
        ~together * topics[first, second] * 2,
        *likeness[first, second].T,
        *(~together * echoes[first, second].T),
        *(~together * echoes[second, first].T),
    ]
    syntax = [_syntax(scene, *pair) for pair in combinations(triggers, 2)]
    return np.hstack([np.stack(columns, axis=1), np.array(syntax)]).astype(np.float32)


def path_between(reading: Reading, first: int, second: int) -> tuple[list[int], list[int]]:
    """The words from each of two in a sentence up to, and without, the head that they share."""
    one, other = list(reading.lineage(first)), list(reading.lineage(second))
    return [word for word in one if word not in other], [word for word in other if word not in one]


def _syntax(scene: Scene, first: Trigger, second: Trigger) -> Matrix:
    """The connective between two events, and the relations on the path from one to the other."""
    reading = scene.reading
    row = np.zeros((2, len(Strength) + 4 + len(_RELATIONS)), np.float32)
    for side, pair in enumerate(((first, second), (second, first))):
        if connective := scene.stated.get(pair):
            row[side, [*Strength].index(connective.strength)] = 1
    if reading.sentence_of[first.head] == reading.sentence_of[second.head]:
        for side, path in enumerate(path_between(reading, first.head, second.head)):
            relations = {reading.words[word].relation for word in path}
            row[side, len(Strength) + min(len(path), 3)] = 1
            row[side, -len(_RELATIONS) :] = [one in relations for one in _RELATIONS]
    return row.ravel()


def _ranks(reading: Reading, triggers: Sequence[Trigger]) -> NDArray[Any]:
    """Each event's sentence, counting only the sentences that have events."""
    return np.unique([reading.sentence_of[one.head] for one in triggers], return_inverse=True)[1]


def _buckets(values: NDArray[Any], bounds: Sequence[int]) -> list[NDArray[np.bool_]]:
    return [values <= bound for bound in bounds]


def _cast(scene: Scene, trigger: Trigger) -> set[int]:
    reading = scene.reading
    words = (reading.word_at(head) for _, head in reading.mention(trigger).parts)
    return {scene.same_entity.get(word, word) for word in words}


def _content(reading: Reading, sentence: int) -> set[str]:
    words = (reading.words[word] for word in reading.sentences[sentence])
    return {word.lemma for word in words if word.tag.startswith(("N", "V", "CD", "J"))}


def _overlap(sets: Sequence[Collection[Any]]) -> Matrix:
    """The cosine of every two sets."""
    columns = {item: at for at, item in enumerate({item for own in sets for item in own})}
    rows = np.zeros((len(sets), len(columns)), np.float32)
    for row, own in zip(rows, sets, strict=True):
        row[[columns[item] for item in own]] = max(len(own), 1) ** -0.5
    return rows @ rows.T
