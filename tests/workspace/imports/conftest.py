import json

import pytest
from django.core.management import call_command


@pytest.fixture
def bring(library, tmp_path, capsys):
    """Saves a file, runs `import_corpus` on it or on `at`, and returns the tally."""

    def bring(name, content, *options, at=None):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        call_command("import_corpus", str(tmp_path / (at or name)), "--json", *options)
        return json.loads(capsys.readouterr().out)

    return bring
