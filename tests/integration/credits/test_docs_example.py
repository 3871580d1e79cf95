"""Runs the worked example in docs/reference/credits.md."""

import json

from tests.support.api import ok
from tests.support.credits import balances, configure
from tests.support.paths import ROOT

PAGE = ROOT / "docs/reference/credits.md"


async def test_the_worked_example(api):
    lines = [line for line in PAGE.read_text().splitlines() if line.startswith("| `POST ")]
    steps = [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in lines]
    assert len(steps) == 9
    run = await api.running(budget=5_000)
    await configure(api, prepaid=True)

    stops = []
    for request, body, status, *figures in steps:
        path = request.removeprefix("POST ").replace("RUN", run["id"])
        reply = ok(await api.post(path, json=json.loads(body)), int(status))
        run = await api.reread(run)
        assert [run["credits"], *await balances(api)] == list(map(json.loads, figures)), body
        if "stop" in reply:
            stops.append(reply["stop"])
    assert stops == [False, False, True]
    assert [role["credits"] for role in run["usage_by_role"].values()] == [1_800, 3_400, 0]
    assert run["output"] == "the draft"
