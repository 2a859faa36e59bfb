"""The pretrained models that the product uses."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HubModel:
    """A model on Hugging Face."""

    name: str


@dataclass(frozen=True)
class CondaModel:
    """A model that conda-forge packages."""

    name: str
    archive: str
    size: int  # In bytes.
    sha256: str
    folder_in_archive: str


Model = HubModel | CondaModel

ENGLISH_PARSER = CondaModel(
    name="en_core_web_md-3.8.0",
    archive="noarch/spacy-model-en_core_web_md-3.8.0-pyhd8ed1ab_0.conda",
    size=30_413_130,
    sha256="7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c",
    folder_in_archive="site-packages/en_core_web_md/en_core_web_md-3.8.0",
)
ENGLISH_EMBEDDER = HubModel("sentence-transformers/all-MiniLM-L6-v2")
MULTILINGUAL_EMBEDDER = HubModel("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
ENGLISH_RERANKER = HubModel("cross-encoder/ms-marco-MiniLM-L6-v2")
ENGLISH_INFERENCE = HubModel("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli")
MULTILINGUAL_INFERENCE = HubModel("MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7")

ALL_MODELS: tuple[Model, ...] = (
    ENGLISH_PARSER,
    ENGLISH_EMBEDDER,
    MULTILINGUAL_EMBEDDER,
    ENGLISH_RERANKER,
    ENGLISH_INFERENCE,
    MULTILINGUAL_INFERENCE,
)
