"""An example request, and its rendering as a curl command."""

import json
import shlex
from typing import Any
from urllib.parse import quote, urlencode

from runtally.http.context import EVENT_STREAM, JSON
from runtally.http.routing import PATH_PARAMETER, Route

_WIDTH = 64


class Example:
    """A request to one route. `path` has the values of the path's parameters, in order.

    `body` is JSON, or else the text of `file`. `creates` is the id that later examples use in place
    of the one that the service gives in its reply.
    """

    def __init__(
        self,
        operation_id: str,
        title: str,
        *path: str,
        query: dict[str, Any] | None = None,
        headers: dict[str, str] | None = None,
        body: Any = None,
        file: str | None = None,
        creates: str | None = None,
    ) -> None:
        self.operation_id, self.title, self.path = operation_id, title, path
        self.query, self.headers = query or {}, headers or {}
        self.body, self.file, self.creates = body, file, creates

    @property
    def media_type(self) -> str:
        return "application/octet-stream" if self.file else JSON

    def path_parameters(self, route: Route) -> dict[str, str]:
        return dict(zip(PATH_PARAMETER.findall(route.path), self.path, strict=True))

    def curl(self, route: Route) -> str:
        values = self.path_parameters(route)
        url = PATH_PARAMETER.sub(lambda match: quote(values[match[1]], safe=""), route.path)
        if self.query:
            pairs = {name: _in_query(value) for name, value in self.query.items()}
            url += "?" + urlencode(pairs, safe=",:")
        method = "" if route.method == "GET" else f"-X {route.method} "
        unbuffered = "-N " if EVENT_STREAM in route.writes else ""
        lines = [f'curl -sS {unbuffered}{method}"$RUNTALLY_URL{url}"']
        if route.scope:
            lines.append('-H "Authorization: Bearer $RUNTALLY_API_KEY"')
        lines += [f'-H "{name}: {value}"' for name, value in self.headers.items()]
        if self.body is not None:
            lines.append(f'-H "Content-Type: {self.media_type}"')
            data = shlex.quote(formatted_json(self.body, "  "))
            lines.append(f"--data-binary @{self.file}" if self.file else f"-d {data}")
        return " \\\n  ".join(lines)


def formatted_json(value: Any, indent: str = "", label: str = "") -> str:
    """Indents JSON, but keeps a list or an object on one line if it fits."""
    line = label + json.dumps(value, ensure_ascii=False)
    if len(indent + line) <= _WIDTH or not isinstance(value, dict | list):
        return line
    inner = indent + "  "
    if isinstance(value, dict):
        start, end = "{", "}"
        items = [formatted_json(item, inner, f"{json.dumps(key)}: ") for key, item in value.items()]
    else:
        start, end = "[", "]"
        items = [formatted_json(item, inner) for item in value]
    return f"{label}{start}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{end}"


def _in_query(value: Any) -> str:
    if isinstance(value, list):
        return ",".join(value)
    return value if isinstance(value, str) else json.dumps(value)
