import pytest

from claims.readers.corpus import read_corpus


@pytest.fixture
def save(tmp_path):
    def save(content, name="file.jsonl"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def read(save):
    return lambda content, name, *choices: list(read_corpus(save(content, name), choices))
