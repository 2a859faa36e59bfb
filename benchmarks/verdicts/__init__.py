"""The verdicts, measured on public sets against baselines and ablations.

Importing this sets Django up in a home of its own, so that no desk's database is ever touched.
"""

import os

import django

from benchmarks.datasets import WORK_FOLDER, own_home

os.environ.update(own_home(WORK_FOLDER))
os.environ.setdefault("CLAIM_WORKSPACE_ENCODER_CACHE", str(WORK_FOLDER / "encoders.sqlite"))
django.setup()
