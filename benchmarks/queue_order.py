"""What it costs to order a large queue by risk: `python -m benchmarks.queue_order`."""

import os
import random
import time
from itertools import islice
from statistics import median
from tempfile import TemporaryDirectory

import django

CAUS = 100_000
_OBSERVED = 0.1
_GRAPH_BYTES = 4000  # A snapshot's inputs, which make its row wide.
_BATCH = 2000
_PATHS = ("/", "/?stage=open", "/?page=1000", "/api/queue", "/next")


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ |= {"CLAIM_WORKSPACE_HOME": home, "DJANGO_SETTINGS_MODULE": "workspace.settings"}
        for service in ("DATABASE_URL", "REDIS_URL"):  # Never a real desk's.
            os.environ.pop(service, None)
        django.setup()
        from django.core.management import call_command

        call_command("migrate", verbosity=0)
        fill()
        measure()


def fill() -> None:
    from django.utils import timezone

    from causal.bridge.features import NAMES
    from claims.documents import Content, add_version
    from claims.models import Cau, Document
    from evidence.models import Snapshot, Verification
    from workspace.spread.models import Outlook

    draw, now = random.Random(0).random, timezone.now()
    document = Document.objects.create(collection="benchmark", external_id="1")
    version = add_version(document, Content("Rents rose."))
    text = {
        "normalized": "Rents rose.",
        "role": "claim",
        "span": [],
        "sentence": {},
        "operators": [],
    }
    priors = dict.fromkeys(["belief_prior", "uncertainty_prior", "attribution_weight"], 1)
    state = {"verdict": "NEI", "probabilities": {}, "rationale": [], "inputs": "x" * _GRAPH_BYTES}
    search = {"cau_revision": 1, "searched_at": now, "last_passage": 0}
    seen = {"history": "dated", "step": 1, "steps": "x" * _GRAPH_BYTES, "track": {}, "forecast": {}}
    numbers = iter(range(1, CAUS + 1))
    while ids := list(islice(numbers, _BATCH)):
        Cau.objects.bulk_create(
            Cau(id, document=document, version=version, checkworthiness=draw(), **text, **priors)
            for id in ids
        )
        Snapshot.objects.bulk_create(
            Snapshot(id, id, cau_revision=1, as_of=now, **state, **{n: draw() for n in NAMES})
            for id in ids
        )
        Verification.objects.bulk_create(
            Verification(cau_id=id, snapshot_id=id, **search) for id in ids
        )
        Outlook.objects.bulk_create(
            Outlook(id, group=id, reach=draw(), relative_reach=2 * draw(), **seen)
            for id in ids
            if draw() < _OBSERVED
        )


def measure() -> None:
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from workspace.accounts.models import Role, User

    client = Client(headers={"host": "localhost"})
    client.force_login(User.objects.get_or_create(username="ana", role=Role.ANALYST)[0])
    for path in _PATHS:
        seconds = []
        for _ in range(3):
            with CaptureQueriesContext(connection) as queries:
                began = time.process_time()
                assert client.get(path).status_code < 400
                seconds.append(time.process_time() - began)
        print(f"{path:16} {median(seconds):.2f} s of CPU, {len(queries)} queries")


if __name__ == "__main__":
    main()
