"""Building the contenders, and starting them on loopback. Everything started here ends with its Yard."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

BENCHES = Path(__file__).resolve().parent
TARGET = BENCHES.parent / "target"


def build_tiltyard() -> Path:
    if given := os.environ.get("TILTYARD_BIN"):
        return Path(given).resolve()
    subprocess.run(["cargo", "build", "--release", "--locked", "--target-dir", TARGET], cwd=BENCHES, check=True)
    return TARGET / "release/tiltyard"


def build_rig(program: str) -> Path:
    command = ["cargo", "build", "--quiet", "--release", "--locked", "--target-dir", str(TARGET)]
    subprocess.run(command, cwd=BENCHES / "rig", check=True)
    return TARGET / "release" / program


def build_peer() -> Path:
    peer = BENCHES / "peer"
    if not (peer / "node_modules/better-sqlite3/build/Release/better_sqlite3.node").exists():
        subprocess.run(["npm", "ci", "--silent"], cwd=peer, check=True)
    return peer / "server.js"


class Server:
    """A program that prints its URL when it is ready."""

    def __init__(self, *command: str | Path) -> None:
        # The caller's own settings must not point a benchmark at their world.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("TILTYARD_")}
        started = time.monotonic()
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
        found = re.search(r"http://(\S+)", self.process.stdout.readline() if self.process.stdout else "")
        if not found:
            self.kill()
            raise SystemExit(f"{command[0]} did not start")
        self.address = found[1]
        self.start_up_seconds = time.monotonic() - started

    def memory(self, figure: str = "VmRSS") -> int:
        """Resident bytes now, or their peak with VmHWM."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{figure}:")[1].split()[0]) * 1024

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class Yard(ExitStack):
    """A scratch folder for stores, and the servers that use it."""

    def __init__(self, binary: Path) -> None:
        super().__init__()
        self.binary = binary
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="tiltyard-bench-")))

    def start(self, *command: str | Path) -> Server:
        server = Server(*command)
        self.callback(server.kill)
        return server

    def tiltyard(self, store: str | Path, *flags: str) -> Server:
        quiet = ["--listen", "127.0.0.1:0", "--rate-limit", "0", "--log-level", "error"]
        return self.start(self.binary, "--store", store, *quiet, *flags)

    def events_in(self, store: str | Path, *flags: str) -> int:
        """Audits a store, and counts its events."""
        verdict = subprocess.check_output([self.binary, "check", "--store", store, *flags], text=True)
        return int(verdict.split()[-2])

    def postgres(self) -> str:
        """Starts a cluster with default settings, and gives its URL."""
        found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
        initdb = next((Path(path).resolve() for path in found if path), None)
        if not initdb:
            raise SystemExit("PostgreSQL's initdb is not on PATH")
        cluster = self.enter_context(tempfile.TemporaryDirectory(prefix="tiltyard-bench-"))
        # PostgreSQL refuses to run as root.
        user = "postgres" if os.geteuid() == 0 else None
        if user:
            shutil.chown(cluster, user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]

        def run(program: str, *arguments: str) -> None:
            command = [str(initdb.with_name(program)), "-D", "data", *arguments]
            subprocess.run(command, cwd=cluster, user=user, stdout=subprocess.DEVNULL, check=True)

        run("initdb", "-U", "tiltyard", "--auth", "trust", "--locale", "C")
        run("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {cluster}")
        self.callback(run, "pg_ctl", "stop", "-m", "immediate")
        return f"postgres://tiltyard@127.0.0.1:{port}/postgres"
