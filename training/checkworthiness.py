"""Fits the check-worthiness model: python -m training.checkworthiness

The labels are for sentences and the model scores propositions, so a sentence's odds of being
worth checking are taken as the sum of its propositions' odds.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray
from safetensors.numpy import save
from scipy.optimize import minimize
from tqdm import tqdm

from benchmarks.reading.scores import Sample
from claims.analysis.checkworthiness import TRAIT_SLOTS, Inputs, inputs_of
from claims.analysis.fitted import WEIGHTS
from claims.analysis.pipeline import analyze_many
from claims.runtime.embedding import DIMENSIONS

# Chosen on held-out `train` rows of the debates.
_WORTHY_WEIGHT = 2.0  # Moves the threshold with the best F1 to 0.5.
_MEANING_SPREAD, _TRAIT_SPREAD = 1.0, 0.15  # Of the weights' Gaussian priors.

_DEBATE_SENTENCES = 14_000
_CLAIMS_FROM_EACH_SET = 200
_OWN_WEIGHT = 4.0
_KOREAN_REVIEWS = {"airbnb", "NSMC"}
_KOREAN_NEWS = {"policy", "wikinews", "wikitree"}

Vector = NDArray[np.float64]


@dataclass(frozen=True)
class Example:
    text: str
    worthy: bool
    weight: float = 1.0


def main() -> None:
    examples = [*_debates(), *_other_subjects()]
    texts = tqdm([example.text for example in examples], unit=" sentences")
    model = fit(inputs_of(list(analyze_many(texts, score=False))), examples)
    (WEIGHTS / "checkworthiness.safetensors").write_bytes(save(model))


def _debates() -> Iterator[Example]:
    rows = Sample("train", _DEBATE_SENTENCES).rows("checkthat24_en")
    return (Example(row["text"], row["label"] == 1) for row in rows)


def _other_subjects() -> Iterator[Example]:
    """Debates alone would teach that a claim about health or science is not worth checking."""
    for name in ("scifact", "climate_fever", "fever"):
        claims = Sample("train", _CLAIMS_FROM_EACH_SET).rows(name)
        yield from _each((row["claim"] for row in claims), worthy=True)
    korean = Sample("train").rows("klue_nli")
    for genres, worthy in ((_KOREAN_NEWS, True), (_KOREAN_REVIEWS, False)):
        yield from _each((row["evidence_text"] for row in korean if row["genre"] in genres), worthy)
    own = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    yield from _each(own["worthy"], worthy=True, weight=_OWN_WEIGHT)
    yield from _each(own["unworthy"], worthy=False, weight=_OWN_WEIGHT)


def _each(texts: Iterable[str], worthy: bool, weight: float = 1.0) -> Iterator[Example]:
    return (Example(text, worthy, weight) for text in dict.fromkeys(texts))


def fit(inputs: Inputs, examples: list[Example]) -> dict[str, NDArray[np.float16]]:
    """An example with no checkable proposition teaches nothing, and is left out."""
    kept, owners = np.unique(inputs.owners, return_inverse=True)
    labels = np.array([examples[at].worthy for at in kept], float)
    counts = np.array([examples[at].weight for at in kept]) * np.where(labels, _WORTHY_WEIGHT, 1)
    meanings = inputs.meanings.astype(float)
    # Solving in units of each prior's spread keeps the problem well conditioned.
    spreads = np.repeat([_MEANING_SPREAD, _TRAIT_SPREAD, 1], [DIMENSIONS, TRAIT_SLOTS, 1])

    def loss(scaled: Vector) -> tuple[float, Vector]:
        by_meaning, by_trait, bias = _parts(scaled * spreads)
        odds = np.exp(meanings @ by_meaning + inputs.traits @ by_trait + bias)
        totals = np.bincount(owners, odds)
        error = counts @ (np.log1p(totals) - labels * np.log(totals))
        slopes = (counts * (1 / (1 + totals) - labels / totals))[owners] * odds
        gradient = np.r_[slopes @ meanings, slopes @ inputs.traits, slopes.sum()]
        return error + scaled @ scaled / 2, gradient * spreads + scaled

    scaled = minimize(loss, np.zeros(len(spreads)), jac=True, method="L-BFGS-B", tol=1e-6).x
    fitted = _parts((scaled * spreads).astype(np.float16))
    return dict(zip(("meanings", "traits", "bias"), fitted, strict=True))


def _parts(vector: NDArray[np.floating]) -> list[NDArray[np.floating]]:
    return np.split(vector, [DIMENSIONS, -1])


if __name__ == "__main__":
    main()
