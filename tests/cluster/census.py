"""Run in a desk's environment, prints what it holds."""

import hashlib
import json
import os

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "workspace.settings"
django.setup()

from django.apps import apps  # noqa: E402
from django.db.models import Count  # noqa: E402

# What makes two rows the same result.
IDENTITIES = {
    "claims.Cau": ["document", "normalized"],
    "claims.DocumentVersion": ["sha256"],
    "decisions.Decision": ["reason"],
    "evidence.Passage": ["version", "position"],
    "evidence.StanceEdge": ["cau", "rank"],
}


def doubled():
    for label, fields in IDENTITIES.items():
        groups = apps.get_model(label).objects.order_by().values(*fields).annotate(rows=Count("pk"))
        yield from (f"{label} {group}" for group in groups.filter(rows__gt=1))


def fingerprints():
    for model in apps.get_models(include_auto_created=True):
        rows = [
            json.dumps(row, sort_keys=True, default=str) for row in model._base_manager.values()
        ]
        yield model._meta.label, hashlib.sha256("".join(sorted(rows)).encode()).hexdigest()


census = {
    "decisions": list(
        apps.get_model("decisions.Decision").objects.values_list("reason", flat=True)
    ),
    "doubled": list(doubled()),
    "tables": dict(fingerprints()),
    "passages": apps.get_model("evidence.Passage").objects.count(),
}
print(json.dumps(census))
