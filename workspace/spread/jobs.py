"""The background work on spread. Each job can be run twice, and skips what has not changed."""

from time import monotonic
from zoneinfo import ZoneInfo

from evidence.locks import writing
from workspace.audit.log import in_order
from workspace.imports.models import StoredFile, Upload
from workspace.imports.uploads import forget_uploads, gone
from workspace.jobs.run import Run
from workspace.spread.histories import gather
from workspace.spread.importing import import_upload
from workspace.spread.learning import forecast_claims, learn_graph, plan_graphs, store_outlooks
from workspace.spread.matching import match_series
from workspace.spread.models import Graph, History, Outlook, Series

# Each report makes every open page fetch itself again. It is also where a job can be cancelled.
_LEAST_NEWS = 0.02
_LONGEST_SILENCE = 3  # In seconds.


class _Progress:
    """A stretch of a job's progress bar."""

    def __init__(self, run: Run, start: float, end: float) -> None:
        self._run, self._start, self._end = run, start, end
        self._reported = monotonic()

    def __call__(self, share: float) -> None:
        is_news = self._at(share) - self._run.job.progress >= _LEAST_NEWS
        if is_news or monotonic() - self._reported > _LONGEST_SILENCE:
            self._run.report(self._at(share))
            self._reported = monotonic()

    def part(self, start: float, end: float) -> "_Progress":
        return _Progress(self._run, self._at(start), self._at(end))

    def finish(self) -> None:
        self._run.report(self._end)

    def _at(self, share: float) -> float:
        return self._start + (self._end - self._start) * share


def import_spread(run: Run) -> None:
    given = run.job.arguments
    with writing("spread"):
        if "added" not in run.job.checkpoint:
            file = StoredFile.objects.filter(upload=given["upload"]).first()
            if file is None:
                raise gone()
            zone = ZoneInfo(given["zone"])
            run.report(0.2, **import_upload(file, given["counts"], zone, _Progress(run, 0, 0.2)))
        with in_order():
            forget_uploads(Upload.objects.filter(pk=given["upload"]))
        _bring_up_to_date(_Progress(run, 0.2, 1))
    real = Series.objects.exclude(history=History.SIMULATED)
    run.report(1, unmatched=real.filter(matches=None).count())


def learn_spread(run: Run) -> None:
    # One at a time, or a slow run could put back what a later one has replaced.
    with writing("spread"):
        _bring_up_to_date(_Progress(run, 0, 1))


def _bring_up_to_date(progress: _Progress) -> None:
    match_series(progress.part(0, 0.2))
    present = [history for history in History if Series.objects.filter(history=history).exists()]
    Graph.objects.exclude(history__in=present).delete()
    Outlook.objects.exclude(history__in=present).delete()
    # A claim takes its forecast from the first history that has it, so real data always wins.
    forecast: set[int] = set()
    for number, history in enumerate(present):
        own = progress.part(0.2, 1).part(number / len(present), (number + 1) / len(present))
        forecast |= _learn_history(history, forecast, own)


def _learn_history(history: str, elsewhere: set[int], progress: _Progress) -> set[int]:
    """Returns the CAUs that it has forecast."""
    record = gather(history, progress.part(0, 0.3))
    if record is None:
        Graph.objects.filter(history=history).delete()
        store_outlooks(history, [])
        return set()
    table = record.table(record.distinct())
    whole, *others = plan_graphs(history, table)
    learn_graph(whole, table, progress.part(0.3, 0.6))
    outlooks = [each for each in forecast_claims(record, whole.model) if each.pk not in elsewhere]
    store_outlooks(history, outlooks)
    for number, graph in enumerate(others):
        own = progress.part(0.6, 1).part(number / len(others), (number + 1) / len(others))
        learn_graph(graph, table, own)
        own.finish()
    return {outlook.pk for outlook in outlooks}
