from django.utils.translation import gettext as _

from claims.errors import Conflict
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.jobs.models import Job
from workspace.jobs.queue import wake_a_worker
from workspace.jobs.run import announce


@action(Role.ANALYST)
def cancel_job(job: Job, *, actor: Actor) -> None:
    if not Job.objects.filter(pk=job.pk, state__in=Job.UNFINISHED).update(
        state=Job.State.CANCELLED
    ):
        raise Conflict(_("This job has already ended."), _("Reload the page."))
    _record(Action.JOB_CANCELLED, job, actor)


@action(Role.ANALYST)
def retry_job(job: Job, *, actor: Actor) -> None:
    stopped = Job.objects.filter(pk=job.pk, state__in=[Job.State.FAILED, Job.State.CANCELLED])
    if not stopped.update(state=Job.State.QUEUED, error="", crashes=0):
        raise Conflict(_("Only a failed or cancelled job can run again."), _("Reload the page."))
    _record(Action.JOB_RETRIED, job, actor)
    wake_a_worker()


def _record(what: Action, job: Job, actor: Actor) -> None:
    before = job.state
    job.refresh_from_db()
    record(what, job, actor=actor, before={"state": before}, after={"state": job.state})
    announce(job)
