"""An HTTP client and an HTML parser for dashboard tests, and sample data for every page."""

import re
from html.parser import HTMLParser
from urllib.parse import quote, urlencode

import httpx

VOID_TAGS = {"input", "link", "meta"}


class Element:
    def __init__(self, tag, attributes):
        self.tag, self.attributes, self.children = tag, attributes, []

    def __getitem__(self, name):
        return self.attributes[name]

    def all(self, tag=None, **attributes):
        found = []
        for child in self.children:
            if isinstance(child, Element):
                if tag in (None, child.tag) and attributes.items() <= child.attributes.items():
                    found.append(child)
                found += child.all(tag, **attributes)
        return found

    def one(self, tag=None, **attributes):
        (found,) = self.all(tag, **attributes)
        return found

    def raw_text(self, exact):
        if exact and self.attributes.get("class") == "money":
            return self["title"]
        inner = "".join(it if isinstance(it, str) else it.raw_text(exact) for it in self.children)
        return f" {inner} " if self.tag in ("td", "th", "p", "li", "dt", "h2") else inner

    @property
    def text(self):
        return " ".join(self.raw_text(exact=False).split())

    @property
    def exact_text(self):
        """With each amount as it is shown on hover."""
        return " ".join(self.raw_text(exact=True).split())

    def hidden_fields(self):
        return {field["name"]: field["value"] for field in self.all("input", type="hidden")}


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("document", {})]

    def handle_starttag(self, tag, attributes):
        element = Element(tag, dict(attributes))
        self.open[-1].children.append(element)
        if tag not in VOID_TAGS:
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, data):
        self.open[-1].children.append(data)


def parse_page(response, status=200):
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "text/html; charset=utf-8"
    parser = _Parser()
    parser.feed(response.text)
    (document,) = parser.open
    ids = [element["id"] for element in document.all() if "id" in element.attributes]
    assert len(ids) == len(set(ids)), "live updates pair elements by id"
    return document


def run_ids(element):
    """Returns the ids of the runs in a list or table, in order."""
    ids = (each.attributes.get("id", "") for each in element.all())
    return [found[0] for id_ in ids if (found := re.search(r"[0-9a-f-]{36}$", id_))]


class DashboardClient(httpx.AsyncClient):
    """Calls the same app as `api`, but with cookies instead of an Authorization header."""

    def __init__(self, api, base_url="http://runtally.test"):
        super().__init__(transport=api._transport, base_url=base_url)

    async def sign_in(self, api_key, **fields):
        return await self.post("/dashboard/sign-in", data={"key": api_key, **fields})

    async def open(self, path="", status=200, /, **params):
        return parse_page(await self.get(f"/dashboard{path}", params=params or None), status)

    async def follow(self, link):
        return parse_page(await self.get(link["href"]))

    async def submit(self, form, **fields):
        return await self.post(form["action"], data=form.hidden_fields() | fields)


async def signed_in(api):
    dashboard = DashboardClient(api)
    assert (await dashboard.sign_in(api.api_key)).status_code == 303
    return dashboard


def requests_with_text(text, sink_url):
    """Returns API requests that put `text` in every field that a page shows."""
    word = text.replace("/", "")[:200]
    asking, failed, working = (f"0000000{n}-0000-4000-8000-000000000000" for n in (1, 2, 3))
    common = {"agent": word, "name": word, "metadata": {word: text}}
    run = common | {"status": "running", "worker": word, "session_id": word, "input": text}
    run["customer"] = word
    tool = {"id": word, "name": word, "started_at": "2020-01-01T00:00:00Z"}
    ending = {
        "status": "error",
        "stop_reason": text,
        "output": {text: text},
        "error": {"class": word, "message": text, "next_step": text},
        "history_error": text,
        "save_failure": {"code": word, "content_refusals": [{"path": text, "cause": text}]},
    }
    usage = {"id": "u", "role": "advisor", "credits": 10**12, "tokens": 10**9, "model": word}
    step = {"id": word, "name": word, "status": "error", "error": text, "input": {text: text}}
    step |= dict.fromkeys(("started_at", "ended_at"), tool["started_at"])
    build = common | {"commit": word, "variant": word}
    test = {
        "suite": text,
        "name": text,
        "message": text,
        "output": text,
        "metrics": {word[:100]: 1},
    }
    scenario = {"scenario_id": word, "user_message": text, "agent_response": text, "notes": text}
    agent, rule = f"/v1/agents/{quote(word)}", {"agent": word, "run_name": word, "customer": word}
    requests = [
        ("/v1/runs", run | {"id": asking}),
        (f"/v1/runs/{asking}/pause", {"id": word, "question": text, "timeout_s": 600}),
        ("/v1/runs", run | {"id": failed, "parent_run_id": asking}),
        (f"/v1/runs/{failed}/usage", usage),
        (f"/v1/runs/{failed}/steps", {"steps": [step]}),
        (f"/v1/runs/{failed}/pause", {"id": word, "question": text}),
        (f"/v1/runs/{failed}/answer", {"id": word, "answer": text, "answered_by": word}),
        (f"/v1/runs/{failed}/resume", {"id": word, "worker": word}),
        (f"/v1/runs/{failed}/heartbeat", {"tool_progress": {"active_tools": [tool | {"id": "t"}]}}),
        (f"/v1/runs/{failed}/cancel", {"reason": text}),
        (f"/v1/runs/{failed}/finish", ending),
        (f"/v1/runs/{failed}/refund", {"id": "r", "reason": text, "credits": 1}),
        ("/v1/runs", run | {"id": working, "budget": 10**12}),
        (f"/v1/runs/{working}/usage", usage),
        (f"/v1/runs/{working}/heartbeat", {"tool_progress": {"active_tools": [tool]}}),
        ("/v1/test-runs", {"agent": word, "results": [{"name": "other", "status": "passed"}]}),
        ("/v1/test-runs", build | {"results": [test | {"status": "passed", "flaky": True}]}),
        (
            "/v1/test-runs",
            build
            | {"branch": word, "pull_request": word, "key": word}
            | {"results": [test | {"status": "failed"}, scenario | {"passed": False}]},
        ),
        (
            f"{agent}/test-marks",
            {"suite": text, "name": text, "mark": "quarantined", "reason": text},
        ),
        ("/v1/keys", {"name": word, "scope": "read", "customer": word}),
        ("/v1/webhooks", {"url": sink_url, "agent": word, "types": ["run.voided"]}),
    ]
    return [
        *(("POST", *request) for request in requests),
        ("PATCH", f"/v1/runs/{failed}", {"annotations": {word.replace(":", ""): text}}),
        ("PUT", f"/v1/alert-rules/{quote(word)}", rule | {"kind": "waiting", "window_s": 600}),
        ("PUT", f"{agent}/blueprint", {"tools": [{"name": word, "side_effects": "write"}]}),
    ]


def page_paths(replies):
    """Returns the path of every kind of page, given the replies to `requests_with_text`."""
    runs = dict.fromkeys(
        f"/runs/{reply['id']}" for reply in replies if "agent_name" in reply and "kind" in reply
    )
    word, agent = replies[0]["name"], f"/agents/{replies[0]['agent_id']}"
    mark = next(reply for reply in replies if "mark" in reply)
    webhook = next(reply for reply in replies if "secret" in reply)
    return [
        *("", "?attention=stuck", *runs, "/agents", agent, f"{agent}?{urlencode({'name': word})}"),
        *(f"{agent}/tests?sort={sort}" for sort in ("flaky", "marked")),
        f"{agent}/test?{urlencode({'test': mark['name'], 'name': word})}",
        *("/spend", "/spend?by=model", "/spend?by=customer", f"/spend?{urlencode({'key': word})}"),
        *("/customers", f"/customers/{quote(word)}"),
        *("/settings", f"/settings/webhooks/{webhook['id']}"),
    ]
