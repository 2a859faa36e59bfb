"""Ties the ends of each connective to events."""

from collections import defaultdict
from collections.abc import Sequence

from causal.events.reading import Reading, Trigger
from claims.analysis.types import Connective, Strength
from claims.spans import Span, covers

Pair = tuple[Trigger, Trigger]  # The cause, then the effect.


def stated_pairs(reading: Reading, triggers: Sequence[Trigger]) -> dict[Pair, Connective]:
    """Where two connectives join the same events, the surer one is kept."""
    by_sentence = defaultdict(list)
    for trigger in triggers:
        by_sentence[reading.sentence_of[trigger.head]].append(trigger)

    def rank(trigger: Trigger) -> tuple[int, bool]:
        """Under the "was" of "the water was brown", the state comes before the water."""
        return reading.depth(trigger.head), not reading.mention(trigger).is_clause

    def event_for(end: Span, other: Span, cue: Sequence[Span]) -> Trigger | None:
        """The end itself or, in "the threat of a strike", the highest event that hangs on it."""
        head, rival = reading.word_at(end), reading.word_at(other)
        near = by_sentence[reading.sentence_of[head]]
        own = [one for one in near if head in reading.words_in(one.span)]
        below = [
            one
            for one in near
            if next((w for w in reading.lineage(one.head) if w in (head, rival)), None) == head
            and not covers(cue, one.span[0])
        ]
        return min(own or below, key=rank, default=None)

    pairs: dict[Pair, Connective] = {}
    surest_first = sorted(reading.analysis.connectives, key=lambda c: [*Strength].index(c.strength))
    for one in surest_first:
        cause = event_for(one.cause, one.effect, one.cue)
        effect = event_for(one.effect, one.cause, one.cue)
        if cause and effect and cause is not effect and (effect, cause) not in pairs:
            pairs.setdefault((cause, effect), one)
    return pairs
