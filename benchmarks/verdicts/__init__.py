"""The verdicts, measured on public sets against baselines and ablations.

Importing this sets Django up in a home of its own, so that no desk's database is ever touched.
"""

import os

import django

from benchmarks.datasets import WORK_FOLDER

os.environ.pop("DATABASE_URL", None)
os.environ["CLAIM_WORKSPACE_HOME"] = str(WORK_FOLDER)
os.environ["DJANGO_SETTINGS_MODULE"] = "workspace.settings"
os.environ.setdefault("CLAIM_WORKSPACE_ENCODER_CACHE", str(WORK_FOLDER / "encoders.sqlite"))
django.setup()
