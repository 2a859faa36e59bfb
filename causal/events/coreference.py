"""Which mentions name the same entity, and which the same event.

A wrong merge would show a link that the text never drew, so mentions stay apart when in doubt.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from causal.events.reading import Reading
from causal.events.wordnet import concepts
from claims.analysis.types import Force, Language, Mention, MentionKind, Part

Clusters = Mapping[int, int]  # From each mention's head to the head of its cluster's first.

_CANDIDATES = 8  # Only the latest mentions of a word are compared, so that time stays linear.
_NEW = ("a", "an", "another", "other", "second", "third", "new", "no", "다른", "또", "새로운")
_KNOWN = ("the", "this", "that", "these", "those", "이", "그", "이번", "해당")
_EMPTY = ("be", "have", "do", "get", "make", "take", "say", "tell", "이", "있", "하", "되", "말하")
_PRONOUNS = ("PRP", "PRP$", "WP", "WDT", "DT", "PRON")


def entity_clusters(reading: Reading) -> Clusters:
    heads = sorted(word for word, one in reading.mentions.items() if not one.is_clause)

    def keys(word: int) -> list[str]:
        return [] if reading.words[word].tag in _PRONOUNS else [reading.lemma(word)]

    return _cluster(reading, heads, keys, lambda a, b: _is_same_entity(reading, a, b))


def event_clusters(reading: Reading, heads: Sequence[int], entities: Clusters) -> Clusters:
    analysis = reading.analysis
    joined = {(reading.word_at(c.cause), reading.word_at(c.effect)) for c in analysis.connectives}
    negations = {one.cue[0][0] for one in analysis.operators if one.force is Force.NOT}

    def is_same(earlier: int, later: int) -> bool:
        first, second = reading.mentions.get(earlier), reading.mentions.get(later)
        if not (first and second) or {(earlier, later), (later, earlier)} & joined:
            return False
        if _is_negated(first, negations) != _is_negated(second, negations):
            return False
        return _is_same_event(reading, first, second, entities)

    return _cluster(reading, sorted(heads), lambda word: _event_keys(reading, word), is_same)


def by_id(clusters: Clusters, ids: Iterable[tuple[int, str]]) -> tuple[tuple[str, ...], ...]:
    members = defaultdict(list)
    for head, id in sorted(ids):
        members[clusters[head]].append(id)
    return tuple(tuple(own) for own in members.values() if len(own) > 1)


def _cluster(
    reading: Reading,
    heads: Sequence[int],
    keys: Callable[[int], Iterable[Hashable]],
    is_same: Callable[[int, int], bool],
) -> dict[int, int]:
    """A mention joins its referent, or else the latest cluster whose first and last it fits."""
    clusters: dict[int, int] = {}
    seen: dict[Hashable, list[int]] = defaultdict(list)
    for head in heads:
        own, mention = list(keys(head)), reading.mentions.get(head)
        earlier = sorted({word for key in own for word in seen[key][-_CANDIDATES:]}, reverse=True)
        fitting = (w for w in earlier if is_same(w, head) and is_same(clusters[w], head))
        referent = reading.word_at(mention.referent) if mention and mention.referent else None
        same = referent if referent in clusters else next(fitting, None)
        clusters[head] = head if same is None else clusters[same]
        for key in own:
            seen[key].append(head)
    return clusters


def _is_same_entity(reading: Reading, earlier: int, later: int) -> bool:
    first, second = reading.mentions[earlier], reading.mentions[later]
    if first.name and second.name:
        shorter, longer = sorted((first.name.split(), second.name.split()), key=len)
        return shorter == longer or (
            MentionKind.PERSON in (first.kind, second.kind) and longer[-len(shorter) :] == shorter
        )
    return first.plural == second.plural and _may_repeat(first, second)


def _may_repeat(first: Mention, second: Mention) -> bool:
    """ "The fire" repeats "a large fire". "Another fire" and "the 2004 fire" do not."""
    before, now = _modifiers(first), _modifiers(second)
    return now.isdisjoint(_NEW) and now - {*_KNOWN} <= before


def _modifiers(mention: Mention) -> set[str]:
    before = (piece for piece in mention.pieces if piece.span < mention.head)
    return {piece.wording.strip().casefold() for piece in before}


def _event_keys(reading: Reading, word: int) -> set[str | int]:
    lemma = reading.lemma(word)
    if lemma in _EMPTY or reading.words[word].tag in _PRONOUNS:
        return set()
    if reading.language_of(word) is Language.KOREAN:
        return {lemma.removesuffix("하").removesuffix("되")}
    return {lemma, *concepts(reading.in_wordnet(word))}


def _is_negated(mention: Mention, negations: set[int]) -> bool:
    return any(piece.span[0] in negations for piece in mention.pieces)


def _is_same_event(reading: Reading, first: Mention, second: Mention, entities: Clusters) -> bool:
    """No part may go to two different entities, and two clauses must share someone or something."""
    casts = [_cast(reading, mention, entities) for mention in (first, second)]
    if any(casts[0][part].isdisjoint(casts[1][part]) for part in casts[0].keys() & casts[1].keys()):
        return False
    if not second.is_clause:
        modifiers = _modifiers(second)
        return modifiers <= {*_KNOWN} if first.is_clause else _may_repeat(first, second)
    everyone = [set().union(*cast.values()) for cast in casts]
    return not everyone[0].isdisjoint(everyone[1])


def _cast(reading: Reading, mention: Mention, entities: Clusters) -> dict[Part, set[int]]:
    cast = defaultdict(set)
    for part, head in mention.parts:
        word = reading.word_at(head)
        cast[part].add(entities.get(word, word))
    return cast
