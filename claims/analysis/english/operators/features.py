"""What the attribution tagger sees of each word. Its weights depend on every string here."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from claims.analysis.english.tree import Token, Tree, ancestors, subject_of

BUCKETS = 2**15

Features = NDArray[np.int32]  # A row of hashed features for each word.


def cue_features(tree: Tree, quoted: set[Token]) -> Features:
    return _hashed([_as_a_cue(word, word in quoted) for word in tree])


def role_features(cue: Token, quoted: set[Token]) -> Features:
    above = [cue, *ancestors(cue)]
    return _hashed([_as_seen_from(cue, above, word, quoted) for word in cue.sentence])


def _as_a_cue(word: Token, quoted: bool) -> list[str]:
    subject = subject_of(word) or word.first("poss")
    taken = " ".join(sorted({_label(child) for child in word.children if word < child}))
    return [
        word.lemma,
        word.lower[-3:],
        word.tag,
        word.relation,
        word.entity,
        str(quoted),
        f"{word.lemma} {word.pos}",
        word.head.lemma if word.head else "",
        f"{word.pos} {subject.lemma if subject else ''}",
        f"{word.pos} {subject.entity + subject.tag if subject else ''}",
        f"{word.pos} {taken}",
        f"{word.lemma} {word.word_at(1)}" if word.is_verb else "",
    ]


def _as_seen_from(cue: Token, above: list[Token], word: Token, quoted: set[Token]) -> list[str]:
    """The path between the two words, and what lies along it."""
    down = []
    meeting = word
    while meeting not in above and meeting.head:
        down.append(meeting)
        meeting = meeting.head
    down.reverse()
    side = "<" if (down[0] if down else word) < cue else ">"
    up = " ".join(step.relation for step in above[: above.index(meeting)][:3])
    path = [_label(step) for step in down]
    branch = f"{side} {up} / {path[:1]}"
    between = cue.sentence[min(word.index, cue.index) : max(word.index, cue.index)]
    return [
        word.lemma if word.pos not in ("NOUN", "PROPN", "NUM", "ADJ") else word.pos,
        word.tag,
        word.relation,
        word.entity,
        cue.lemma,
        f"{cue.tag} {cue.relation} {cue.first('auxpass') is not None}",
        branch,
        f"{side} {up} / {path[:2]}",
        f"{branch} {cue.pos} {cue.first('nsubj') is not None}",
        f"{cue.lemma} {side} {path[:1] if not up else ''}",
        f"{side} {sorted({step.relation for step in down[1:]} & _TURNS)}",
        f"{side} {abs(word.index - cue.index).bit_length()}",
        f"{side} {min(2, sum(other.lower == ',' for other in between))}",
        f"{word in quoted} {cue in quoted}",
    ]


_TURNS = {"conj", "relcl", "advcl", "appos"}


def _label(word: Token) -> str:
    return word.lower if word.relation in ("prep", "prt", "agent") else word.relation


def _hashed(rows: Sequence[list[str]]) -> Features:
    return np.array(
        [
            [
                zlib.crc32(text.encode(errors="replace"), slot) % BUCKETS
                for slot, text in enumerate(row)
            ]
            for row in rows
        ],
        dtype=np.int32,
    )
