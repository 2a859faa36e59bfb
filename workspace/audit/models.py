from django.db import models
from django.utils.translation import gettext_lazy as _


class Action(models.TextChoices):
    """Everything that a person can change."""

    USER_ADDED = "user.added", _("Added a person")
    PASSWORD_SET = "user.password_set", _("Set a password")
    TOKEN_ISSUED = "user.token_issued", _("Issued an API token")
    TOKEN_REVOKED = "user.token_revoked", _("Revoked an API token")
    USER_INVITED = "user.invited", _("Made an invitation link")
    USER_CHANGED = "user.changed", _("Changed a person")
    USER_DEACTIVATED = "user.deactivated", _("Deactivated a person")
    USER_REACTIVATED = "user.reactivated", _("Reactivated a person")
    TOTP_ENABLED = "user.totp_enabled", _("Turned on two-step sign-in")
    TOTP_DISABLED = "user.totp_disabled", _("Turned off two-step sign-in")
    IDENTITY_LINKED = "user.identity_linked", _("Linked a single sign-on identity")
    SOURCE_ADDED = "source.added", _("Added a source")
    SOURCE_CHANGED = "source.changed", _("Changed a source")
    SOURCE_PRIOR_SET = "source.prior_set", _("Set a source's prior")
    SOURCE_BLOCKED = "source.blocked", _("Blocked a source")
    SOURCE_UNBLOCKED = "source.unblocked", _("Unblocked a source")
    TRUST_REQUESTED = "source.trust_requested", _("Asked for source trust to be learned")
    DOCUMENT_ADDED = "document.added", _("Added a document")
    DOCUMENT_REVISED = "document.revised", _("Added a version of a document")
    DOCUMENT_RETRACTED = "document.retracted", _("Retracted a document")
    DOCUMENT_RESTORED = "document.restored", _("Withdrew a retraction")
    DOCUMENT_RECHECKED = "document.rechecked", _("Checked a document again")
    CONFIDENTIALITY_SET = (
        "document.confidentiality_set",
        _("Changed whether a document is confidential"),
    )
    FILE_UPLOADED = "import.uploaded", _("Uploaded a file")
    UPLOAD_DISCARDED = "import.discarded", _("Discarded an upload")
    IMPORT_STARTED = "import.started", _("Started an import")
    DOCUMENTS_IMPORTED = "import.stored", _("Imported documents")
    EXAMPLE_REQUESTED = "import.example", _("Asked for the example desk")
    FACT_CHECKS_IMPORTED = "import.fact_checks", _("Imported published fact-checks")
    CONNECTOR_CHANGED = "connector.changed", _("Changed a connector")
    HOST_ALLOWED = "connector.host_allowed", _("Allowed a private host")
    HOST_REMOVED = "connector.host_removed", _("Removed a private host")
    FEED_SAVED = "connector.feed_saved", _("Added or changed a feed")
    FEED_REMOVED = "connector.feed_removed", _("Removed a feed")
    FETCH_REQUESTED = "connector.fetch_requested", _("Asked for a page or a feed")
    EXPORTED = "export.made", _("Exported")
    EVENTS_REQUESTED = "story.events_requested", _("Asked for a document's events")
    LINK_JUDGED = "story.link_judged", _("Confirmed or rejected a causal link")
    STATEMENT_CHANGED = (
        "story.statement_changed",
        _("Added or corrected an explanation of an event"),
    )
    NARRATIVE_CHANGED = "story.narrative_changed", _("Changed a narrative")
    SPREAD_IMPORTED = "spread.imported", _("Imported how claims spread")
    SPREAD_MATCHED = "spread.matched", _("Matched observations to a claim")
    SPREAD_REMOVED = "spread.removed", _("Removed observations")
    RESPONSE_RECORDED = "spread.response_recorded", _("Recorded a response")
    RESPONSE_REMOVED = "spread.response_removed", _("Removed a response")
    HARM_SET = "spread.harm_set", _("Set a harm weight")
    CONSTRAINT_CHANGED = "spread.constraint_changed", _("Required or forbade an edge")
    GRAPH_REQUESTED = "spread.graph_requested", _("Asked for a spread graph")
    SCENARIO_RUN = "spread.scenario_run", _("Ran a scenario")
    CAU_ADDED = "cau.added", _("Added a claim")
    CAU_REWORDED = "cau.reworded", _("Reworded a claim")
    OPERATORS_CORRECTED = "cau.operators_corrected", _("Corrected an operator")
    CAU_DISMISSED = "cau.dismissed", _("Dismissed a claim")
    CAU_RESTORED = "cau.restored", _("Restored a claim")
    CAU_RECHECKED = "cau.rechecked", _("Checked a claim again")
    STANCE_OVERRIDDEN = "stance.overridden", _("Overrode a stance")
    STANCE_RESTORED = "stance.restored", _("Withdrew a stance override")
    VERDICT_APPROVED = "verdict.approved", _("Approved the verdict")
    VERDICT_OVERRIDDEN = "verdict.overridden", _("Overrode the verdict")
    WITHDRAWAL_SUBMITTED = "decision.withdrawal", _("Asked to withdraw a published decision")
    DRAFT_SAVED = "decision.draft_saved", _("Saved a draft")
    DRAFT_DISCARDED = "decision.draft_discarded", _("Discarded a draft")
    DECISION_SIGNED_OFF = "decision.signed_off", _("Signed off a decision")
    DECISION_RETURNED = "decision.returned", _("Returned a decision")
    DECISION_REOPENED = "decision.reopened", _("Brought a decision back for review")
    DECISION_KEPT = "decision.kept", _("Kept a decision after review")
    DECISION_SUPERSEDED = "decision.superseded", _("Superseded a decision")
    DECISION_PUBLISHED = "decision.published", _("Published a decision")
    OPINION_REQUESTED = "opinion.requested", _("Asked for a second opinion")
    OPINION_GIVEN = "opinion.given", _("Gave a second opinion")
    OPINION_CANCELLED = "opinion.cancelled", _("Cancelled a second opinion")
    EVIDENCE_SEARCHED = "evidence.searched", _("Searched for evidence")
    EVIDENCE_ATTACHED = "evidence.attached", _("Attached a passage")
    REPORTING_RECORDED = "evidence.reported", _("Recorded reporting")
    ORIGINS_CHANGED = "evidence.origins_changed", _("Joined or split origins")
    AS_OF_SET = "cau.as_of_set", _("Set the “as of” date")
    CAU_ASSIGNED = "cau.assigned", _("Assigned a claim")
    CAU_TAGGED = "cau.tagged", _("Changed a claim's tags")
    COMMENTED = "cau.commented", _("Commented")
    EXPLANATION_RATED = "cau.explanation_rated", _("Rated an explanation")
    REPEAT_JUDGED = "cau.repeat_judged", _("Linked or unlinked a repeat")
    VIEW_SAVED = "view.saved", _("Saved a view")
    VIEW_DELETED = "view.deleted", _("Deleted a view")
    NOTIFICATIONS_READ = "user.notifications_read", _("Marked notifications as read")
    RATING_SAVED = "desk.rating_saved", _("Changed the rating scale")
    DESK_CHANGED = "desk.changed", _("Changed the desk's settings")
    LOG_EXPORTED = "audit.exported", _("Exported the audit log")
    LOG_CHECKED = "audit.checked", _("Asked for the audit log to be verified")
    KEY_ACCEPTED = "audit.key_accepted", _("Went on with a new audit key")
    BACKED_UP = "desk.backed_up", _("Made a backup")
    RESTORED = "desk.restored", _("Restored the desk from a backup")
    MOVED = "desk.moved", _("Moved the desk to PostgreSQL")
    INDEX_REBUILT = "desk.index_rebuilt", _("Asked for the index to be rebuilt")
    REDACTED = "privacy.redacted", _("Redacted personal data")
    PERSON_ANONYMISED = "privacy.anonymised", _("Anonymised a person")
    FILE_REMOVED = "privacy.file_removed", _("Removed a file")
    JOB_CANCELLED = "job.cancelled", _("Cancelled a job")
    JOB_RETRIED = "job.retried", _("Ran a job again")


def actions() -> list[tuple[str, object]]:
    """A function, so that a new action needs no migration."""
    return list(Action.choices)


class AuditEntry(models.Model):
    """People and objects are named as text, so that an entry outlives them."""

    # The chain covers salted hashes of these, so personal data in them can be redacted.
    FREE_TEXT = ("actor", "label", "before", "after", "reason")

    number = models.PositiveBigIntegerField(primary_key=True)
    at = models.DateTimeField(db_index=True)
    action = models.CharField(max_length=40, choices=actions, db_index=True)
    object_type = models.CharField(max_length=40)
    object_id = models.CharField(max_length=40)
    actor = models.CharField(max_length=150, db_index=True)
    label = models.TextField()
    before = models.JSONField()
    after = models.JSONField()
    reason = models.TextField()
    salts = models.JSONField()
    digests = models.JSONField()  # Of the free text as it was first written.
    # A redaction lists [number, field, digest] for each field that it rewrote. This is chained
    # as it stands, so no later redaction can touch it.
    rewrites = models.JSONField(null=True)
    mac = models.CharField(max_length=64)

    class Meta:
        indexes = [
            models.Index(fields=["object_type", "object_id"]),
            models.Index(
                fields=["number"], condition=models.Q(rewrites__isnull=False), name="redactions"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.number} {self.action}"


class AuditHead(models.Model):
    """The one row that says where the chain ends. Locking it puts actions in order."""

    number = models.PositiveBigIntegerField()
    mac = models.CharField(max_length=64)
    # Keyed, so that cutting off the tail and moving the head back does not go unseen.
    seal = models.CharField(max_length=64)

    def __str__(self) -> str:
        return str(self.number)
