"""The page at `/docs`."""

import html
import re

from runtally.http.openapi import openapi_document
from runtally.http.openapi.page import render_page
from runtally.http.routes import ROUTES

DOCUMENT = openapi_document(ROUTES)
PAGE = render_page(DOCUMENT)


def text_of(markup):
    return html.unescape(re.sub(r"<[^>]+>", "", markup))


def test_every_link_has_one_target():
    ids = re.findall(r' id="([^"]+)"', PAGE)
    assert len(ids) == len(set(ids))
    links = {link.removeprefix("#") for link in re.findall(r'<a href="([^"]+)"', PAGE)}
    assert links - set(ids) == {"openapi.json"}


def test_the_introduction_says_what_a_newcomer_would_get_wrong():
    introduction = text_of(PAGE.partition("<details")[0])
    for fact in "runtally workspace key", "$0.000001", "heartbeat_lost", "safe to retry":
        assert fact in introduction


def test_headers_are_listed_apart_from_other_parameters():
    route = PAGE.partition('<details id="unmark_test">')[2].partition("</details>")[0]
    listed = {
        heading: re.findall(r"<dt><b>(.+?)</b>", fields)
        for heading, fields in re.findall(r"<h3>([\w ]+)</h3>\s*<dl>(.+?)</dl>", route, re.DOTALL)
    }
    assert listed["Headers"] == ["Authorization", "Idempotency-Key"]
    assert listed["Path parameters"] == ["agent"]
    assert listed["Query parameters"] == ["suite", "name", "variant"]


def test_an_example_says_which_id_to_replace():
    route = PAGE.partition('<details id="compare_runs">')[2].partition("</details>")[0]
    assert "id from your own reply to Upload a JUnit file" in text_of(route)


def test_each_command_is_shown_exactly():
    shown = set(map(text_of, re.findall(r'<pre class="command".*?</pre>', PAGE, re.DOTALL)))
    for operations in DOCUMENT["paths"].values():
        for operation in operations.values():
            assert {sample["source"] for sample in operation["x-codeSamples"]} <= shown
