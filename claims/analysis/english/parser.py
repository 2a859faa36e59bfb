"""Dependency parses, one for each sentence, from spaCy or, by a setting, from Stanza."""

import os
import re
import threading
from collections import OrderedDict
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
_REMEMBERED = 1024
_LONGEST_AHEAD = 700  # In characters. A longer text is cut up before it is parsed.
_latest: OrderedDict[str, "Doc"] = OrderedDict()
# Scraped text often loses the space after a quotation: 'It is safe,"she said'.
_UNSPACED_QUOTE = (r"(?<=[a-z])[,.!?](?=[\"'])", r"(?<=[a-z][,.!?])[\"']")
_PLAIN = str.maketrans("“”„‘’`", "\"\"\"'''")


def parse(texts: Sequence[str]) -> list["Doc"]:
    """One parse for each text, with one root, and with the text's own offsets.

    The latest are kept and shared, so never change one.
    """
    plain = [_plain(text) for text in texts]
    if _uses_stanza():
        return stanza_parser.parse(plain)
    with _LOCK:
        pipeline = _pipeline()
        new = [text for text in dict.fromkeys(plain) if text not in _latest]
        docs = pipeline.pipe((_one_sentence(pipeline, text) for text in new), batch_size=_BATCH)
        _latest.update(zip(new, docs, strict=True))
        for text in plain:
            _latest.move_to_end(text)
        found = [_latest[text] for text in plain]
        while len(_latest) > _REMEMBERED:
            _latest.popitem(last=False)
    return found


def parse_ahead(texts: Sequence[str]) -> None:
    """Sentences that will be asked for one at a time take half as long parsed together."""
    if not _uses_stanza() and (short := [text for text in texts if len(text) <= _LONGEST_AHEAD]):
        parse(short)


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
    from thinc.api import use_ops

    with use_ops("numpy", use_blis=False):  # numpy's own products parse a third faster.
        pipeline = spacy.load(model_path(ENGLISH_PARSER), exclude=["senter"])
    infixes = spacy.util.compile_infix_regex([*(pipeline.Defaults.infixes or ()), *_UNSPACED_QUOTE])
    pipeline.tokenizer.infix_finditer = infixes.finditer  # type: ignore[union-attr]
    return pipeline


def _one_sentence(pipeline: "Language", text: str) -> "Doc":
    doc = pipeline.make_doc(text)
    for token in doc[1:]:
        token.is_sent_start = False
    return doc
