"""The shared cast and library."""

import shutil
from itertools import count

import pytest
from django.conf import settings

from claims.readers.corpus import CorpusRow, Entry
from workspace.accounts.actors import CommandLine
from workspace.accounts.models import Role, User
from workspace.imports.importing import import_entries


@pytest.fixture
def library(db):
    """Adds searchable evidence. Each argument is a text, or a row as `import_corpus` takes it."""
    from claims.models import Document
    from evidence.index import sync_index

    numbers = count(1)
    shutil.rmtree(settings.HOME / "index", ignore_errors=True)

    def add(*rows):
        shaped = []
        for row in rows:
            number = next(numbers)
            fields = {"text": row} if isinstance(row, str) else row
            defaults = {"id": f"doc-{number}", "source": f"outlet{number}.example"}
            shaped.append(CorpusRow.model_validate(defaults | fields))
        import_entries(
            [Entry("test", str(row.id), row.content()) for row in shaped], actor=CommandLine()
        )
        sync_index()
        return [Document.objects.get(collection="test", external_id=row.id) for row in shaped]

    yield add
    shutil.rmtree(settings.HOME / "index", ignore_errors=True)


@pytest.fixture
def analyst(db):
    return User.objects.create(username="ana", role=Role.ANALYST)


@pytest.fixture
def colleague(db):
    return User.objects.create(username="민준", role=Role.ANALYST)


@pytest.fixture
def supervisor(db):
    return User.objects.create(username="sam", role=Role.SUPERVISOR)


@pytest.fixture
def admin(db):
    return User.objects.create(username="ada", role=Role.ADMIN)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "db" in item.fixturenames or item.get_closest_marker("django_db"):
            item.add_marker(pytest.mark.database)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _without_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _without_skip((yield))


def _without_skip(report):
    """A skipped test checks nothing, so it fails the run."""
    if report.skipped:
        report.outcome, report.longrepr = "failed", f"Tests are never skipped: {report.longrepr}"
        vars(report).pop("wasxfail", None)
    return report
