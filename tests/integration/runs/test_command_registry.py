"""A run command is registered once, and its route and batch operation are derived from that."""

from runtally.contract.commands import Operation
from runtally.features.runs.batch_parsing import BATCHABLE_COMMANDS
from runtally.features.runs.commands import REGISTERED_COMMANDS
from runtally.http.routes import ROUTES


def test_the_contract_lists_every_batch_operation():
    """The client and the OpenAPI document read `Operation`, and cannot import the registry."""
    assert list(BATCHABLE_COMMANDS) == [operation.value for operation in Operation]


def test_no_command_has_a_handwritten_route():
    posts = {route.path for route in ROUTES if route.method == "POST" and "{run}" in route.path}
    derived = {
        f"/v1/runs/{{run}}/{it.path}" for it in REGISTERED_COMMANDS.values() if it.operation_id
    }
    # Uploads and grades are prepared outside the lock, and an erasure goes on after its reply.
    assert posts - derived == {f"/v1/runs/{{run}}/{it}" for it in ("results", "grades", "erase")}


async def test_a_batch_rejects_commands_that_are_not_batchable(api):
    run = await api.do(await api.running(), "finish", status="completed")
    (result,) = await api.batch(("refund", run["id"], {"id": "r", "reason": "x"}))
    assert result["status"] == 400
    assert "Use one of: create, start, heartbeat" in result["problem"]["detail"]
