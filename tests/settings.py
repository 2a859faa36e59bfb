"""The product's settings, in a home that is thrown away."""

import atexit
import os
import shutil
import tempfile

_home = tempfile.mkdtemp(prefix="claim-workspace-test-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
os.environ["CLAIM_WORKSPACE_HOME"] = _home

from workspace.settings import *  # noqa: E402, F403
