import threading

import httpx

from runtally.cli import progress
from runtally.client.progress_stream import ProgressStream
from runtally.contract import limits


def test_a_progress_stream_can_be_sent_twice():
    content, seen = bytes(range(256)) * 2_500, []
    request = httpx.Request("POST", "http://localhost", content=content)
    request.stream = ProgressStream(content, lambda sent, total: seen.append(sent / total))
    assert [b"".join(request.stream) for _ in range(2)] == [content, content]
    assert seen == [0.4096, 0.8192, 1] * 2


def test_a_long_upload_prints_its_progress(monkeypatch):
    shown = threading.Event()
    monkeypatch.setattr(progress, "FIRST_INTERVAL_S", 0.001)
    monkeypatch.setattr(progress, "warn", lambda line: "25% of 4.0 MiB" in line and shown.set())
    with progress.upload_progress() as note:
        note(limits.MIB, 4 * limits.MIB)
        assert shown.wait(30)
