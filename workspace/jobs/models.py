from django.db import models
from django.utils.translation import gettext_lazy as _

from claims.models import Document


class Kind(models.TextChoices):
    READ_DOCUMENT = "read_document", _("Reading a document")
    CHECK_CAUS = "check_caus", _("Checking claims")
    SCORE_AGAIN = "score_again", _("Reading the remaining passages together")
    SEARCH = "search", _("Searching for evidence")
    READ_REPORT = "read_report", _("Reading a report")
    FIND_REPEATS = "find_repeats", _("Looking for repeats")
    FOLLOW_EVIDENCE = "follow_evidence", _("Checking claims against new evidence")
    VERIFY_LOG = "verify_log", _("Verifying the audit log")
    PURGE_INDEX = "purge_index", _("Clearing redacted words from the index")
    SYNC_INDEX = "sync_index", _("Updating the search index")
    PREVIEW_IMPORT = "preview_import", _("Looking through files")
    IMPORT_FILE = "import_file", _("Importing a file")
    LOAD_EXAMPLE = "load_example", _("Loading the example desk")
    LEARN_TRUST = "learn_trust", _("Learning source trust")
    APPLY_SOURCE = "apply_source", _("Applying a change to a source")
    MATCH_FACT_CHECKS = "match_fact_checks", _("Looking for published fact-checks")
    FETCH_PAGE = "fetch_page", _("Fetching a page")
    READ_FEED = "read_feed", _("Reading a feed")
    READ_EVENTS = "read_events", _("Finding events and their causes")
    GROUP_NARRATIVES = "group_narratives", _("Grouping claims into narratives")
    IMPORT_SPREAD = "import_spread", _("Importing how claims spread")
    LEARN_SPREAD = "learn_spread", _("Learning the spread graph")


def kinds() -> list[tuple[str, object]]:
    """A function, so that a new kind needs no migration."""
    return list(Kind.choices)


class Priority(models.IntegerChoices):
    IDLE = 0
    ROUTINE = 1
    AWAITED = 2  # Someone is watching the page.
    IMMEDIATE = 3


class Job(models.Model):
    class State(models.TextChoices):
        QUEUED = "queued", _("Queued")
        RUNNING = "running", _("Running")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")
        CANCELLED = "cancelled", _("Cancelled")

    UNFINISHED = (State.QUEUED, State.RUNNING)

    kind = models.CharField(max_length=32, choices=kinds)
    arguments = models.JSONField(default=dict)
    document = models.ForeignKey(Document, models.PROTECT, null=True, related_name="jobs")
    started_by = models.CharField(max_length=150)
    state = models.CharField(max_length=16, choices=State, default=State.QUEUED, db_index=True)
    priority = models.PositiveSmallIntegerField(default=Priority.ROUTINE.value)
    progress = models.FloatField(default=0)
    # What it has done so far. A later attempt resumes from here.
    checkpoint = models.JSONField(default=dict)
    error = models.TextField(blank=True)
    # A worker holds a job by attempt number, so one that lost its lease can write no more.
    attempt = models.PositiveIntegerField(default=0)
    crashes = models.PositiveIntegerField(default=0)  # Since its progress last rose.
    lease_until = models.DateTimeField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.kind} #{self.pk}"

    @property
    def is_unfinished(self) -> bool:
        return self.state in self.UNFINISHED

    @property
    def is_awaited(self) -> bool:
        return self.priority >= Priority.AWAITED
