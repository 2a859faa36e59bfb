import pytest

from claims.readers.tables import open_table

ARTICLE = {"url": "https://desk.example/garnet", "date": "2025-05-01", "write_up": "It did."}


@pytest.fixture
def fetch(api, body_of):
    """The bytes of one of the desk's files, or of one claim's."""

    def fetch(file, cau=None, by=api, **query):
        address = f"/api/cau/{cau.pk}/export/{file}" if cau else f"/api/exports/{file}"
        response = by.get(address, query, HTTP_ACCEPT="text/csv")
        assert response.status_code == 200, response.json()
        return body_of(response)

    return fetch


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    return save


@pytest.fixture
def rows_of(saved):
    """A table as the importer reads it."""

    def read(name, content):
        with open_table(saved(name, content), lambda cell: cell in ("id", "claim")) as table:
            return [row.fields for row in table.rows]

    return read


@pytest.fixture
def table(fetch, rows_of):
    return lambda file, **query: rows_of(file, fetch(file, **query))


@pytest.fixture
def published(cau, signed, boss):
    assert boss.post(f"{signed}/publish", ARTICLE).status_code == 200
    return cau
