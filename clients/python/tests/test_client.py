import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import httpx
import pytest
from tiltyard import ApiError, Client, TiltyardError, Unreachable, retries


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def guest(server):
    with Client(server.url) as client:
        yield client


@pytest.fixture
def proxy(server):
    """Passes each request on, and then spoils the response with the next of its `faults`: a status, or "cut"."""
    state = SimpleNamespace(faults=[], keys=[])

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            key, body = self.headers["Idempotency-Key"], self.rfile.read(int(self.headers["Content-Length"]))
            state.keys.append(key)
            answer = httpx.post(server.url + self.path, content=body, headers={"Idempotency-Key": key})
            fault = state.faults.pop(0) if state.faults else None
            if fault != "cut":
                self.send_response_only(fault or answer.status_code)
                self.send_header("Content-Type", "text/html" if fault else answer.headers["Content-Type"])
                self.end_headers()
                self.wfile.write(b"<h1>Sorry</h1>" if fault else answer.content)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listener:
        threading.Thread(target=listener.serve_forever, args=[0.01]).start()
        with Client(f"http://127.0.0.1:{listener.server_port}") as state.client:
            yield state
        listener.shutdown()


def names(client, path="/people", **query):
    return [item["name"] for item in client.items(path, **query)]


def arrive(client, *people):
    return [client.post("/people", {"name": name}) for name in people]


def test_a_write_whose_response_is_lost_acts_once(proxy, guest):
    proxy.faults = ["cut", 502, 504]
    assert proxy.client.post("/people", {"name": "Ada"})["name"] == "Ada"
    assert len(proxy.keys) == 4 and len(set(proxy.keys)) == 1
    assert names(guest) == ["Ada"]


def test_a_write_that_issues_a_token_is_not_repeated(proxy):
    proxy.faults = ["cut", 502]
    with pytest.raises(Unreachable):
        proxy.client.post("/players", {"name": "Ada"})
    with pytest.raises(ApiError, match="502"):
        proxy.client.post("/players", {"name": "Bo"})
    assert len(proxy.keys) == 2


def test_every_route_that_ignores_the_key_is_known(guest):
    for path, methods in guest.get("/openapi.json")["paths"].items():
        for method, operation in methods.items():
            safe = method == "get" or "IdempotencyKey" in json.dumps(operation) or path == "/rules/preview"
            assert retries.is_repeatable(httpx.Request(method, guest.url + path)) == safe, path


def test_what_another_server_sends_is_a_clear_error(proxy):
    proxy.faults = [200, 404]
    with pytest.raises(TiltyardError, match="did not answer with JSON"):
        arrive(proxy.client, "Ada")
    with pytest.raises(ApiError) as refusal:
        arrive(proxy.client, "Bo")
    assert (refusal.value.status, refusal.value.code) == (404, "unknown")


def test_a_refusal_has_its_code_and_fields(guest):
    [ada] = arrive(guest, "Ada")
    with pytest.raises(ApiError, match="Ada") as refusal:
        arrive(guest, "Ada")
    assert (refusal.value.status, refusal.value.code) == (409, "duplicate_person")
    assert refusal.value.problem["existing"] == ada["id"]


def test_a_given_key_replays_through_a_restart(server, guest):
    ada = guest.post("/people", {"name": "Ada"}, key="message-1")
    server.restart()
    assert guest.post("/people", {"name": "Ada"}, key="message-1") == ada
    assert guest.patch(f"/people/{ada['id']}", {"name": "Bo"})["person"]["name"] == "Bo"
    assert guest.delete(f"/people/{ada['id']}") is None


def test_a_request_waits_for_the_server_until_its_time_is_up(server, guest):
    server.kill()
    with Client(server.url, retry_for=0.3) as hasty, pytest.raises(Unreachable, match=server.url):
        hasty.get("/")
    with ThreadPoolExecutor() as threads:
        signing_up = threads.submit(guest.post, "/players", {"name": "Ada"})
        server.start()
        assert signing_up.result()["player"]["name"] == "Ada"


def test_retry_after_is_obeyed(serve, monkeypatch):
    pauses, sleep = [], retries.asyncio.sleep
    monkeypatch.setattr(retries.asyncio, "sleep", lambda seconds: pauses.append(seconds) or sleep(seconds))
    url = serve("--rate-limit", "1").url
    with Client(url, retry_for=0) as hasty, Client(url) as patient:
        with pytest.raises(ApiError) as refusal:
            for _ in range(100):
                hasty.get("/people")
        assert refusal.value.code == "rate_limited" and refusal.value.retry_after >= 1 and not pauses
        while not pauses:
            assert patient.get("/people")["items"] == []
    assert min(pauses) >= 1


def test_lists_are_read_to_their_end(guest):
    people = [f"A{number}" for number in range(5)]
    arrive(guest, *people, "Bo")
    assert names(guest, limit=2) == [*people, "Bo"]
    assert names(guest, "/people?name=Bo", limit=2, owner=None) == ["Bo"]
    events = guest.items("/events", after=1, limit=2, type=["person.created", "fight.finished"])
    assert [event["seq"] for event in events] == [2, 3, 4, 5, 6]
    with pytest.raises(TiltyardError, match="empty list"):
        guest.get("/events", subject=[])


def test_the_stream_resumes_through_a_crash_and_tells_of_a_restore(server, guest):
    arrive(guest, "Too early", "Ada")
    events = guest.events(after=1)
    assert next(events)["data"]["person"]["name"] == "Ada"
    server.command("backup", "copy.db")
    server.restart()
    arrive(guest, "Bo")
    assert next(events)["data"]["person"]["name"] == "Bo"

    # The new history grows past the stream's place, so only the epoch shows that it is another.
    server.kill()
    server.command("restore", "copy.db")
    server.start()
    arrive(guest, "Cy", "Di")
    assert next(events) == {"type": "stream.reset", "seq": 4}
    arrive(guest, "Ed")
    assert next(events)["data"]["person"]["name"] == "Ed"


def test_a_stream_that_is_refused_raises(guest):
    with pytest.raises(ApiError) as refusal:
        next(guest.with_token("unknown").events())
    assert refusal.value.code == "unauthorized"


def test_worlds_and_acting_as_a_player(server, guest):
    admin = guest.with_token(server.admin_token)
    admin.post("/worlds", {"name": "north", "rules": "classic"})
    north = admin.world("north")
    ada = north.post("/players", {"name": "Ada"})["player"]
    assert north.act_as(ada["id"]).get("/players/me")["name"] == "Ada"
    assert north.get("/players/me")["name"] == "admin"
    assert "Ada" not in names(admin, "/players")
    for name in ["..", "north/../..", "north?"]:
        with pytest.raises(ApiError):
            admin.world(name).get("/players")


def test_an_address_and_a_token_as_people_paste_them(server, guest):
    token = guest.post("/players", {"name": "Ada"})["token"]
    link = f"{server.url}/#/recover?token={token}"
    links = [(it, None) for it in (f'"{link}"\n', f"{link}).", link.replace("#", "%23"))]
    for pasted in [(f" {server.url}/\r\n", f"\ufeff{token} \r\n"), (server.url, link), *links]:
        with Client(*pasted) as client:
            assert client.get("/players/me")["name"] == "Ada"
    for pasted in [("localhost:8080", None), (token, None), (server.url, " "), (server.url, f"“{token}”")]:
        with pytest.raises(TiltyardError, match="http://|token") as error:
            Client(*pasted)
        assert token not in str(error.value)


@pytest.mark.parametrize("name", ["Ada", "../Énide", "騎" * 64])
def test_signing_up_twice_gives_the_same_player(guest, tmp_path, name):
    first, second = (guest.sign_up(name, tmp_path).get("/players/me") for _ in range(2))
    assert first == second and first["name"] == name
    with pytest.raises(ApiError):
        guest.sign_up("admin", tmp_path)
    [file] = tmp_path.iterdir()
    assert file.stat().st_mode & 0o077 == 0


def test_signing_up_in_a_private_world_says_what_to_do(server, guest, tmp_path):
    guest.with_token(server.admin_token).patch("/rules", {"entry": {"access": "invite", "private": True}})
    with pytest.raises(TiltyardError, match="sign-in link"):
        guest.sign_up("Ada", tmp_path)
