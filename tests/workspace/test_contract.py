"""Schemathesis sends every call what the OpenAPI description allows, and what it does not."""

import schemathesis
from django.core import signals
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from drf_spectacular.generators import SchemaGenerator
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from workspace.accounts.actions import issue_token
from workspace.accounts.actors import CommandLine

FUZZING = settings(
    max_examples=10,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


def test_no_call_meets_a_server_error(cau, signed, admin, request):
    schema = schemathesis.openapi.from_dict(SchemaGenerator().get_schema(public=True))
    schema.app = get_wsgi_application()
    headers = {"Authorization": f"Token {issue_token(admin, actor=CommandLine())}"}
    # These would close the connection that holds the test's transaction.
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
        request.addfinalizer(lambda signal=signal: signal.connect(close_old_connections))
    # A made-up id seldom gets past "not found", so most calls are given a real one.
    real = {"cau": cau.pk, "documents": cau.document_id, "decisions": signed.split("/")[-1]}
    real |= {
        "sources": cau.document.source_id,
        "jobs": cau.document.jobs.first().pk,
        "passages": cau.edges.get().passages.get().pk,
        "ratings": cau.decisions.get().rating_id,
        "users": cau.decisions.get().analyst_id,
    }
    operations = [result.ok() for result in schema.get_all_operations()]
    faults, served = {}, set()

    @FUZZING
    @given(data=st.data())
    def fuzz(operation, mode, data):
        case = data.draw(operation.as_strategy(generation_mode=mode))
        subject = operation.path.split("/")[2]
        if subject in real and "id" in case.path_parameters and data.draw(st.integers(0, 4)):
            case.path_parameters["id"] = real[subject]
        with transaction.atomic():
            response = case.call(headers=headers, base_url="http://localhost")
            transaction.set_rollback(True)
        if response.status_code < 300:
            served.add(operation.label)
        if response.status_code >= 500:
            faults[operation.label] = (case.path_parameters, case.query, case.body)

    for operation in operations:
        fuzz(operation, schemathesis.GenerationMode.POSITIVE)
        if operation.body or operation.query:
            fuzz(operation, schemathesis.GenerationMode.NEGATIVE)
    assert faults == {}
    assert len(served) > len(operations) / 2
