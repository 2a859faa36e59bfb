"""What stands before a sentence and is no part of it: a dateline, a label, a speaker's name."""

from claims.analysis.english.lexicon import words
from claims.analysis.english.repairs.grafting import graft, parse_alone
from claims.analysis.english.tree import QUOTE_MARKS, Tree

_DASHES = ("—", "–", "--", "-")
_LONGEST_DATELINE = 12
_LONGEST_LABEL = 5


def set_openings_apart(tree: Tree) -> None:
    colon = next((word.index for word in tree[1:_LONGEST_LABEL] if word.lower == ":"), 0)
    label = " ".join(word.lower for word in tree[:colon] if word.is_word)
    if length := colon + 1 if label in words("label") else _dateline_length(tree):
        _set_apart(tree[:length], tree[length:])
    elif colon and _names_a_speaker(tree[:colon], tree[colon + 1 :]):
        _read_the_colon_as_says(tree, colon)


def _dateline_length(tree: Tree) -> int:
    """As in "LEEDS (AP) — The river has flooded"."""
    dash = next((word for word in tree[1:_LONGEST_DATELINE] if word.lower in _DASHES), None)
    if dash is None or not (tree[0].text.isupper() and len(tree[0].text) > 2):
        return 0
    spaced = dash.lower != "-" or tree[dash.index - 1].span[1] < dash.span[0]
    opening, rest = tree[: dash.index + 1], tree[dash.index + 1 :]
    is_name = not any(word.text.islower() for word in opening)
    return len(opening) if spaced and is_name and rest and rest[0].text[0].isupper() else 0


def _set_apart(opening: Tree, rest: Tree) -> None:
    if rest and (twins := parse_alone(rest)):
        head = graft(twins, None, "ROOT")
        for word in opening:
            word.attach(head, "meta")


def _names_a_speaker(name: Tree, rest: Tree) -> bool:
    """In a headline or before a quotation. "Kong: Skull Island is a film." names none."""
    if not rest or not all(word.text[0].isupper() for word in name):
        return False
    is_headline = (
        rest[-1].is_word
        and rest[0].pos != "DET"
        and not any(word.lemma == "be" and word.tag == "VBD" for word in rest)
    )
    return (is_headline or rest[0].lower in QUOTE_MARKS) and not any(word.is_verb for word in name)


def _read_the_colon_as_says(tree: Tree, at: int) -> None:
    if twins := parse_alone(tree[at + 1 :]):
        *given, name, colon = tree[: at + 1]
        colon.attach(None, "ROOT")
        name.pos, name.tag = "PROPN", "NNP"
        name.attach(colon, "nsubj")
        for word in given:
            word.attach(name, "compound")
        graft(twins, colon, "ccomp")
