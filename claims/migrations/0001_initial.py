import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Document",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("collection", models.CharField(max_length=200)),
                ("external_id", models.CharField(db_index=True, max_length=500)),
                ("is_evidence", models.BooleanField(default=False)),
                ("is_attached", models.BooleanField(default=False)),
                ("is_checked", models.BooleanField(default=False)),
                ("is_confidential", models.BooleanField(default=False)),
                ("is_fact_check", models.BooleanField(default=False)),
                ("retracted_at", models.DateTimeField(null=True)),
                ("retraction_reason", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="FactCheck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64, unique=True)),
                ("claim", models.TextField()),
                ("rating", models.TextField()),
                ("url", models.URLField(max_length=2000)),
                ("page_key", models.CharField(blank=True, db_index=True, max_length=64)),
                ("title", models.TextField(blank=True)),
                ("publisher", models.CharField(blank=True, max_length=200)),
                ("date", models.CharField(blank=True, max_length=32)),
                ("claimant", models.CharField(blank=True, max_length=200)),
                ("claim_date", models.CharField(blank=True, max_length=32)),
                ("language", models.CharField(max_length=8)),
                ("matched", models.BooleanField(db_index=True, default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Source",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200, unique=True, verbose_name="name")),
                (
                    "kind",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("news", "News outlet"),
                            ("official", "Public body"),
                            ("research", "Research"),
                            ("reference", "Reference work"),
                            ("organisation", "Company or organisation"),
                            ("account", "Social account or blog"),
                            ("person", "Person"),
                        ],
                        max_length=16,
                        verbose_name="kind",
                    ),
                ),
                ("owner", models.CharField(blank=True, max_length=200, verbose_name="owner")),
                ("prior", models.FloatField(null=True)),
                ("prior_reason", models.TextField(blank=True)),
                ("is_blocked", models.BooleanField(default=False)),
                ("block_reason", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="DocumentVersion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("title", models.TextField(blank=True)),
                ("text", models.TextField()),
                ("source_name", models.CharField(blank=True, max_length=200)),
                ("author", models.CharField(blank=True, max_length=200)),
                ("url", models.URLField(blank=True, max_length=2000)),
                ("page_key", models.CharField(blank=True, db_index=True, max_length=64)),
                ("date", models.CharField(blank=True, max_length=32)),
                ("language", models.CharField(max_length=8)),
                ("sentences", models.JSONField(null=True)),
                ("lines", models.JSONField(null=True)),
                ("sha256", models.CharField(db_index=True, max_length=64)),
                ("retrieved_at", models.DateTimeField(auto_now_add=True)),
                (
                    "document",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="versions",
                        to="claims.document",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="document",
            name="latest",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="claims.documentversion",
            ),
        ),
        migrations.CreateModel(
            name="Cau",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "Active"),
                            ("dismissed", "Dismissed"),
                            ("superseded", "Superseded"),
                        ],
                        default="active",
                        max_length=16,
                    ),
                ),
                ("span", models.JSONField()),
                ("sentence", models.JSONField()),
                ("language", models.CharField(max_length=8)),
                ("normalized", models.TextField()),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("claim", "claim"),
                            ("context", "context"),
                            ("hypothetical", "hypothetical"),
                        ],
                        max_length=16,
                    ),
                ),
                ("checkworthiness", models.FloatField()),
                ("operators", models.JSONField()),
                ("belief_prior", models.FloatField()),
                ("uncertainty_prior", models.FloatField()),
                ("attribution_weight", models.FloatField()),
                ("revision", models.PositiveIntegerField(default=1)),
                ("edited", models.BooleanField(default=False)),
                ("reviewed", models.BooleanField(default=False)),
                ("analysis_version", models.CharField(blank=True, max_length=200)),
                (
                    "said_in",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="reports",
                        to="claims.cau",
                    ),
                ),
                (
                    "document",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="caus",
                        to="claims.document",
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="caus",
                        to="claims.documentversion",
                    ),
                ),
            ],
            options={
                "verbose_name": "CAU",
            },
        ),
        migrations.CreateModel(
            name="Screenshot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("image", models.FileField(upload_to="screenshots")),
                ("sha256", models.CharField(max_length=64)),
                (
                    "document",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="screenshots",
                        to="claims.document",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="document",
            name="source",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="documents",
                to="claims.source",
            ),
        ),
        migrations.CreateModel(
            name="Alias",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200, unique=True)),
                ("is_domain", models.BooleanField(default=False)),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="aliases",
                        to="claims.source",
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="CauRevision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("normalized", models.TextField()),
                ("operators", models.JSONField()),
                ("recorded_at", models.DateTimeField(auto_now_add=True)),
                (
                    "cau",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="revisions",
                        to="claims.cau",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("cau", "number"), name="one_revision_a_number")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="documentversion",
            constraint=models.UniqueConstraint(
                fields=("document", "number"), name="one_version_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="document",
            constraint=models.UniqueConstraint(
                fields=("collection", "external_id"), name="one_document_an_id"
            ),
        ),
    ]
