"""Which links to accept, given the rules' connectives and the networks' scores."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from causal.events.reading import Trigger
from causal.events.scene import Scene
from causal.events.stated import Pair
from claims.analysis.types import Connective, Strength

_LIKELY = 0.5


@dataclass(frozen=True)
class Bars:
    """Numbers that training sets, beside the weights."""

    within: float = 0.5  # The probability that a link between given events in one sentence needs.
    across: float = 0.5
    sentence: float = 0.5  # The probability at which a sentence counts as causal.
    # How often a connective of each strength, in a causal sentence, joins the right two events.
    sure: float = 0.5
    ambiguous: float = 0.5


@dataclass(frozen=True)
class Accepted:
    cause: Trigger
    effect: Trigger
    probability: float
    connective: Connective | None

    @property
    def stated_by(self) -> Connective | None:
        """An "after" joins two events, and states no link between them."""
        is_stated = self.connective and self.connective.strength is not Strength.SEQUENCE
        return self.connective if is_stated else None


def among_given(
    scene: Scene, scores: Mapping[Pair, float], causal: Mapping[int, float], bars: Bars
) -> Iterator[Accepted]:
    """Somebody chose these events as the ones that matter, so each pair is judged by its score."""
    for link in _candidates(scene, scores):
        bar = bars.within if _sentence(scene, link) is not None else bars.across
        if _stands_by_rule(scene, link, causal) or link.probability >= bar:
            yield _backed(link, bars)


def among_detected(
    scene: Scene, scores: Mapping[Pair, float], causal: Mapping[int, float], bars: Bars
) -> Iterator[Accepted]:
    """Most detected events take no part in the story, so more is asked of a link between them.

    It must be likelier than not, and within a sentence the sentence must be causal. A causal
    sentence with no such link gets its best one.
    """
    by_sentence = defaultdict(list)
    for link in _candidates(scene, scores):
        sentence = _sentence(scene, link)
        if _stands_by_rule(scene, link, causal) or (
            sentence is None and link.probability >= _LIKELY
        ):
            yield _backed(link, bars)
        if sentence is not None and causal.get(sentence, 0) >= bars.sentence:
            by_sentence[sentence].append(link)
    for candidates in by_sentence.values():
        joined = [link for link in candidates if link.connective]
        links = [link for link in candidates if not _repeats(scene, link, joined)]
        chosen = [link for link in links if link.probability >= _LIKELY or link.stated_by]
        best = max(links, key=lambda link: (link.connective is not None, link.probability))
        for link in chosen or [best]:
            if not _stands_by_rule(scene, link, causal):
                yield _backed(link, bars)


def _repeats(scene: Scene, link: Accepted, joined: list[Accepted]) -> bool:
    """In "closed it to save money", the link with "save" leaves nothing to say of "money"."""
    if link.connective:
        return False
    reading, ends = scene.reading, (link.cause.head, link.effect.head)
    for other in joined:
        lower = max(other.cause.head, other.effect.head, key=reading.depth)
        if lower not in ends and sum(lower in reading.lineage(end) for end in ends) == 1:
            return True
    return False


def _candidates(scene: Scene, scores: Mapping[Pair, float]) -> Iterator[Accepted]:
    """A connective's direction overrules the network's."""
    for pair, connective in scene.stated.items():
        yield Accepted(*pair, max(scores.get(pair, 0), scores.get(pair[::-1], 0)), connective)
    for pair, probability in scores.items():
        if pair not in scene.stated and pair[::-1] not in scene.stated:
            yield Accepted(*pair, probability, None)


def _stands_by_rule(scene: Scene, link: Accepted, causal: Mapping[int, float]) -> bool:
    """A sure connective does. So does an ambiguous one, where no network can be asked."""
    if link.stated_by is None:
        return False
    unjudged = scene.reading.sentence_of[link.effect.head] not in causal
    return link.stated_by.strength is Strength.SURE or unjudged


def _backed(link: Accepted, bars: Bars) -> Accepted:
    """A connective makes a link at least as likely as such connectives are to be right."""
    if link.stated_by is None:
        return link
    floor = bars.sure if link.stated_by.strength is Strength.SURE else bars.ambiguous
    return replace(link, probability=max(link.probability, floor))


def _sentence(scene: Scene, link: Accepted) -> int | None:
    """The one that holds both events."""
    first, second = (scene.reading.sentence_of[one.head] for one in (link.cause, link.effect))
    return first if first == second else None
