"""A throw-away PgBouncer on loopback, in front of the tests' PostgreSQL."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.harness.databases import SERVER, administer

PROGRAM = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")

# Two server connections taken in turn, so that no client can count on keeping one.
CONFIGURATION = """
[databases]
{name} = host={server.hostname} port={server.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = {mode}
default_pool_size = {size}
server_round_robin = 1
"""


@contextmanager
def pgbouncer(mode):
    """The URL of an empty database behind it."""
    if not (SERVER and PROGRAM):
        pytest.skip("needs PostgreSQL and PgBouncer")
    server, name = urlsplit(SERVER), f"test_{secrets.token_hex(8)}"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    user = "nobody" if os.geteuid() == 0 else None  # it will not run as root
    administer(SERVER, f"CREATE DATABASE {name}")
    with tempfile.TemporaryDirectory(prefix="questbot-pgbouncer-", dir="/tmp") as folder:
        size = 20 if mode == "session" else 2
        settings = CONFIGURATION.format(name=name, server=server, port=port, mode=mode, size=size)
        Path(folder, "pgbouncer.ini").write_text(settings)
        Path(folder, "users").write_text(f'"{server.username}" "{server.password}"\n')
        if user:
            shutil.chown(folder, user)
        process = subprocess.Popen([PROGRAM, "--quiet", "pgbouncer.ini"], cwd=folder, user=user)
        try:
            while not _listening(port):
                assert process.poll() is None
                time.sleep(0.01)
            yield f"postgresql://{server.username}:{server.password}@127.0.0.1:{port}/{name}"
        finally:
            process.kill()
            process.wait()
            administer(SERVER, f"DROP DATABASE {name} WITH (FORCE)")


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
