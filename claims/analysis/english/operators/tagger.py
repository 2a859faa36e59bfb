"""Tags the attributions that no rule finds: "called the plan reckless", "warned of delays".

One small convolutional network finds the cue, and a second labels its speaker and its content.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from itertools import dropwhile

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load

from claims.analysis.english.lexicon import PACKAGE
from claims.analysis.english.operators.features import Features, cue_features, role_features
from claims.analysis.english.operators.marks import Frame, Mark
from claims.analysis.english.operators.rules import cues_at, reporting_verbs, usual_force
from claims.analysis.english.tree import NOUNS, Token, Tree, is_in_a_title, root
from claims.analysis.types import OperatorType

RULE = "attribution.tagger"
WEIGHTS = "attribution.safetensors"
DILATIONS = (1, 2, 4)
OUTSIDE, CONTENT, SOURCE = range(3)

_SURE_OF_A_CUE = 0.5


def tagged_marks(tree: Tree, ruled: list[Mark], quoted: set[Token]) -> Iterator[Mark]:
    """The rules have the last word: nothing is tagged in what they found to be reported."""
    taken = {word for mark in ruled if mark.is_report for word in (*mark.cue, *mark.scope)}
    taken.update(word for mark in ruled if mark.type is OperatorType.NEGATION for word in mark.cue)
    is_cue = _probabilities("cue", cue_features(tree, quoted))[:, 1]
    for cue in (tree[at] for at in np.flatnonzero(is_cue > _SURE_OF_A_CUE)):
        if cue in taken or cue in quoted or _is_barred(cue):
            continue
        roles = _probabilities("role", role_features(cue, quoted)).argmax(axis=1)
        content, source = (
            {word for word in tree if roles[word.index] == role and word is not cue}
            for role in (CONTENT, SOURCE)
        )
        content = _within_reach(content, cue, ruled)
        if _is_plausible(cue, content, source):
            heads = sorted(word for word in content if word.head not in content)
            taken |= content
            frame = Frame.KEPT if cue.lemma in reporting_verbs() else None
            yield Mark(usual_force(cue), RULE, [cue], heads, content, source, frame)


def _is_barred(word: Token) -> bool:
    return is_in_a_title(word) or any(not cue.rule.yields for cue in cues_at(word))


def _within_reach(content: set[Token], cue: Token, ruled: list[Mark]) -> set[Token]:
    """Less what lies past a semicolon, and what a rule has given to another voice."""
    later = cue.sentence[cue.index :]
    beyond = set(dropwhile(lambda word: word.lower != ";", later))
    others = (mark for mark in ruled if mark.is_report and mark.anchor not in content)
    return content.difference(beyond, *(mark.scope for mark in others))


def _is_plausible(cue: Token, content: set[Token], source: set[Token]) -> bool:
    """It must have a voice, and only a verb can report the sentence's main clause."""
    has_a_voice = any(word.pos in (*NOUNS, "PRON", "NUM") for word in source)
    if not has_a_voice or not any(word.is_word for word in content):
        return False
    return root(cue.sentence) not in content or cue.is_verb


def _probabilities(network: str, features: Features) -> NDArray[np.float32]:
    weights = _weights()
    hidden = weights[f"{network}.embed.weight"][features].sum(axis=1)
    hidden = _linear(f"{network}.widen", hidden).clip(min=0)
    for layer, step in enumerate(DILATIONS):
        padded = np.zeros((len(hidden) + 2 * step, hidden.shape[1]), dtype=np.float32)
        padded[step:-step] = hidden
        window = np.hstack([padded[: -2 * step], hidden, padded[2 * step :]])
        hidden = hidden + _linear(f"{network}.layers.{layer}", window).clip(min=0)
    scores = _linear(f"{network}.out", hidden)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def _linear(name: str, inputs: NDArray[np.float32]) -> NDArray[np.float32]:
    weights = _weights()
    return inputs @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]


@cache
def _weights() -> Mapping[str, NDArray[np.float32]]:
    stored = load((files(PACKAGE) / "weights" / WEIGHTS).read_bytes())
    return {name: values.astype(np.float32) for name, values in stored.items()}
