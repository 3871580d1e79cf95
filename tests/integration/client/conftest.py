import pytest

from runtally import Client


@pytest.fixture
def short_backoff(monkeypatch):
    monkeypatch.setattr("runtally.client.session.INITIAL_BACKOFF_S", 0.002)


@pytest.fixture
def fast_heartbeats(monkeypatch):
    monkeypatch.setattr("runtally.client.heartbeat_state.MAX_INTERVAL_S", 0.05)


@pytest.fixture
def no_heartbeats(monkeypatch):
    """The client learns of nothing by itself, as if its process were frozen between calls."""
    for method in ("start_heartbeats", "send_progress_soon"):
        monkeypatch.setattr(f"runtally.client.clients.BackgroundSender.{method}", lambda *_: None)


@pytest.fixture
def proxied(relay, client, short_backoff):
    """A client of `client`'s workspace, behind `relay`."""
    with Client(relay.url, flush_timeout_s=30) as proxied:
        yield proxied
