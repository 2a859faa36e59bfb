from django.utils import translation
from django.utils.translation import gettext as _

from claims.errors import Problem
from workspace.audit.checkpoints import Checkpoint, intact_summary, verify_log
from workspace.audit.models import AuditEntry
from workspace.jobs.run import Run


def check_log(run: Run) -> None:
    """A broken log fails the job, so that nobody reads "done" as "intact"."""
    against = run.job.arguments["against"]
    checkpoint = Checkpoint(**against) if against else None
    with translation.override(run.job.arguments["language"]):
        if broken := verify_log(checkpoint, run.report):
            run.update(checkpoint={"intact": False, "entry": broken.number})
            raise Problem(str(broken), _("Tell an admin, and compare the log with a backup."))
        entries = AuditEntry.objects.count()
        summary = intact_summary(entries, checkpoint)
        run.update(checkpoint={"intact": True, "entries": entries, "summary": summary})
