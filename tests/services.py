"""Throwaway servers on loopback. `python -m tests.services COMMAND` runs one beside two of them."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psycopg


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def until(condition, seconds=180, pause=0.25):
    """Waits for a true result, and returns it. A refused connection counts as false."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError, psycopg.OperationalError):
            if result := condition():
                return result
        time.sleep(pause)
    raise TimeoutError(f"{condition} was still false after {seconds} s")


def program(name, *folders):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    assert found, f"{name} is not installed. docs/architecture.md lists what these tests need."
    return found


class Service:
    user = None

    def __init__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="service-")), free_port()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=log, stderr=log
            )
        until(self.is_ready)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def is_ready(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        socket.create_connection(("127.0.0.1", self.port)).close()
        return True


class Postgres(Service):
    user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.

    def __init__(self):
        super().__init__()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}"
        self.folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        if self.user:
            shutil.chown(self.folder, self.user)
        options = "-D data --auth trust -U postgres --encoding UTF8 --locale C.UTF-8 --no-sync"
        command = [program("initdb", *self.folders), *options.split()]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories= -F"
        return [program("postgres", *self.folders), *options.split()]

    def stop(self):
        self.process.send_signal(3)  # At once and with no checkpoint, as in a crash.
        self.process.wait()

    def is_ready(self):
        return super().is_ready() and not psycopg.connect(self.url).close()

    def new_database(self, name):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        return [
            program("redis-server"),
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--save",
            "",
        ]


class S3(Service):
    """SeaweedFS."""

    @property
    def variables(self):
        return {
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{self.port}",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_ACCESS_KEY_ID": "desk",
            "AWS_SECRET_ACCESS_KEY": "bucket-secret",
            "AWS_EC2_METADATA_DISABLED": "true",
        }

    def command(self):
        credentials = [{"accessKey": "desk", "secretKey": "bucket-secret"}]
        identity = {"name": "desk", "credentials": credentials, "actions": ["Admin"]}
        (self.folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
        parts = ("master.port", "volume.port", "filer.port")
        ports = [*parts, *(f"{name}.grpc" for name in parts), "s3.port.grpc"]
        return [
            program("weed"),
            "server",
            *("-dir=.", "-ip=127.0.0.1", "-master.telemetry=false", "-master.raftHashicorp"),
            *("-volume.max=20", "-master.volumeSizeLimitMB=64"),
            *("-s3", "-s3.config=s3.json", f"-s3.port={self.port}", "-s3.port.iceberg=0"),
            *("-filer.localSocket=filer.sock", "-s3.localSocket=s3.sock"),
            *(f"-{name}={free_port()}" for name in ports),
        ]

    def client(self):
        import boto3

        return boto3.client(
            "s3",
            endpoint_url=self.variables["AWS_ENDPOINT_URL"],
            region_name="us-east-1",
            aws_access_key_id="desk",
            aws_secret_access_key="bucket-secret",
        )


class Nginx(Service):
    """With the configuration that we ship, and local ports in place of the containers."""

    def __init__(self, upstream_ports):
        super().__init__()
        self.upstream_ports = upstream_ports

    def command(self):
        shipped = (Path(__file__).parents[1] / "docker" / "nginx.conf").read_text()
        servers = "; server ".join(f"127.0.0.1:{port}" for port in self.upstream_ports)
        site = shipped.replace("web:8000", servers).replace("8080", f"127.0.0.1:{self.port}")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; events {{}} http {{ {paths} {site} }}"
        )
        return [
            program("nginx", "/usr/sbin"),
            "-p",
            self.folder,
            "-c",
            "nginx.conf",
            "-e",
            "stderr",
        ]


if __name__ == "__main__":
    with Postgres() as postgres, Redis() as redis:
        addresses = {"POSTGRES": f"{postgres.url}/postgres", "REDIS": redis.url}
        status = subprocess.call(sys.argv[1:], env=os.environ | addresses)
    sys.exit(status)
