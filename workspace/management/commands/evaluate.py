from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from claims.errors import BadValue
from evidence.evaluation import runs
from evidence.evaluation.files import (
    LabelledRow,
    fever_line,
    labelled_by_people,
    read_labelled,
    read_predictions,
)
from evidence.evaluation.metrics import calibration, score
from evidence.evaluation.plots import calibration_plot
from evidence.evaluation.types import Case, Prediction
from evidence.index import sync_index
from evidence.options import DEFAULTS, Options
from workspace.management.base import WorkspaceCommand, input_file, progress_bar
from workspace.operations.files import new_file, require_new, writing_to


class Command(WorkspaceCommand):
    help = "Scores verdicts on labelled claims, from the imported evidence. It stores nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", help="Labelled claims: FEVER's format, or the desk's export.")
        parser.add_argument("--limit", type=int, metavar="N", help="Take the first N claims.")
        parser.add_argument(
            "--ablation",
            action="append",
            default=[],
            choices=["all", *runs.VARIANTS],
            metavar="NAME",
            help=f"Also run this variant. May be repeated: all, {', '.join(runs.VARIANTS)}.",
        )
        parser.add_argument("--plots", type=Path, metavar="FOLDER", help="Save calibration plots.")
        parser.add_argument(
            "--model-labels",
            action="store_true",
            help="Also score against labels that an export marks as the model's own.",
        )
        given_or_made = parser.add_mutually_exclusive_group()
        given_or_made.add_argument(
            "--predictions", metavar="FILE", help="Score these predictions, and run no model."
        )
        given_or_made.add_argument(
            "--write-predictions", type=Path, metavar="FILE", help="Save them in FEVER's format."
        )

    def handle(self, *args: Any, file: str, limit: int | None, **options: Any) -> None:
        self.plots, output = options["plots"], options["write_predictions"]
        if limit is not None and limit < 1:
            raise BadValue(f"--limit is {limit}.", "Give 1 or more.")
        with input_file(file) as path:
            claims = read_labelled(path, may_be_blind=output is not None)
        for folder in filter(None, [self.plots, output and output.parent]):
            with writing_to(folder):
                folder.mkdir(parents=True, exist_ok=True)
        if not options["model_labels"]:
            claims = self._peoples(claims)
        if options["predictions"]:
            self._score_file(claims, options["predictions"], limit, options["ablation"])
            return
        self._prepare(claims[:limit], output)
        self._run(runs.PRODUCT, DEFAULTS, claims[:limit], output)
        for name, variant in runs.VARIANTS.items():
            if {name, "all"} & set(options["ablation"]) and claims[0].label:
                self._run(name, variant, claims[:limit])

    def _peoples(self, claims: Sequence[LabelledRow]) -> list[LabelledRow]:
        kept = labelled_by_people(claims)
        if not kept:
            raise BadValue(
                "Every label in the file is the model's own, so a score would say nothing.",
                "Sign off some decisions and export again, or give --model-labels.",
            )
        if left_out := len(claims) - len(kept):
            self.stderr.write(f"Claims left out, because the model labelled them: {left_out:,}.")
        return kept

    def _score_file(
        self, claims: Sequence[LabelledRow], file: str, limit: int | None, ablations: list[str]
    ) -> None:
        if ablations:
            raise BadValue("Given predictions cannot be ablated.", "Leave out one of the options.")
        with input_file(file) as path:
            rows = read_predictions(path, claims, limit)
        self._report("predictions", runs.cases_of_file(claims[:limit], rows))

    def _prepare(self, claims: Sequence[LabelledRow], output: Path | None) -> None:
        """Fails before the models run, and not after."""
        if missing := runs.missing_documents(claims):
            self.stderr.write(
                f"Documents that the labels cite and the corpus lacks: {len(missing):,}, "
                f"such as “{min(missing)}”. Their sentences count as not found."
            )
        if output:
            require_new(output)
        sync_index()

    def _run(
        self, name: str, options: Options, claims: Sequence[LabelledRow], output: Path | None = None
    ) -> None:
        predictions: list[Prediction] = []
        with progress_bar(name, "claims") as report:
            for predicted in runs.predict(claims, options):
                predictions.append(predicted)
                report(len(predictions), len(claims))
        cited = (document for predicted in predictions for document, _ in predicted.evidence)
        numbering = runs.numbering_for(claims, cited)
        if output:
            pairs = zip(claims, predictions, strict=True)
            with new_file(output) as written:
                written.writelines(fever_line(*pair, numbering).encode() for pair in pairs)
        if claims[0].label:
            self._report(name, runs.cases_of_run(claims, predictions, numbering))
        else:
            result = {"system": name, "claims": len(claims), "scores": {}, "calibration": []}
            self.emit(result, f"Predictions written to {output}. There are no labels to score.")

    def _report(self, name: str, cases: Sequence[Case]) -> None:
        scores, bins = score(cases), calibration(cases)
        lines = [f"{name}: {len(cases):,} claims, with 95% intervals"]
        for metric, one in scores.items():
            low, high = one.interval
            lines.append(f"  {metric:<22} {one.value:.3f}  ({low:.3f} to {high:.3f})")
        if self.plots and bins:
            plot = self.plots / f"calibration-{name}.svg"
            title = f"{name}, ECE {scores['ece'].value:.3f}"
            with writing_to(plot):
                plot.write_text(calibration_plot(title, bins), encoding="utf-8")
            lines.append(f"  Calibration plot: {plot}")
        result = {
            "system": name,
            "claims": len(cases),
            "scores": {metric: asdict(one) for metric, one in scores.items()},
            "calibration": [asdict(one) for one in bins],
        }
        self.emit(result, "\n".join(lines))
