from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="AuditHead",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveBigIntegerField()),
                ("mac", models.CharField(max_length=64)),
                ("seal", models.CharField(max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                ("number", models.PositiveBigIntegerField(primary_key=True, serialize=False)),
                ("at", models.DateTimeField(db_index=True)),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("user.added", "Added a person"),
                            ("user.password_set", "Set a password"),
                            ("user.token_issued", "Issued an API token"),
                            ("user.token_revoked", "Revoked an API token"),
                            ("user.invited", "Made an invitation link"),
                            ("user.changed", "Changed a person"),
                            ("user.deactivated", "Deactivated a person"),
                            ("user.reactivated", "Reactivated a person"),
                            ("user.totp_enabled", "Turned on two-step sign-in"),
                            ("user.totp_disabled", "Turned off two-step sign-in"),
                            ("user.identity_linked", "Linked a single sign-on identity"),
                            ("source.added", "Added a source"),
                            ("source.changed", "Changed a source"),
                            ("source.trust_requested", "Asked for source trust to be learned"),
                            ("document.added", "Added a document"),
                            ("document.revised", "Added a version of a document"),
                            ("document.retracted", "Retracted a document"),
                            ("document.restored", "Withdrew a retraction"),
                            ("document.rechecked", "Checked a document again"),
                            ("import.started", "Started an import"),
                            ("import.stored", "Imported documents"),
                            ("import.example", "Asked for the example desk"),
                            ("cau.added", "Added a claim"),
                            ("cau.reworded", "Reworded a claim"),
                            ("cau.operators_corrected", "Corrected an operator"),
                            ("cau.dismissed", "Dismissed a claim"),
                            ("cau.restored", "Restored a claim"),
                            ("cau.rechecked", "Checked a claim again"),
                            ("stance.overridden", "Overrode a stance"),
                            ("stance.restored", "Withdrew a stance override"),
                            ("verdict.approved", "Approved the verdict"),
                            ("verdict.overridden", "Overrode the verdict"),
                            ("decision.withdrawal", "Asked to withdraw a published decision"),
                            ("decision.draft_saved", "Saved a draft"),
                            ("decision.draft_discarded", "Discarded a draft"),
                            ("decision.signed_off", "Signed off a decision"),
                            ("decision.returned", "Returned a decision"),
                            ("decision.reopened", "Brought a decision back for review"),
                            ("decision.kept", "Kept a decision after review"),
                            ("decision.superseded", "Superseded a decision"),
                            ("decision.published", "Published a decision"),
                            ("opinion.requested", "Asked for a second opinion"),
                            ("opinion.given", "Gave a second opinion"),
                            ("opinion.cancelled", "Cancelled a second opinion"),
                            ("evidence.searched", "Searched for evidence"),
                            ("evidence.attached", "Attached a passage"),
                            ("evidence.reported", "Recorded reporting"),
                            ("evidence.origins_changed", "Joined or split origins"),
                            ("cau.as_of_set", "Set the “as of” date"),
                            ("cau.assigned", "Assigned a claim"),
                            ("cau.tagged", "Changed a claim's tags"),
                            ("cau.commented", "Commented"),
                            ("cau.explanation_rated", "Rated an explanation"),
                            ("cau.repeat_judged", "Linked or unlinked a repeat"),
                            ("view.saved", "Saved a view"),
                            ("view.deleted", "Deleted a view"),
                            ("user.notifications_read", "Marked notifications as read"),
                            ("desk.rating_saved", "Changed the rating scale"),
                            ("desk.changed", "Changed the desk's settings"),
                            ("audit.exported", "Exported the audit log"),
                            ("audit.checked", "Asked for the audit log to be verified"),
                            ("privacy.redacted", "Redacted personal data"),
                            ("privacy.anonymised", "Anonymised a person"),
                            ("privacy.file_removed", "Removed a file"),
                            ("job.cancelled", "Cancelled a job"),
                            ("job.retried", "Ran a job again"),
                        ],
                        db_index=True,
                        max_length=40,
                    ),
                ),
                ("object_type", models.CharField(max_length=40)),
                ("object_id", models.CharField(max_length=40)),
                ("actor", models.CharField(db_index=True, max_length=150)),
                ("label", models.TextField()),
                ("before", models.JSONField()),
                ("after", models.JSONField()),
                ("reason", models.TextField()),
                ("salts", models.JSONField()),
                ("digests", models.JSONField()),
                ("rewrites", models.JSONField(null=True)),
                ("mac", models.CharField(max_length=64)),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["object_type", "object_id"], name="audit_audit_object__3eefc4_idx"
                    ),
                    models.Index(
                        condition=models.Q(("rewrites__isnull", False)),
                        fields=["number"],
                        name="redactions",
                    ),
                ],
            },
        ),
    ]
