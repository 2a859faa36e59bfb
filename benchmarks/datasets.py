"""Where the public evaluation sets are kept. They are not part of this repository."""

import os
from pathlib import Path
from typing import Any

import platformdirs

from claims.readers.lines import read_rows

# For what the benchmarks build from the sets, and keep between runs.
WORK_FOLDER = Path(
    os.environ.get("CLAIM_WORKSPACE_BENCHMARKS")
    or platformdirs.user_cache_path("claim-workspace-benchmarks")
)


def own_home(home: Path | str) -> dict[str, str]:
    """The variables that keep a benchmark's made-up rows out of a desk's database and storage."""
    shared = dict.fromkeys(["DATABASE_URL", "REDIS_URL", "CLAIM_WORKSPACE_STORAGE"], "")
    own = {"CLAIM_WORKSPACE_HOME": str(home), "DJANGO_SETTINGS_MODULE": "workspace.settings"}
    return shared | own


def data_folder() -> Path:
    """The folder that holds one subfolder for each set."""
    folder = os.environ.get("CLAIM_WORKSPACE_DATA")
    if not folder:
        raise SystemExit("Set CLAIM_WORKSPACE_DATA to the folder that holds the evaluation sets.")
    return Path(folder)


def rows(name: str, split: str) -> list[dict[str, Any]]:
    return [row.fields for row in read_rows(data_folder() / name / f"{split}.jsonl.gz")]
