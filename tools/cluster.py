"""A throw-away PostgreSQL server on loopback. It needs only the standard library.

`python3 -m tools.cluster COMMAND` runs the command with QUESTBOT_TEST_POSTGRES set to one. If that
is set already, or PostgreSQL is not installed, it only runs the command.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

VARIABLE = "QUESTBOT_TEST_POSTGRES"


def programs():
    """The folder of the server's programs, which Debian keeps off the PATH."""
    on_path = shutil.which("initdb")
    found = [on_path] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return Path(found[-1]).resolve().parent if found else None


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.password = secrets.token_hex(12)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"postgresql://questbot:{self.password}@127.0.0.1:{self.port}/postgres"
        self.user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root

    def create(self):
        (self.folder / "password").write_text(self.password)
        if self.user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self.user)
        self._run(
            "initdb", "-Uquestbot", "-Ascram-sha-256", "--pwfile=password", "-EUTF8", "--no-locale",
            "--no-sync",
        )  # fmt: skip

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self, mode="immediate"):
        """`fast` is an orderly shutdown, and `immediate` is as good as a crash."""
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def _run(self, program, *arguments):
        done = subprocess.run(
            [programs() / program, "--pgdata=data", *arguments],
            cwd=self.folder,
            user=self.user,
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode:
            log = self.folder / "log"
            raise RuntimeError(f"{program}: {done.stderr}{log.read_text() if log.exists() else ''}")


@contextmanager
def cluster():
    # Not under TMPDIR, which may be closed to the user that the server runs as.
    with tempfile.TemporaryDirectory(prefix="questbot-postgres-", dir="/tmp") as folder:
        server = Cluster(Path(folder))
        try:
            server.create()
            server.start()
            yield server
        finally:
            server.stop()


if __name__ == "__main__":
    if not programs():
        print("PostgreSQL's server is not installed. On Debian: apt-get install postgresql")
    if VARIABLE in os.environ or not programs():
        sys.exit(subprocess.call(sys.argv[1:]))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    with cluster() as started:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, VARIABLE: started.url}))
