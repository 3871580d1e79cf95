"""Generated requests, valid and not: none gets a 5xx, or a reply outside the OpenAPI document."""

import jsonschema
import pytest

from runtally.http.routes import ROUTES
from tests.fuzz.run import STREAM, fuzz
from tests.support.api import rejected
from tests.support.streams import stream_events


def test_every_route_conforms_to_the_openapi_document(cluster, sink_url, tmp_path):
    process, counts = fuzz(cluster, sink_url, tmp_path, 1, "--phases=fuzzing", "--max-examples=4")
    assert process.returncode == 0, process.stdout
    operations = {route.operation_id for route in ROUTES} - {STREAM}
    assert {operation for operation, _ in counts} == operations
    # Which operations succeed depends on the generated input. Few would without real ids.
    succeeded = {operation for operation, status in counts if status < 300}
    assert len(succeeded) >= 0.8 * len(operations), operations - succeeded


async def test_the_stream_conforms_to_the_openapi_document(shared_api):
    document = await shared_api.read("/openapi.json")
    content = document["paths"]["/v1/events/stream"]["get"]["responses"]["200"]["content"]
    schema = content["text/event-stream"]["schema"] | {"components": document["components"]}
    run = await shared_api.create()
    async with shared_api.stream("GET", f"/v1/events/stream?run_id={run['id']}") as response:
        jsonschema.validate(await anext(stream_events(response)), schema)


@pytest.mark.parametrize(
    "query", ["after=-1", f"after={2**63}", "after=%00", "after=1&after=2", "run_id=%ff", "x=1"]
)
async def test_the_stream_rejects_an_invalid_query_before_it_begins(shared_api, query):
    rejected(await shared_api.get(f"/v1/events/stream?{query}"), 400, "invalid_request")
