"""Runs the docs' reader of streams behind a proxy, and restarts the server before its first event."""

import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx

binary, folder = sys.argv[1], Path(sys.argv[2])
upstream = ""
# By status.
streams: Counter[int] = Counter()


class Proxy(BaseHTTPRequestHandler):
    """With no server behind it, it answers 502."""

    def do_GET(self) -> None:
        if not upstream:
            self.begin(502, {"Content-Type": "text/html"})
            return
        sent = {name: self.headers[name] for name in ["Last-Event-ID"] if name in self.headers}
        with (
            suppress(httpx.HTTPError, OSError),
            httpx.stream("GET", f"{upstream}{self.path}", headers=sent, timeout=60) as answer,
        ):
            passed = {name: answer.headers[name] for name in ["Content-Type", "World-Seq"]}
            self.begin(answer.status_code, passed)
            for chunk in answer.iter_bytes():
                self.wfile.write(chunk)

    def begin(self, status: int, headers: dict[str, str]) -> None:
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        streams[status] += "/events/stream" in self.path


def start(stack: ExitStack, *command: str | Path, output: Path) -> "subprocess.Popen[bytes]":
    process = stack.enter_context(subprocess.Popen(command, stdout=stack.enter_context(output.open("w"))))
    stack.callback(process.kill)
    return process


def eventually(what: str, condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.05)


def serve(stack: ExitStack) -> tuple["subprocess.Popen[bytes]", str]:
    output, flags = folder / "streams.out", ["--listen", "127.0.0.1:0", "--log-level", "error"]
    server = start(stack, binary, "--store", folder / "streams.db", *flags, output=output)
    eventually("the server listens", lambda: output.read_text().endswith("\n"))
    return server, output.read_text().split()[-1]


def arrive(url: str, name: str) -> None:
    httpx.post(f"{url}/people", json={"name": name}).raise_for_status()


def has_heard(*names: str) -> bool:
    expected = [f"{name} arrives in town." for name in names]
    return (folder / "reader.out").read_text().splitlines() == expected


with ExitStack() as stack:
    proxy = ThreadingHTTPServer(("127.0.0.1", 0), Proxy)
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    server, upstream = serve(stack)
    arrive(upstream, "Too early")
    start(stack, "node", folder / "follow.mjs", f"http://127.0.0.1:{proxy.server_port}", output=folder / "reader.out")
    eventually("it listens", lambda: streams[200] > 0)

    names: list[str] = []
    for name in ["Ada", "Bo"]:
        upstream = ""
        streams.clear()
        server.kill()
        server.wait()
        eventually("it has met a 502", lambda: streams[502] > 0)
        server, url = serve(stack)
        arrive(url, name)
        names.append(name)
        upstream = url
        eventually(f"it has heard {names}, once", lambda: has_heard(*names))
print("It lost and repeated no event")
