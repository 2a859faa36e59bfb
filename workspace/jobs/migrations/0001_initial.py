import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("claims", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("read_document", "Reading a document"),
                            ("check_caus", "Checking claims"),
                            ("score_again", "Reading the remaining passages together"),
                            ("recompute", "Recomputing verdicts"),
                            ("search", "Searching for evidence"),
                            ("read_report", "Reading a report"),
                            ("find_repeats", "Looking for repeats"),
                            ("follow_evidence", "Checking claims against new evidence"),
                            ("verify_log", "Verifying the audit log"),
                            ("purge_index", "Clearing redacted words from the index"),
                            ("sync_index", "Updating the search index"),
                            ("import_file", "Importing a file"),
                            ("load_example", "Loading the example desk"),
                            ("learn_trust", "Learning source trust"),
                        ],
                        max_length=20,
                    ),
                ),
                ("arguments", models.JSONField(default=dict)),
                ("started_by", models.CharField(max_length=150)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                            ("cancelled", "Cancelled"),
                        ],
                        db_index=True,
                        default="queued",
                        max_length=16,
                    ),
                ),
                ("progress", models.FloatField(default=0)),
                ("checkpoint", models.JSONField(default=dict)),
                ("error", models.TextField(blank=True)),
                ("attempt", models.PositiveIntegerField(default=0)),
                ("crashes", models.PositiveIntegerField(default=0)),
                ("lease_until", models.DateTimeField(null=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "document",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="jobs",
                        to="claims.document",
                    ),
                ),
            ],
        ),
    ]
