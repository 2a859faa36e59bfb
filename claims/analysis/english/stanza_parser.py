"""Stanza as the English parser. It brings a constituency tree of its own."""

import threading
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from claims.analysis.english.universal import Node, to_spacy_scheme
from claims.analysis.types import Phrase
from claims.errors import ModelUnavailable
from claims.folders import models_folder

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Token

_LOCK = threading.Lock()
_CONSTITUENCY = "constituency"


def parse(texts: Sequence[str]) -> list["Doc"]:
    """One parse for each sentence. Stanza reads spaCy's tokens, which the rules are written for."""
    with _LOCK:
        docs = [_blank().make_doc(text) for text in texts]
        worded = [doc for doc in docs if _words(doc)]
        if worded:
            parsed = _pipeline()([[word.text for word in _words(doc)] for doc in worded])
            for doc, sentence in zip(worded, parsed.sentences, strict=True):
                _annotate(doc, sentence)
    return docs


def phrase_of(doc: "Doc", offset: int) -> Phrase | None:
    """Stanza's constituency tree for the sentence that starts at `offset`. spaCy has none."""
    tree = doc.user_data.get(_CONSTITUENCY)
    return None if tree is None else _phrase(tree.children[0], iter(_words(doc)), offset)


def _phrase(tree: Any, words: Iterator["Token"], offset: int) -> Phrase:
    if tree.is_preterminal():
        word = next(words)
        return Phrase(tree.label, (offset + word.idx, offset + word.idx + len(word)))
    children = tuple(_phrase(child, words, offset) for child in tree.children)
    return Phrase(tree.label, (children[0].span[0], children[-1].span[1]), children)


def _words(doc: "Doc") -> list["Token"]:
    return [token for token in doc if not token.is_space]


def _annotate(doc: "Doc", sentence: Any) -> None:
    from spacy.tokens import Span

    words = _words(doc)
    nodes = [
        Node(word.id - 1, word.text.lower(), word.upos, word.xpos, word.head - 1, word.deprel)
        for word in sentence.words
    ]
    for token, word, node in zip(words, sentence.words, to_spacy_scheme(nodes), strict=True):
        token.lemma_, token.pos_, token.tag_ = word.lemma or word.text, node.pos, node.tag
        token.dep_ = node.relation
        token.head = token if node.head < 0 else words[node.head]
    doc.ents = [
        Span(doc, words[name.words[0].id - 1].i, words[name.words[-1].id - 1].i + 1, name.type)
        for name in sentence.ents
    ]
    doc.user_data[_CONSTITUENCY] = sentence.constituency


@cache
def _blank() -> "Language":
    import spacy

    return spacy.blank("en")


@cache
def _pipeline() -> Any:
    try:
        import stanza
    except ImportError as error:
        raise ModelUnavailable(
            "CLAIM_WORKSPACE_PARSER is stanza, but Stanza is not installed.",
            "Install claim-workspace[stanza], or unset the variable.",
        ) from error
    folder = models_folder() / "stanza"
    try:
        return stanza.Pipeline(
            "en",
            dir=str(folder),
            processors="tokenize,pos,lemma,depparse,constituency,ner",
            tokenize_pretokenized=True,
            download_method="reuse_resources",
            verbose=False,
        )
    except (OSError, ValueError) as error:
        raise ModelUnavailable(
            f"Stanza's English models could not be fetched or loaded ({type(error).__name__}).",
            f"Check the connection, or copy {folder} from a machine that has it.",
        ) from error
