"""How an audit is shown, as text and on the dashboard."""

import pytest

from tests.support.api import ok
from tests.support.blueprints import TEXT, lookups, with_tools
from tests.support.dashboard import signed_in
from tests.support.mcp import over_http

CAVEAT = "Version 1 was audited by version 1 of the checks"
AUTHOR = {"name": "by\x1b<b>author", "parameters": [TEXT | {"name": "author"}]}
REPEATED = with_tools(*lookups(3, parameters=[TEXT]), AUTHOR)


@pytest.fixture
async def dashboard(api):
    return await signed_in(api)


async def upload(api, blueprint):
    return ok(await api.put("/v1/agents/a/blueprint", json=blueprint))


async def text_of(api):
    async with over_http(api) as tools:
        return await tools.text("get_audit", agent_name="a")


async def test_repeated_findings_are_shown_once_and_listed_singly_in_json(api, dashboard):
    findings = (await upload(api, REPEATED))["findings"]
    assert [finding["tool"] for finding in findings] == [t["name"] for t in REPEATED["tools"]]
    by_query, by_author, advice = (
        findings[0]["message"],
        findings[3]["message"],
        findings[0]["recommendation"],
    )
    assert (
        "-- HIGH (4) --\n  Security\n"
        f"    {by_query} [get_thing_0, get_thing_1, get_thing_2]\n"
        f"    {by_author} [by\\x1b<b>author]\n"
        f"    -> {advice}\n\n"
    ) in await text_of(api)
    assert (
        f"get_thing_0 get_thing_1 get_thing_2 {by_query} by\\x1b<b>author {by_author} {advice}"
    ) in (await dashboard.open("/agents/a")).one(id="audit").text


async def test_a_long_group_counts_what_it_leaves_out(api):
    await upload(api, with_tools(*lookups(1)))
    tools = [
        {"name": f"get_{n}", "parameters": [TEXT | {"name": f"p{n}"}], "return_type": None}
        for n in range(25)
    ]
    await upload(api, with_tools(*tools))
    text = await text_of(api)
    assert "in p19 [get_19]\n    and 5 more\n" in text
    assert "get_19 and 5 more]\n    Tool has no return type\n" in text
    assert "  New: input_validation [get_0, get_1, " in text


async def test_a_comparison_says_when_the_checks_have_changed(api, dashboard, sql):
    async def shown():
        return await text_of(api), (await dashboard.open("/agents/a")).one(id="audit").text

    await upload(api, with_tools(*lookups(1)))
    version = (await upload(api, REPEATED))["checks_version"]
    text, page = await shown()
    assert f"Checks version: {version}" in text and f"checks version {version}" in page
    assert "was audited by" not in text + page
    await sql.execute("UPDATE blueprints SET checks_version = 1 WHERE version = 1")
    text, page = await shown()
    assert CAVEAT in text and CAVEAT in page
