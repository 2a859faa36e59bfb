"""Statements that nobody can check: questions, opinions, greetings, requests and fragments."""

from claims.analysis.korean.grammar import Mood
from claims.analysis.korean.propositions.parts import Part, Reading
from claims.analysis.korean.subjects import shared_subject
from claims.analysis.korean.tree import Tree
from claims.analysis.types import Uncheckable


def why_uncheckable(reading: Reading, part: Part) -> Uncheckable | None:
    parse, clause = reading.tree.parse, part.clause
    last = parse.words[clause.last]
    if "?" in parse.text[last.morphemes[-1].start : last.span[1]]:
        return Uncheckable.QUESTION
    for rule, match in parse.moods:
        word = parse.word_of(match.cue[-1])
        if word in clause.words and word in part.words and _holds(reading.tree, part, rule):
            return rule.uncheckable
    shortest = 2 if clause.verb.tagged("V") else 3
    too_short = len(part.words) + bool(part.subject) < shortest
    return Uncheckable.FRAGMENT if too_short or part.incomplete else None


def _holds(tree: Tree, part: Part, rule: Mood) -> bool:
    """An opinion that cites a figure has something to check."""
    subject = shared_subject(tree, part.clause)
    if rule.personal and subject is not None and not tree.parse.is_a("first_person", subject):
        return False
    measured = any(tree.parse.words[word].has("SN") for word in part.words)
    return not (measured and rule.uncheckable is Uncheckable.OPINION)
