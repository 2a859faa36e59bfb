"""Loading the models before anyone is waiting for them."""

import gc

from claims.analysis.pipeline import analyze
from claims.analysis.types import Language
from claims.models import DocumentVersion
from claims.runtime.catalogue import ENGLISH_EMBEDDER, ENGLISH_INFERENCE, MULTILINGUAL_INFERENCE
from claims.runtime.embedding import embed
from claims.runtime.inference import infer
from claims.runtime.reranking import rerank
from evidence.tables import connect

_LATEST = 1000
_ENGLISH = "The mayor denied raising rents."  # Giving "raising" a tense loads the verb forms.
_KOREAN = "시장은 집세가 올랐다고 말했다."


def warm_up() -> None:
    """For the languages of the desk's latest documents, so that it pays for no other."""
    latest = DocumentVersion.objects.order_by("-id").values_list("language", flat=True)
    languages = set(latest[:_LATEST])
    if Language.ENGLISH in languages:
        analyze(_ENGLISH)
        embed(ENGLISH_EMBEDDER, [_ENGLISH])
        rerank([(_ENGLISH, _ENGLISH)])
        infer(ENGLISH_INFERENCE, [(_ENGLISH, _ENGLISH)])
    if Language.KOREAN in languages:
        analyze(_KOREAN)
        infer(MULTILINGUAL_INFERENCE, [(_KOREAN, _KOREAN)])
    if languages:
        connect()
    gc.freeze()  # Or each full collection would stop the worker to walk all that has been loaded.
