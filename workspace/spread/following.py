from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job_once
from workspace.spread.models import Series


def follow_spread(*, by: str) -> None:
    """Call it when claims, their links or the responses to them change."""
    if Series.objects.exists():
        start_job_once(Kind.LEARN_SPREAD, by=by)
