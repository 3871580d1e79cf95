"""The alert rules, the docs and the metrics agree."""

import re
import shutil
import subprocess

import httpx
import pytest

from runtally.server.app import build_app
from runtally.server.metrics import Exporter
from tests.support.paths import ROOT

RULES = (ROOT / "deploy/alerts.yml").read_text()


@pytest.fixture
async def exposition(service):
    app = build_app(Exporter("token"))
    app.state.service = service
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://x") as client:
        await client.get("/healthz")
        return (await client.get("/metrics", headers={"Authorization": "Bearer token"})).text


def test_alerts_use_served_metrics_and_both_are_documented(exposition):
    served = set(re.findall(r"^runtally_\w+", exposition, re.MULTILINE))
    assert set() < set(re.findall(r"runtally_\w+", RULES)) <= served
    docs = (ROOT / "docs/how-to/operations.md").read_text()
    names = re.findall(r"# TYPE (\w+)", exposition) + re.findall(r"alert: (\w+)", RULES)
    assert [name for name in names if f"`{name}`" not in docs] == []


@pytest.mark.skipif(not shutil.which("promtool"), reason="promtool is not installed")
def test_promtool_accepts_the_rules_and_the_metrics(exposition):
    subprocess.run(["promtool", "test", "rules", ROOT / "deploy/alerts.test.yml"], check=True)
    subprocess.run(["promtool", "check", "metrics"], input=exposition, text=True, check=True)
