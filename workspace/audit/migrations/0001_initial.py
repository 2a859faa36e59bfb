from django.db import migrations, models

import workspace.audit.models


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
                        choices=workspace.audit.models.actions, db_index=True, max_length=40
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
