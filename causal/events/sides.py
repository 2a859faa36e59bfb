"""Chooses the words that stand for each end of a link in its wording."""

from collections.abc import Collection
from dataclasses import replace

from causal.events.accepting import Accepted
from causal.events.scene import Scene
from claims.analysis.types import Mention, Part

# A clause is not whole without these.
_COMPLEMENTS = ("ccomp", "xcomp", "acomp", "oprd", "attr", "dobj")


def sides_of(
    scene: Scene, link: Accepted, linked: Collection[frozenset[int]]
) -> tuple[Mention, Mention]:
    """The cause and the effect, each without the other. `linked` has the heads of every link."""
    reading = scene.reading
    cause, effect = map(reading.mention, (link.cause, link.effect))
    if link.connective:
        # An event may hang on the connective's own end, as "crash" does in "for causing a crash".
        reason = reading.mentions.get(reading.word_at(link.connective.cause), cause)
        cause = _as_agent(scene, link, effect) or cause
        return _without(cause, effect), _without(_without(effect, reason), cause)
    effect = _taking(scene, link.effect.head, link.cause.head, linked) or effect
    cause = _taking(scene, link.cause.head, link.effect.head, linked) or cause
    cause = _as_agent(scene, link, effect) or cause
    completes = reading.words[reading.word_at(cause.head)].relation in _COMPLEMENTS
    return (
        cause if cause.is_clause else _without(cause, effect),
        effect if completes else _without(effect, cause),
    )


def shared_subject(scene: Scene, cause: Mention, effect: Mention) -> Mention | None:
    """Whoever both clauses are about, so that the wording need not name them twice."""
    if not (cause.is_clause and effect.is_clause and cause.parts and effect.parts):
        return None
    (_, subject), (_, other) = cause.parts[0], effect.parts[0]
    return scene.reading.mentions.get(scene.reading.word_at(subject)) if subject == other else None


def _as_agent(scene: Scene, link: Accepted, effect: Mention) -> Mention | None:
    """If the effect's agent is another mention of the cause, that mention speaks for it."""
    reading, same = scene.reading, scene.same_event
    if reading.mention(link.cause).is_clause:
        return None
    agents = (reading.word_at(head) for part, head in effect.parts if part is Part.AGENT)
    agent = next((word for word in agents if same.get(word) == same[link.cause.head]), -1)
    return reading.mentions.get(agent)


def _taking(
    scene: Scene, word: int, other: int, linked: Collection[frozenset[int]]
) -> Mention | None:
    """A closure does not cause the "jobs" of "lost their jobs": it is linked to the whole."""
    reading, verb = scene.reading, scene.reading.heads[word]
    if verb is None or reading.words[word].relation != "dobj":
        return None
    return reading.mentions.get(verb) if frozenset({verb, other}) in linked else None


def _without(mention: Mention, other: Mention) -> Mention:
    """ "He was arrested for theft" without the theft. A clause keeps its subject and its object."""
    start, end = other.reach
    hangs_on_it = start <= mention.head[0] < end
    is_an_argument = any(
        head == other.head and p in (Part.AGENT, Part.PATIENT) for p, head in mention.parts
    )
    if hangs_on_it or (is_an_argument and mention.is_clause):
        return mention
    pieces = tuple(piece for piece in mention.pieces if not start <= piece.span[0] < end)
    return replace(mention, pieces=pieces or mention.pieces)
