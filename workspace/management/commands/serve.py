import socket
from argparse import ArgumentParser
from contextlib import nullcontext
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management.base import CommandError
from django.urls import reverse

from claims.runtime.catalogue import ALL_MODELS
from claims.runtime.fetch import model_path
from workspace.accounts.tokens import make_setup_key, needs_first_admin
from workspace.jobs.supervisor import supervised_worker
from workspace.management.base import WorkspaceCommand
from workspace.operations.migrating import migrate_once


class Command(WorkspaceCommand):
    help = "Fetches the models, migrates, and runs the web server and a worker."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--host", default="127.0.0.1", help="Any other also needs CLAIM_WORKSPACE_URL."
        )
        parser.add_argument(
            "--no-worker", action="store_true", help="Leave the jobs, and the models, to `worker`."
        )

    def handle(self, *args: Any, host: str, port: int, no_worker: bool, **options: Any) -> None:
        _require_free_port(host, port)
        for model in () if no_worker else ALL_MODELS:
            model_path(model)
        migrate_once()
        config = uvicorn.Config(
            "workspace.asgi:application",
            lifespan="off",
            log_config=None,
            ws_max_size=1024,  # Clients only listen.
            timeout_graceful_shutdown=5,
            # Longer than clients keep an idle connection, or one may reuse it just as it closes.
            timeout_keep_alive=75,
        )
        config.load()
        worker = nullcontext() if no_worker else supervised_worker()
        with socket.create_server((host, port)) as listener, worker:
            self._greet(settings.PUBLIC_URL or f"http://127.0.0.1:{listener.getsockname()[1]}")
            uvicorn.Server(config).run(sockets=[listener])

    def _greet(self, address: str) -> None:
        self.stdout.write(f"Claim Workspace is at {address}/ and keeps its data in {settings.HOME}")
        if needs_first_admin():
            link = address + reverse("setup", args=[make_setup_key()])
            self.stdout.write(f"Create the first admin with this one-time link:\n\n    {link}\n\n")
        self.stdout.flush()


def _require_free_port(host: str, port: int) -> None:
    """Asked before the long download, and not after it."""
    try:
        socket.create_server((host, port)).close()
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host}:{port}: {error}. Choose another port with --port."
        ) from error
