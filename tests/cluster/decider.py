"""Once told to start, decides each of the given claims, and prints what was acknowledged."""

import os
import sys

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "workspace.settings"
django.setup()

from claims.errors import Conflict  # noqa: E402
from claims.models import Cau  # noqa: E402
from workspace.accounts.actions import add_user  # noqa: E402
from workspace.accounts.actors import CommandLine  # noqa: E402
from workspace.accounts.models import Role  # noqa: E402
from workspace.decisions.drafting import Proposal, submit  # noqa: E402

analyst = add_user(f"analyst-{os.getpid()}", Role.ANALYST, None, actor=CommandLine())
print("Ready", flush=True)
input()
for id in sys.argv[1:]:
    reason = f"Claim {id}, process {os.getpid()}"
    try:
        submit(Cau.objects.get(pk=id), Proposal(reason=reason), actor=analyst)
    except Conflict:
        continue
    print(reason)
