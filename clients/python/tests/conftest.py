"""Starts the binary in TILTYARD_BIN for a test."""

import os
import subprocess
from contextlib import ExitStack

import pytest

BINARY = os.path.abspath(os.environ["TILTYARD_BIN"])
# The caller's own settings must not point a test at their world.
for variable in [name for name in os.environ if name.startswith("TILTYARD_") or name == "PORT"]:
    del os.environ[variable]
os.environ["no_proxy"] = "127.0.0.1"


class Server:
    admin_token = "the-admin-token-of-the-python-tests"

    def __init__(self, folder, flags):
        self.folder, self.flags, self.url = folder, flags, "http://127.0.0.1:0"

    def start(self):
        """Starts it on the store and the port that it had before."""
        self.process = subprocess.Popen(
            [BINARY, "--listen", self.url.removeprefix("http://"), "--log-level", "error", *self.flags],
            cwd=self.folder,
            env=os.environ | {"TILTYARD_ADMIN_TOKEN": self.admin_token},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.url = "http://" + self.process.stdout.readline().split("http://")[1].strip()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def restart(self):
        self.kill()
        self.start()

    def command(self, *arguments):
        """Runs another subcommand on its store."""
        subprocess.run([BINARY, *arguments], cwd=self.folder, check=True, capture_output=True)


@pytest.fixture
def serve(tmp_path_factory):
    with ExitStack() as stack:

        def start(*flags):
            server = Server(tmp_path_factory.mktemp("server"), flags)
            stack.callback(lambda: server.process.returncode is None and server.kill())
            server.start()
            return server

        yield start


@pytest.fixture
def anyio_backend():
    return "asyncio"
