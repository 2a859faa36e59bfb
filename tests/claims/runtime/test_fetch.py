import hashlib
import io
import tarfile

import pytest

from claims.errors import ModelUnavailable
from claims.runtime.catalogue import CondaModel, HubModel
from claims.runtime.fetch import model_path, model_version


@pytest.fixture(autouse=True)
def empty_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("CLAIM_WORKSPACE_MODELS", str(tmp_path / "models"))


@pytest.fixture
def served(monkeypatch):
    """The bytes of an archive, which stand in for the channel's answer to the next download."""
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:bz2") as packed:
        packed.addfile(tarfile.TarInfo("inner/meta.json"))
    answers = [archive.getvalue()]

    async def download(client, url, writer):
        writer.write(answers.pop())

    monkeypatch.setattr("rattler.package_streaming.download_to_writer", download)
    return archive.getvalue()


def packaged(content):
    digest = hashlib.sha256(content).hexdigest()
    return CondaModel("tiny", "noarch/tiny-1-0.tar.bz2", len(content), digest, "inner")


def test_a_model_is_fetched_once_with_its_progress_in_bytes(served, capsys):
    model = packaged(served)
    assert (model_path(model) / "meta.json").exists()
    assert model_version(model) == f"tiny@{model.sha256[:12]}"
    printed = capsys.readouterr()
    assert "Fetching tiny: 100%" in printed.err
    assert f"{len(served)}/{len(served)}" in printed.err
    assert printed.out == ""


def test_a_download_with_another_hash_is_refused(served, tmp_path):
    with pytest.raises(ModelUnavailable, match="expected SHA-256"):
        model_path(packaged(b"something else"))
    assert not (tmp_path / "models" / "tiny").exists()


def test_a_model_that_cannot_be_fetched_is_named_with_the_next_step(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(ModelUnavailable, match="maker/model could not be fetched") as raised:
        model_path(HubModel("maker/model"))
    assert "copy that folder" in raised.value.next_step
