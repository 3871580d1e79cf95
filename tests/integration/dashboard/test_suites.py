"""Which build stands for a suite, and what finding it costs."""

import pytest

from runtally.dashboard.controllers import agents
from runtally.features.gate import suites
from runtally.features.results import listing
from tests.support.builds import result, upload

FILL = """
INSERT INTO runs SELECT (jsonb_populate_record(seed, jsonb_build_object(
    'id', md5(n::text)::uuid, 'started_at', seed.started_at - n * interval '1 s'
))).* FROM runs AS seed, generate_series(1, 6000) AS n WHERE seed.id = $1
"""


async def listed(dashboard):
    """Returns the same suites from the agent's page and from the list, without their times."""
    pages = [await dashboard.open(path) for path in ("/agents/bot", "/agents")]
    own, in_list = (
        [
            " ".join(part.text for part in row.children[1::2][:3])
            for row in page.all("li", **{"class": "suite"})
        ]
        for page in pages
    )
    assert own[:4] == in_list
    return own


async def test_a_suite_that_stays_broken_is_not_shown_as_passing(api, dashboard):
    await upload(api, result("a"), name="clean")
    for code in "pff":
        await upload(api, result("a", code), name="broken")
    await upload(api, result("a"), name="crashed")
    await upload(api, name="crashed", results=[], exit_code=2)
    assert await listed(dashboard) == [
        "crashed Inconclusive \u2013none",
        "broken No worse, 1 failing 85.7%",
        "clean Pass 100%",
    ]


async def test_a_rerun_of_an_old_build_or_a_void_run_is_not_the_latest(api, dashboard):
    await upload(api, result("a"), key="old")
    await upload(api, result("a", "f"), key="new")
    await upload(api, result("a"), key="old", attempt=2)
    await api.do(await upload(api, result("a")), "void", reason="r")
    await upload(api, result("a"), branch=None)
    assert await listed(dashboard) == ["unnamed Fail 85.7%"]
    await upload(api, result("a"), key="new", attempt=2)
    assert await listed(dashboard) == ["unnamed Pass 100%"]


@pytest.mark.parametrize(
    ("code", "ending", "state"),
    [
        ("f", "finish", "Fail incomplete"),
        ("p", "finish", "Inconclusive incomplete"),
        ("p", "cancel", "Inconclusive incomplete"),
        ("f", None, "Fail incomplete"),
        ("p", None, "Pass 100%"),
    ],
)
async def test_an_older_pass_does_not_hide_an_incomplete_build(api, dashboard, code, ending, state):
    await upload(api, result("a"))
    run = await upload(api, result("a", code), key="k", shard=1, shards=2)
    if ending:
        await api.do(run, ending, **({"status": "completed"} if ending == "finish" else {}))
    assert await listed(dashboard) == [f"unnamed {state}"]
    page = await dashboard.open("/agents/bot")
    assert bool(page.all(id="incomplete")) == ("incomplete" in state)
    assert "last 1 build." in page.one(id="pass-rate").text
    assert len(page.one(id="suites").all("rect", **{"class": "passed"})) == 1

    await upload(api, result("a"))
    assert await listed(dashboard) == ["unnamed Pass 100%"]


async def test_incomplete_builds_count_only_on_the_base_branch(api, dashboard):
    await upload(api, result("a"), name="unit")
    for options in ({"branch": "topic"}, {"pull_request": 1}, {}):
        run = await upload(api, result("a", "f"), name="unit", complete=False, **options)
    await api.do(run, "void", reason="r")
    never = await upload(api, name="never completed", branch="trunk", results=[], complete=False)
    await api.do(never, "cancel")
    assert await listed(dashboard) == ["never completed Inconclusive incomplete", "unit Pass 100%"]


@pytest.mark.parametrize("other", ["topic", None])
@pytest.mark.parametrize("trunk", [{"branch": "master"}, {"branch": "dev", "base_branch": "dev"}])
async def test_an_upload_from_elsewhere_does_not_hide_a_broken_trunk(api, dashboard, trunk, other):
    await upload(api, result("a", "f"), **trunk)
    await upload(api, result("a"), branch=other)
    assert await listed(dashboard) == ["unnamed Fail 85.7%"]


async def test_a_passing_variant_does_not_hide_a_failing_one(api, dashboard):
    await upload(api, result("a", "f"), variant="linux")
    await upload(api, result("a"), variant="mac")
    assert await listed(dashboard) == ["unnamed Fail 85.7%"]
    await upload(api, result("a"), variant="linux")
    assert await listed(dashboard) == ["unnamed Pass 100%"]


async def test_the_base_branch_need_not_be_main(api, dashboard):
    await upload(api, result("a", "f"), name="unit", branch="master", base_branch="master")
    await upload(api, result("a"), name="unit", branch="topic", base_branch="master")
    await upload(api, result("a"), name="new", branch="topic", base_branch="master")
    await upload(api, result("a"), name="proposed", branch="master", pull_request=1)
    assert await listed(dashboard) == [
        "unit Fail 85.7%",
        "new No build on master",
        "proposed No build on master",
    ]


async def test_a_suite_that_was_not_judged_in_time_claims_no_verdict(api, dashboard, monkeypatch):
    monkeypatch.setattr(suites, "JUDGING_BUDGET_S", -1)
    await upload(api, result("a"), name="clean")
    await upload(api, result("a", "f"), name="broken")
    assert await listed(dashboard) == ["broken 1 failing 85.7%", "clean Open for the verdict 100%"]


async def test_suites_past_the_limit_are_on_the_next_page(api, dashboard, monkeypatch):
    monkeypatch.setattr(agents, "SUITES_PER_PAGE", 2)
    for name in "abc":
        await upload(api, name=name, pull_request=1 if name == "b" else None)
    first = await dashboard.open("/agents/bot")
    last = await dashboard.follow(first.one(id="suites").one(rel="next"))
    names = [
        [it.text for it in page.one(id="suites").all("a", **{"class": "strong"})]
        for page in (first, last)
    ]
    assert names == [["a", "b"], ["c"]]
    assert "The worst 2 of the first 2 suites" in (await dashboard.open("/agents")).text


async def test_listing_suites_costs_no_more_after_many_builds(api, dashboard, sql, buffers):
    await upload(api, result("a", "f"), name="nightly")
    busy = await upload(api, result("a"), name="unit")
    await dashboard.open("/agents")
    await sql.execute(FILL, busy["id"])
    buffers.clear()
    assert "nightly Fail" in (await dashboard.open("/agents")).text
    costs = [cost for cost, text in buffers if "suites (suite)" in text or "suite_branch" in text]
    assert len(costs) == 2 and max(costs) < 150


async def test_a_search_that_reads_only_part_of_a_run_shows_no_counts(api, dashboard, monkeypatch):
    monkeypatch.setattr(listing, "CHUNKS_PER_PAGE", 1)
    await upload(api, result("a"), key="k", shard=1, shards=2)
    body = {"agent": "bot", "key": "k", "shard": 2, "shards": 2, "results": [result("needle")]}
    run = (await api.post("/v1/test-runs", json=body)).json()
    first = await dashboard.open(f"/runs/{run['id']}", name="needle")
    assert "No match so far" in first.text and not first.one(id="results").all(**{"class": "count"})
    assert (
        "needle" in (await dashboard.follow(first.one(rel="next"))).one(id="results").one("li").text
    )
