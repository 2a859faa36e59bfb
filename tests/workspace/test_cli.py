from importlib.metadata import version

from workspace.cli import main


def run(monkeypatch, capsys, *arguments):
    monkeypatch.setattr("sys.argv", ["claim-workspace", *arguments])
    main()
    return capsys.readouterr().out


def test_the_version_and_the_help_are_the_products_own(monkeypatch, capsys):
    assert run(monkeypatch, capsys, "--version").strip() == version("claim-workspace")
    commands = run(monkeypatch, capsys, "--help").split()
    assert {"serve", "verify", "migrate"} <= set(commands)
    assert "startapp" not in commands
