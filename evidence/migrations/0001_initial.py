import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("claims", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Recalibration",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sharpness", models.FloatField()),
                ("decisions", models.PositiveIntegerField()),
                ("fitted_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="SourceTrust",
            fields=[
                (
                    "source",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="trust",
                        serialize=False,
                        to="claims.source",
                    ),
                ),
                ("trust", models.FloatField()),
                ("low", models.FloatField()),
                ("high", models.FloatField()),
                ("claims", models.PositiveIntegerField()),
                ("version", models.CharField(max_length=200)),
                ("learned_at", models.DateTimeField(auto_now=True)),
            ],
        ),
        migrations.CreateModel(
            name="Passage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("start", models.PositiveIntegerField()),
                ("end", models.PositiveIntegerField()),
                ("text", models.TextField()),
                ("language", models.CharField(max_length=8)),
                ("first_dated", models.CharField(max_length=32, null=True)),
                ("indexed", models.BooleanField(default=False)),
                (
                    "document",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="passages",
                        to="claims.document",
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="passages",
                        to="claims.documentversion",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="OriginOverride",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "cau",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="origin_overrides",
                        to="claims.cau",
                    ),
                ),
                (
                    "joined_to",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="evidence.passage",
                    ),
                ),
                (
                    "passage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="evidence.passage",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attachment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "cau",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attachments",
                        to="claims.cau",
                    ),
                ),
                (
                    "passage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attachments",
                        to="evidence.passage",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "verdict",
                    models.CharField(
                        choices=[
                            ("SUPPORTED", "SUPPORTED"),
                            ("REFUTED", "REFUTED"),
                            ("NEI", "NEI"),
                            ("DISPUTED", "DISPUTED"),
                        ],
                        max_length=16,
                    ),
                ),
                ("probabilities", models.JSONField()),
                ("belief", models.FloatField()),
                ("uncertainty", models.FloatField()),
                ("contradiction_ratio", models.FloatField()),
                ("evidence_density", models.FloatField()),
                ("credibility", models.FloatField()),
                ("truth", models.BooleanField(null=True)),
                ("rationale", models.JSONField()),
                ("inputs", models.JSONField()),
                ("version", models.CharField(max_length=200)),
                ("cau_revision", models.PositiveIntegerField()),
                ("as_of", models.DateField()),
                ("recorded_at", models.DateTimeField(auto_now_add=True)),
                (
                    "cau",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="snapshots",
                        to="claims.cau",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StanceEdge",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rank", models.PositiveIntegerField()),
                (
                    "stance",
                    models.CharField(
                        choices=[
                            ("support", "support"),
                            ("contradict", "contradict"),
                            ("uncertain", "uncertain"),
                        ],
                        max_length=16,
                    ),
                ),
                ("confidence", models.FloatField()),
                ("reading", models.JSONField()),
                ("machine_origin", models.PositiveBigIntegerField(null=True)),
                ("origin", models.PositiveBigIntegerField(null=True)),
                (
                    "cau",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="edges",
                        to="claims.cau",
                    ),
                ),
                ("passages", models.ManyToManyField(related_name="edges", to="evidence.passage")),
            ],
            options={
                "ordering": ["rank"],
            },
        ),
        migrations.CreateModel(
            name="StanceOverride",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "stance",
                    models.CharField(
                        choices=[
                            ("support", "support"),
                            ("contradict", "contradict"),
                            ("uncertain", "uncertain"),
                            ("exclude", "exclude"),
                        ],
                        max_length=16,
                    ),
                ),
                ("reason", models.TextField()),
                ("author", models.CharField(max_length=150)),
                ("cau_revision", models.PositiveIntegerField()),
                ("recorded_at", models.DateTimeField(auto_now=True)),
                (
                    "cau",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="overrides",
                        to="claims.cau",
                    ),
                ),
                (
                    "passage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="overrides",
                        to="evidence.passage",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Verification",
            fields=[
                (
                    "cau",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="verification",
                        serialize=False,
                        to="claims.cau",
                    ),
                ),
                ("as_of", models.DateField(null=True)),
                ("cau_revision", models.PositiveIntegerField()),
                ("searched_at", models.DateTimeField()),
                ("last_passage", models.PositiveBigIntegerField()),
                ("truth", models.BooleanField(null=True)),
                ("compared_revision", models.PositiveIntegerField(default=0)),
                (
                    "snapshot",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="evidence.snapshot",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Citation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "cau",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="citations",
                        to="claims.cau",
                    ),
                ),
                (
                    "document",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="citations",
                        to="claims.document",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("cau", "document"), name="one_citation")
                ],
            },
        ),
        migrations.CreateModel(
            name="HeldOutTrust",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("trust", models.FloatField()),
                ("affirms", models.BooleanField(null=True)),
                ("right", models.FloatField()),
                ("wrong", models.FloatField()),
                (
                    "cau",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="held_out_trust",
                        to="claims.cau",
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="record",
                        to="claims.source",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("cau", "source"), name="one_held_out_trust")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="passage",
            index=models.Index(
                fields=["version", "position"], name="evidence_pa_version_10fef3_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="passage",
            index=models.Index(
                condition=models.Q(("indexed", False)), fields=["id"], name="to_index"
            ),
        ),
        migrations.AddConstraint(
            model_name="attachment",
            constraint=models.UniqueConstraint(fields=("cau", "passage"), name="one_attachment"),
        ),
        migrations.AddConstraint(
            model_name="stanceoverride",
            constraint=models.UniqueConstraint(fields=("cau", "passage"), name="one_override"),
        ),
    ]
