"""The verdicts, measured on public sets against baselines and ablations.

Importing this sets Django up in a home of its own, so that no desk's database is ever touched.
"""

import os
from pathlib import Path

import django
import platformdirs

WORK_FOLDER = Path(
    os.environ.get("CLAIM_WORKSPACE_BENCHMARKS")
    or platformdirs.user_cache_path("claim-workspace-benchmarks")
)

os.environ.pop("DATABASE_URL", None)
os.environ["CLAIM_WORKSPACE_HOME"] = str(WORK_FOLDER)
os.environ["DJANGO_SETTINGS_MODULE"] = "workspace.settings"
os.environ.setdefault("CLAIM_WORKSPACE_ENCODER_CACHE", str(WORK_FOLDER / "encoders.sqlite"))
django.setup()
