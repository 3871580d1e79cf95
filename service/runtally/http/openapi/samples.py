"""Adds a route's examples to its operation in the OpenAPI document."""

import re
from typing import Any

from runtally.contract.codec.json_schema import Schema
from runtally.http.examples import EXAMPLES, recorded_replies
from runtally.http.examples.example import Example
from runtally.http.routing import Route


def add_examples(route: Route, operation: Schema) -> None:
    """The parts of one example share a name. `x-codeSamples` has each as a curl command."""
    examples = [each for each in EXAMPLES if each.operation_id == route.operation_id]
    operation["x-codeSamples"] = [
        {"lang": "Shell", "label": each.title, "source": each.curl(route)} for each in examples
    ]
    for example in examples:
        given = {
            "path": example.path_parameters(route),
            "query": example.query,
            "header": example.headers,
        }
        for parameter in operation["parameters"]:
            if (value := given[parameter["in"]].get(parameter["name"])) is not None:
                _add(parameter, example, value)
        if example.body is not None:
            _add(operation["requestBody"]["content"][example.media_type], example, example.body)
        reply = recorded_replies()[example.title]
        if reply.media_type:
            status = "default" if reply.status >= 400 else str(reply.status)
            _add(operation["responses"][status]["content"][reply.media_type], example, reply.body)


def _add(holder: Schema, example: Example, value: Any) -> None:
    name = re.sub(r"\W+", "_", example.title.lower())
    holder.setdefault("examples", {})[name] = {"summary": example.title, "value": value}
