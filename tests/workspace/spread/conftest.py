import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from claims.models import Cau

STORY = """\
Unemployment in Seoul rose to 7% in 2024. The mayor resigned in May.

나래시 수돗물에서 수은이 검출됐다."""


@pytest.fixture
def claims(library, paste):
    """The ids of three claims with no evidence, in falling order of check-worthiness."""
    ids = list(paste(STORY).caus.order_by("id").values_list("id", flat=True))
    for id, worth in zip(ids, (0.9, 0.6, 0.3), strict=True):
        Cau.objects.filter(pk=id).update(checkworthiness=worth)
    return ids


@pytest.fixture
def upload(api, work):
    """Imports a file, and returns its job."""

    def upload(text, name="spread.csv", by=api, expect="done", **fields):
        file = SimpleUploadedFile(name, text.encode())
        response = by.post("/api/spread/imports", {"file": file, **fields}, format="multipart")
        assert response.status_code == 202, response.json()
        work(expect)
        return by.get(f"/api/jobs/{response.json()['job']}").json()

    return upload


@pytest.fixture
def observe(upload):
    """Imports each claim's views, hour by hour. A number is a CAU's id."""

    def observe(views, **fields):
        names = {claim: f"cau/{claim}" if isinstance(claim, int) else claim for claim in views}
        rows = [
            f'"{names[claim]}",2025-03-01T{hour:02}:00Z,{count}'
            for claim, counts in views.items()
            for hour, count in enumerate(counts)
        ]
        return upload("\n".join(["claim,time,views", *rows]), **fields)["result"]

    return observe


@pytest.fixture
def spread(api):
    return lambda cau: api.get(f"/api/cau/{cau}/spread").json()


@pytest.fixture
def seen(spread):
    """One column of a claim's steps."""
    return lambda cau, name: [step["values"].get(name) for step in spread(cau)["outlook"]["steps"]]
