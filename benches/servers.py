"""Building the servers, and starting them on loopback. A Sandbox stops everything that it started."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

BENCHES = Path(__file__).resolve().parent
TARGET = BENCHES.parent / "target"
ADMIN = "the-admin-token-of-the-benchmark"
MB = 1_000_000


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


def sql(database: str, query: str) -> str:
    return subprocess.check_output(["psql", "-XAtq", "-d", database, "-c", query], text=True).strip()


def max_streams(max_connections: int) -> int:
    """Streams and long polls may take three quarters of the connections."""
    return max_connections * 3 // 4


class Server:
    """A program that prints its URL when it is ready."""

    def __init__(self, *command: str | Path) -> None:
        # The user's own settings must not point a benchmark at their real store.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("TILTYARD_")}
        started = time.monotonic()
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
        found = re.search(r"http://(\S+)", self.process.stdout.readline() if self.process.stdout else "")
        if not found:
            self.kill()
            raise SystemExit(f"{command[0]} did not start")
        self.address = found[1]
        self.start_up_seconds = time.monotonic() - started

    def host_and_port(self) -> tuple[str, int]:
        host, port = self.address.split(":")
        return host, int(port)

    def proc_number(self, file: str, key: str) -> int:
        return int(Path(f"/proc/{self.process.pid}/{file}").read_text().split(f"\n{key}:")[1].split()[0])

    def memory(self, figure: str = "VmRSS") -> int:
        """Resident bytes now, or their peak with VmHWM."""
        return self.proc_number("status", figure) * 1024

    def threads(self) -> int:
        return self.proc_number("status", "Threads")

    def open_files(self) -> int:
        return len(os.listdir(f"/proc/{self.process.pid}/fd"))

    def bytes_written(self) -> int:
        """To disks. Sockets and file systems in memory do not count."""
        return self.proc_number("io", "write_bytes")

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class Sandbox(ExitStack):
    """A scratch folder for stores, and the servers that use it."""

    def __init__(self, binary: Path) -> None:
        super().__init__()
        self.binary = binary
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="tiltyard-bench-")))

    def start(self, *command: str | Path) -> Server:
        server = Server(*command)
        self.callback(server.kill)
        return server

    def helper(self, *command: str) -> "subprocess.Popen[str]":
        """Starts a program that is no server, and waits for its first line."""
        process = self.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        )
        self.callback(process.kill)
        if not process.stdout or not process.stdout.readline():
            raise ChildProcessError(f"{command[0]} failed")
        return process

    def with_defaults(self, store: str | Path, *flags: str, wrapper: Sequence[str] = ()) -> Server:
        """Starts Tiltyard with an admin and its default limits. `wrapper` is a command that runs it, as `nice` does."""
        token = self.folder / "admin.token"
        token.write_text(ADMIN)
        quiet = ["--listen", "127.0.0.1:0", "--log-level", "error"]
        return self.start(*wrapper, self.binary, "--store", store, "--admin-token-file", token, *quiet, *flags)

    def tiltyard(self, store: str | Path, *flags: str) -> Server:
        """Starts Tiltyard with no rate limit."""
        return self.with_defaults(store, "--rate-limit", "0", *flags)

    def default_max_connections(self) -> int:
        usage = subprocess.check_output([self.binary, "serve", "--help"], text=True)
        return int(re.findall(r"--max-connections.*?\[default:\s+(\d+)", usage, re.DOTALL)[0])

    def events_in(self, store: str | Path, *flags: str) -> int:
        """Audits a store, and counts its events."""
        verdict = subprocess.check_output([self.binary, "check", "--store", store, *flags], text=True)
        return int(verdict.split()[-2])

    def postgres(self) -> str:
        """Starts a cluster with default settings, and returns its URL."""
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
