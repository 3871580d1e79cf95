"""Every route has an example, which agrees with the OpenAPI document."""

import jsonschema_rs

from runtally.http.context import EVENT_STREAM
from runtally.http.examples import EXAMPLES, recorded_replies
from runtally.http.openapi import openapi_document
from runtally.http.routes import ROUTES

DOCUMENT = openapi_document(ROUTES)


def holders_of_examples(operation):
    yield from operation["parameters"]
    for part in operation.get("requestBody", {}), *operation["responses"].values():
        for media_type, content in part.get("content", {}).items():
            if media_type != EVENT_STREAM:  # whose schema is of one event's data
                yield content


def test_every_route_has_an_example():
    assert {each.operation_id for each in EXAMPLES} == {each.operation_id for each in ROUTES}


def test_each_example_has_its_own_title_and_reply():
    assert [example.title for example in EXAMPLES] == list(recorded_replies())


def test_the_document_has_every_part_of_each_example_and_its_schemas_allow_them():
    parts = 0
    for operations in DOCUMENT["paths"].values():
        for operation in operations.values():
            for holder in holders_of_examples(operation):
                schema = holder["schema"] | {"components": DOCUMENT["components"]}
                for example in holder.get("examples", {}).values():
                    jsonschema_rs.validate(schema, example["value"], validate_formats=True)
                    parts += 1
    sent = sum(
        len(each.path) + len(each.query) + len(each.headers) + (each.body is not None)
        for each in EXAMPLES
    )
    media_types = [reply.media_type for reply in recorded_replies().values()]
    assert parts == sent + sum(each not in (None, EVENT_STREAM) for each in media_types)
