"""Parts a quotation from the "she said" after it, where the parser has run them together."""

from claims.analysis.english.operators.rules import reporting_verbs
from claims.analysis.english.repairs.grafting import graft, parse_alone
from claims.analysis.english.tree import Token, Tree, finite_verb, subtree

_MARKS = ('"', "''")


def part_a_quotation_from_its_speaker(tree: Tree) -> None:
    marks = [word for word in tree[1:] if word.lower in _MARKS]
    if len(marks) != 1 or marks[0].word_at(-1) != ",":
        return
    quoted, rest = tree[: marks[0].index - 1], tree[marks[0].index + 1 :]
    quoted = [word for word in quoted if word.lower not in _MARKS]
    verb = next((word for word in rest if finite_verb(word) is word), None)
    if verb is None or verb.lemma not in reporting_verbs() or _holds(verb, quoted):
        return
    content, saying = parse_alone(quoted), parse_alone(rest)
    if content and saying and saying[verb].head is None:
        graft(saying, None, "ROOT")
        graft(content, verb, "ccomp")
        for word in tree:
            if word not in content and word not in saying:
                word.attach(verb, "punct")


def _holds(verb: Token, quoted: Tree) -> bool:
    """Whether the quotation is already one clause under the verb."""
    words = {word for word in quoted if word.is_word}
    return verb.head is None and any(words <= subtree(clause) for clause in verb.all("ccomp"))
