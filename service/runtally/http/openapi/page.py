"""Renders the OpenAPI document as one HTML page, which loads nothing else."""

import re
from collections import defaultdict
from typing import Any

from jinja2 import Environment, PackageLoader
from markupsafe import Markup, escape

from runtally.contract.codec.json_schema import Schema
from runtally.http.examples import EXAMPLES, recorded_replies
from runtally.http.examples.example import formatted_json

# The Markdown that descriptions may use.
_INLINE_MARKUP = {
    r"`(.+?)`": r"<code>\1</code>",
    r"\*\*(.+?)\*\*": r"<strong>\1</strong>",
    r"\[([^\[\]]+)\]\((#\w+)\)": r'<a href="\2">\1</a>',
}
# A larger maximum only keeps a value within its column.
_LARGEST_SHOWN = 10**12


def render_page(document: Schema) -> str:
    by_tag = defaultdict(list)
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            by_tag[operation["tags"][0].rstrip(".")].append((method.upper(), path, operation))
    lead, *topics = document["info"]["description"].split("\n## ")
    templates = Environment(
        loader=PackageLoader("runtally.http"), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters |= {"prose": _prose, "listing": _listing, "bounds": _bounds}
    return templates.get_template("docs.html").render(
        info=document["info"],
        lead=lead,
        topics=[topic.split("\n\n", 1) for topic in topics],
        by_tag=by_tag,
        schemas=document["components"]["schemas"],
        examples={example.title: example for example in EXAMPLES},
        creators={example.creates: example for example in EXAMPLES if example.creates},
        replies=recorded_replies(),
    )


def _prose(text: str) -> Markup:
    html = str(escape(" ".join(text.split())))
    for pattern, replacement in _INLINE_MARKUP.items():
        html = re.sub(pattern, replacement, html)
    return Markup(html)


def _listing(value: Any) -> Markup:
    """Escapes a URL's slashes too, so that any `//` in the page means a link to another host."""
    text = value.strip() if isinstance(value, str) else formatted_json(value)
    return escape(text).replace("//", Markup("/&#47;"))


def _bounds(schema: Schema) -> str:
    if (most := schema.get("maximum", _LARGEST_SHOWN)) < _LARGEST_SHOWN:
        least = f"{schema['minimum']:,} to" if "minimum" in schema else "up to"
        return f" ({least} {most:,})"
    if most := schema.get("maxLength"):
        return f" (up to {most:,} characters)"
    if most := schema.get("maxItems") or schema.get("maxProperties"):
        return f" (up to {most:,})"
    return ""
