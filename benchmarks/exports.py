"""Each export's time and memory, on made-up desks of two sizes in a home that is thrown away.

python -m benchmarks.exports [CLAIMS]
"""

import os
import sys
import time
import tracemalloc
from dataclasses import asdict
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from django.db import transaction
from django.utils import timezone

from benchmarks.datasets import own_home

FILES = ("claims.csv", "evidence.xlsx", "annotations.jsonl", "library.jsonl")
_PASSAGES = 8


def main(claims: int) -> None:
    from workspace.accounts.actors import CommandLine
    from workspace.api.input import validated
    from workspace.exports.discretion import NOTHING
    from workspace.exports.files import export_desk
    from workspace.exports.requests import ClaimFilter

    def export(file: str) -> int:
        return sum(
            map(len, export_desk(file, validated(ClaimFilter, {}), NOTHING, actor=CommandLine()))
        )

    print("claims  file               size MB   CPU s  peak MB")
    for start, end in ((0, claims // 10), (claims // 10, claims)):
        with transaction.atomic():
            for number in range(start, end):
                _add_claim(number)
        for file in FILES:
            began, size = time.process_time(), export(file)
            seconds = time.process_time() - began
            tracemalloc.start()  # A second pass, since tracing slows it down.
            export(file)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            print(f"{end:>6}  {file:<18} {size / 1e6:7.1f} {seconds:7.1f} {peak / 1e6:8.1f}")


def _add_claim(number: int) -> None:
    from claims.analysis.types import Language
    from claims.documents import Content, add_version
    from claims.models import Cau, Document
    from evidence.models import Verification
    from evidence.types import Claim, Edge, Findings, Graph, Passage, Stance
    from evidence.verdict import assess

    text = f"The ferry on route {number} carried more passengers last winter than the one before."
    document = Document.objects.create(collection="made-up", external_id=number, is_evidence=True)
    scores = ("checkworthiness", "belief_prior", "uncertainty_prior", "attribution_weight")
    cau = Cau.objects.create(
        document=document,
        version=add_version(document, Content(" ".join([text] * 30))),
        normalized=text,
        span=[[0, len(text)]],
        sentence={"span": [0, len(text)], "clauses": [], "edges": []},
        operators=[],
        **dict.fromkeys(scores, 0.5),
    )
    ids = range(1, _PASSAGES + 1)
    findings = Findings(
        passages=tuple(Passage(id, text, document.pk) for id in ids),
        edges=tuple(Edge((id,), Stance.SUPPORT, 0.8) for id in ids),
        origins={id: id for id in ids},
    )
    graph = Graph(Claim(text, Language.ENGLISH), findings)
    assessment = assess(graph)
    snapshot = cau.snapshots.create(
        verdict=assessment.verdict,
        probabilities=assessment.probabilities,
        **asdict(assessment.state),
        rationale=[1],
        inputs=asdict(graph),
        cau_revision=1,
        as_of=timezone.localdate(),
    )
    Verification.objects.create(
        cau=cau, snapshot=snapshot, cau_revision=1, searched_at=timezone.now(), last_passage=0
    )


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(own_home(home))
        django.setup()
        call_command("migrate", verbosity=0)
        main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
