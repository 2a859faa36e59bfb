"""The product's settings, in a home that is thrown away."""

import atexit
import os
import shutil
import tempfile

_home = tempfile.mkdtemp(prefix="claim-workspace-test-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
os.environ["CLAIM_WORKSPACE_HOME"] = _home
# A real desk's workers must never hear of a test's jobs.
os.environ.pop("REDIS_URL", None)
os.environ.pop("CLAIM_WORKSPACE_URL", None)

from workspace.settings import *  # noqa: E402, F403
from workspace.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that threads lock it as they do in use.
    DATABASES["default"]["TEST"] = {"NAME": f"{_home}/test.sqlite3"}
