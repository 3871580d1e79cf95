from tests.support.api import ok
from tests.support.mcp import over_http


async def test_delete_agent_archives_until_the_next_write(api):
    run = await api.create("Helper")
    await api.create("other")
    audit = ok(await api.put("/v1/agents/helper/blueprint", json={"tools": ["search"]}))

    async def listed():
        return [agent["name"] for agent in await tools.paginate("list_agents")]

    async with over_http(api) as tools:
        (tool,) = [t for t in (await tools.client.list_tools()).tools if t.name == "delete_agent"]
        assert tool.annotations.idempotent_hint and not tool.annotations.read_only_hint
        assert "Did you mean 'Helper'" in await tools.error("delete_agent", agent_name="helpr")
        assert await listed() == ["Helper", "other"]

        reply = await tools.data("delete_agent", agent_name="helper")
        assert reply == {"id": run["agent_id"], "agent_name": "Helper"}
        archived = await api.read("/v1/agents/helper")
        assert archived["archived_at"] and await listed() == ["other"]

        repeated = await tools.text("invarium_delete_agent", agent_name=run["agent_id"])
        assert repeated.startswith("Archived agent 'Helper'.")
        assert await api.read("/v1/agents/helper") == archived
        assert (await tools.data("get_run_result", run_id=run["id"]))["id"] == run["id"]
        assert await tools.data("get_audit", agent_name="helper") == audit

        await api.create("helper")
        assert await listed() == ["Helper", "other"]
