"""Dependency parses, one for each sentence, from spaCy or, by a setting, from Stanza."""

import os
import re
import threading
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from claims.analysis.english import stanza_parser
from claims.analysis.english.headlines import in_sentence_case
from claims.errors import BadValue
from claims.runtime.catalogue import ENGLISH_PARSER
from claims.runtime.fetch import model_path, model_version

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

# A spaCy pipeline writes to its vocabulary as it runs.
_LOCK = threading.Lock()
_BATCH = 64
# Scraped text often loses the space after a quotation: 'It is safe,"she said'.
_UNSPACED_QUOTE = (r"(?<=[a-z])[,.!?](?=[\"'])", r"(?<=[a-z][,.!?])[\"']")
_PLAIN = str.maketrans("“”„‘’`", "\"\"\"'''")


def parse(texts: Sequence[str]) -> list["Doc"]:
    """One parse for each text, with one root, and with the text's own offsets."""
    plain = [_plain(text) for text in texts]
    if _uses_stanza():
        return stanza_parser.parse(plain)
    with _LOCK:
        pipeline = _pipeline()
        return list(pipeline.pipe((_one_sentence(pipeline, t) for t in plain), batch_size=_BATCH))


def version() -> str:
    return "stanza" if _uses_stanza() else model_version(ENGLISH_PARSER)


def _uses_stanza() -> bool:
    name = os.environ.get("CLAIM_WORKSPACE_PARSER") or "spacy"
    if name not in ("spacy", "stanza"):
        raise BadValue(f"CLAIM_WORKSPACE_PARSER is {name!r}.", "Set it to spacy or stanza.")
    return name == "stanza"


def _plain(text: str) -> str:
    """The same length, in the straight quotes, spaces and case that the parsers were trained on."""
    return in_sentence_case(re.sub(r"\s", " ", text.translate(_PLAIN)))


@cache
def _pipeline() -> "Language":
    import spacy

    pipeline = spacy.load(model_path(ENGLISH_PARSER), exclude=["senter"])
    infixes = spacy.util.compile_infix_regex([*(pipeline.Defaults.infixes or ()), *_UNSPACED_QUOTE])
    pipeline.tokenizer.infix_finditer = infixes.finditer  # type: ignore[union-attr]
    return pipeline


def _one_sentence(pipeline: "Language", text: str) -> "Doc":
    doc = pipeline.make_doc(text)
    for token in doc[1:]:
        token.is_sent_start = False
    return doc
