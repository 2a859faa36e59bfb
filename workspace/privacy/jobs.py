"""Clearing away the copies that outlast a redaction's transaction."""

from django.db import connection, transaction
from django.utils import translation
from django.utils.translation import gettext as _

from claims.errors import Conflict
from claims.models import Cau, FactCheck
from claims.trigrams import purge_trigrams
from evidence.index import sync_index
from evidence.purging import purge_documents, purge_wordings
from evidence.wordings import CLAIMS, FACT_CHECKS
from workspace.jobs.run import Run


def purge_copies(run: Run) -> None:
    with translation.override(run.job.arguments["language"]):
        if connection.vendor == "sqlite":
            purge_trigrams()
            # SQLite cannot vacuum inside a transaction. With none open, this runs at once.
            transaction.on_commit(_clear_free_pages)
        run.report(0.2)
        if documents := run.job.arguments["documents"]:
            purge_documents(documents)
            sync_index(run.counting(0.4, 0.9))
        if caus := run.job.arguments["caus"]:
            wordings = Cau.objects.filter(pk__in=caus).values_list("id", "normalized")
            purge_wordings(CLAIMS, dict(wordings))
        if fact_checks := run.job.arguments["fact_checks"]:
            claims = FactCheck.objects.filter(pk__in=fact_checks).values_list("id", "claim")
            purge_wordings(FACT_CHECKS, dict(claims))
        summary = _("The change is made, and on the record. It does not reach backups or exports.")
        run.report(1, summary=summary)


def _clear_free_pages() -> None:
    """Deleted text lingers in the file's unused space, and in the write-ahead log."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        is_busy = cursor.fetchone()[0]
    if is_busy:
        raise Conflict(
            _("Something is still reading the database's old pages."), _("Run the job again.")
        )
