"""Finding the service, and how calls are sent and retried."""

import json
import stat
from datetime import UTC, datetime

import pytest

import runtally
from runtally.cli.connection_file import write_connection
from runtally.client.connection import (
    Connection,
    default_data_dir,
    find_connection,
    read_connection,
)
from runtally.client.transport import BlockingTransport
from tests.support.relay import DROP, Relay

LOCAL = "http://127.0.0.1:8123"
HEALTHY = (200, {}, b'{"status": "ok", "added_later": 1}')


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    monkeypatch.delenv("RUNTALLY_URL", raising=False)
    monkeypatch.delenv("RUNTALLY_API_KEY", raising=False)
    monkeypatch.setenv("RUNTALLY_DATA_DIR", str(tmp_path / "data"))
    return default_data_dir()


@pytest.fixture
def relay():
    with Relay() as relay:
        yield relay


@pytest.fixture
def client(relay):
    with runtally.Client(relay.url, "key") as client:
        yield client


@pytest.fixture
def sleeps(monkeypatch):
    slept = []

    async def sleep(_self, seconds):
        slept.append(seconds)

    monkeypatch.setattr(BlockingTransport, "sleep", sleep)
    return slept


def problem(status, code, **headers):
    body = {"type": "about:blank", "title": "", "status": status, "code": code, "detail": "Why."}
    return status, headers, json.dumps(body).encode()


def test_the_stored_connection_is_private_and_found_without_arguments(data_dir):
    assert read_connection(data_dir) is None
    write_connection(data_dir, LOCAL, "old")
    write_connection(data_dir, LOCAL, "secret")
    [file] = data_dir.iterdir()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert find_connection() == find_connection(LOCAL + "/") == Connection(LOCAL, "secret")
    assert "secret" not in repr(find_connection())


@pytest.mark.parametrize("url", [LOCAL + "/x", "http://127.0.0.1:812"])
def test_the_stored_key_is_used_only_with_the_stored_url(data_dir, monkeypatch, url):
    write_connection(data_dir, LOCAL, "secret")
    with pytest.raises(runtally.NotConfigured, match=f"is for {LOCAL} only"):
        find_connection(url)
    monkeypatch.setenv("RUNTALLY_URL", url)
    with pytest.raises(runtally.NotConfigured):
        find_connection()
    assert find_connection(api_key="mine") == Connection(url, "mine")


def test_the_key_is_not_sent_to_a_redirect_or_an_environment_proxy(relay, monkeypatch):
    with Relay() as other:
        monkeypatch.setenv("HTTP_PROXY", other.url)
        relay.faults.append((307, {"location": other.url}, b""))
        with runtally.Client(relay.url, "key") as client, pytest.raises(runtally.UnexpectedReply):
            client.check_health()
        assert (len(relay.seen), other.seen) == (1, [])


@pytest.mark.parametrize(
    ("url", "key", "hint"),
    [
        (None, None, "runtally serve"),
        (LOCAL, None, "RUNTALLY_API_KEY"),
        ("127.0.0.1:8123", "key", "http://HOST:PORT"),
        ("http://127.0.0.1:port", "key", "http://HOST:PORT"),
        (LOCAL, "two\nlines", "RUNTALLY_API_KEY"),
    ],
)
def test_invalid_settings_raise_with_a_hint(url, key, hint):
    with pytest.raises(runtally.NotConfigured, match=hint):
        runtally.Client(url, key)


def test_a_corrupt_connection_file_is_named_in_the_error(data_dir):
    write_connection(data_dir, LOCAL, "secret")
    (data_dir / "connection.json").write_bytes(b'{"url": "\xff')
    with pytest.raises(runtally.NotConfigured, match=r"connection\.json"):
        runtally.Client()


def test_retries_honor_retry_after(client, relay, sleeps):
    relay.faults += [problem(429, "rate_limited", **{"retry-after": 7}), DROP, HEALTHY]
    assert client.check_health().status == "ok"
    assert 7 <= sleeps[0] < 8
    assert sleeps[1] < 1


def test_retries_are_bounded_and_repeat_the_same_request(client, relay, sleeps):
    relay.faults += [(502, {}, b"<h1>Bad Gateway</h1>")] * 5
    with pytest.raises(runtally.Unavailable, match="502"):
        client.create_test_run("agent", [])
    assert len(relay.seen) == 4
    assert len({(seen.body, seen.headers["idempotency-key"]) for seen in relay.seen}) == 1


def test_a_rejection_raises_a_typed_error_and_is_not_retried(client, relay):
    relay.faults += [problem(402, "budget_exceeded"), problem(409, "from_the_future")]
    with pytest.raises(runtally.BudgetExceeded, match="Why"):
        client.check_health()
    with pytest.raises(runtally.RuntallyError) as raised:
        client.check_health()
    assert (raised.value.status, raised.value.code) == (409, "from_the_future")


def test_a_non_runtally_response_raises_unexpected_reply(client, relay):
    relay.faults.append((200, {}, b"<html>It works!</html>"))
    with pytest.raises(runtally.UnexpectedReply, match="Check the URL"):
        client.get_workspace()


def test_pagination_continues_past_empty_pages_and_keeps_filters(client, relay):
    relay.faults += [(200, {}, b'{"items": [], "next_cursor": "c"}'), (200, {}, b'{"items": []}')]
    runs = client.iter_runs(
        status=["queued", runtally.RunStatus.ERROR],
        metadata={"a": "1,2", "b": "&"},
        has_failures=False,
        started_after=datetime(2026, 1, 2, tzinfo=UTC),
    )
    assert list(runs) == []
    first = (
        "/v1/runs?limit=100&status=queued%2Cerror&metadata=a%3A1%2C2&metadata=b%3A%26"
        "&has_failures=false&started_after=2026-01-02T00%3A00%3A00%2B00%3A00"
    )
    assert [seen.path for seen in relay.seen] == [first, first + "&cursor=c"]


@pytest.mark.parametrize(("name", "segment"), [("..", "%2E%2E"), ("a/b?c#d", "a%2Fb%3Fc%23d")])
def test_a_name_is_encoded_as_one_path_segment(client, relay, name, segment):
    relay.faults.append((204, {}, b""))
    client.archive_agent(name)
    assert relay.seen[0].path == f"/v1/agents/{segment}"
