"""The product and its variants, on the steps of `verify_claims`, each shared where it can be."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from benchmarks.verdicts.sets import Row
from claims.analysis.types import Language
from claims.readers.dates import last_day
from evidence.checking import NOTHING, Study, findings_of, study
from evidence.evaluation.outcomes import prediction_of
from evidence.evaluation.types import Prediction
from evidence.options import DEFAULTS, Options
from evidence.retrieval import Retrieved, retrieve
from evidence.types import Claim, Graph
from evidence.verify import outcome_of, split_claim


def predict(rows: Sequence[Row], variants: Mapping[str, Options]) -> dict[str, list[Prediction]]:
    run = _Run(rows)
    return {name: run.predictions(options) for name, options in variants.items()}


class _Run:
    def __init__(self, rows: Sequence[Row]) -> None:
        dated = [(row["claim"], last_day(row["date"]) if "date" in row else None) for row in rows]
        self._splits = cache(
            lambda structure: [
                split_claim(*claim, Options(structure=structure)).deciding for claim in dated
            ]
        )
        self._retrieved: dict[Claim, Retrieved] = {}
        self._studies = cache(self._study)
        self._graphs = cache(self._graph)

    def predictions(self, options: Options) -> list[Prediction]:
        graphs = self._graphs(replace(options, uncertainty_head=True, epistemic_state=True))
        # Only the product's rationales are scored.
        scoring = replace(options, rationale=options == DEFAULTS)
        outcomes = (outcome_of(one, graphs, options) for one in self._splits(options.structure))
        return [prediction_of(outcome, scoring) for outcome in outcomes]

    def _graph(self, options: Options) -> dict[Claim, Graph]:
        studies = self._studies(replace(options, reasoner=DEFAULTS.reasoner, rationale=True))
        findings = dict(zip(studies, findings_of(list(studies.values()), options), strict=True))
        return {
            claim: Graph(claim, findings.get(claim, NOTHING)) for claim in self._claims(options)
        }

    def _study(self, options: Options) -> dict[Claim, Study]:
        claims = [claim for claim in self._claims(options) if claim.language is not Language.OTHER]
        if new := [claim for claim in claims if claim not in self._retrieved]:
            self._retrieved.update(zip(new, retrieve(new), strict=True))
        found = [self._retrieved[claim] for claim in claims]
        if not options.graph:
            found = [retrieve([one.claim], options)[0] if one.hop else one for one in found]
        return dict(zip(claims, study(found, options), strict=True))

    def _claims(self, options: Options) -> list[Claim]:
        return [claim for split in self._splits(options.structure) for claim in split.claims]
