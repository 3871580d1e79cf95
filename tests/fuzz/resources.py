"""Creates a real run, agent or other resource for each path parameter, to avoid 404s."""

from uuid import uuid4

from tests.support.api import ok
from tests.support.uploads import rows

AGENT, HOLD, RULE = "bot", "held", "rule"
MARKED_TEST = " "  # an edge value, so that a request can remove its mark by name
BLUEPRINT = {"tools": [{"name": "search", "description": "Finds a page."}]}


class Resources:
    def __init__(self, client, sink_url):
        self._client = client
        self.sink_url = sink_url
        self._own_key = ok(client.get("/v1/keys"))["items"][0]["id"]
        ok(client.put(f"/v1/agents/{AGENT}/blueprint", json=BLUEPRINT))
        runs = [self.queued(), self.with_hold(), self.paused(), self.answered(), self.ended()]
        runs += [self.test_run(), self.test_run(), self.test_run(complete=False)]
        self.existing = {"run": runs, "agent": [AGENT], "hold": [HOLD], "key": [self.key()]}
        self.existing |= {"mark": [self.mark()], "customer": [self.customer()]}
        self.existing |= {"webhook": [self.webhook()], "name": [self.alert_rule()]}

    def suitable(self, operation, parameter, body):
        """Returns the id of a resource in the state that the operation and body need, or None."""
        if parameter != "run":
            creators = {"key": self.key, "mark": self.mark, "customer": self.customer}
            creators |= {"webhook": self.webhook, "name": self.alert_rule}
            return creators[parameter]() if parameter in creators else None
        fields = body if isinstance(body, dict) else {}
        worker, question = (_identifier(fields.get(name)) for name in ("worker", "id"))
        match operation:
            case "start_run":
                return self.queued()
            case "send_heartbeat" | "pause_run" | "finish_run" | "cancel_run" | "place_hold":
                return self.running(worker)
            case "release_run":
                return self.running(worker)
            case "update_run":
                return self._create("/v1/runs", agent=AGENT, budget=10)
            case "list_steps" | "erase_run":
                return self.answered()
            case "report_usage" | "release_hold":
                return self.with_hold()
            case "answer_run":
                return self.paused(question)
            case "resume_run":
                return self.answered(question)
            case "refund_run":
                return self.ended()
            case "void_run":
                return self.test_run()
            case "grade_results":
                return self.ungraded(fields.get("grades"))
            case "append_results":
                return self.test_run(complete=False)
            case "compare_runs" | "list_results":
                return self.existing["run"][-2]
        return None

    def is_own_key(self, text):
        return str(text).lower().replace("-", "") == self._own_key.replace("-", "")

    def key(self):
        return self._create("/v1/keys", name="spare", scope="read")

    def mark(self):
        body = {"name": MARKED_TEST, "mark": "quarantined", "reason": str(uuid4())}
        return self._create(f"/v1/agents/{AGENT}/test-marks", **body)

    def customer(self):
        customer = str(uuid4())
        self._create("/v1/runs", agent=AGENT, customer=customer)
        return customer

    def webhook(self):
        """Deletes the others, so that the workspace stays below its limit."""
        for each in ok(self._client.get("/v1/webhooks?limit=100"))["items"]:
            ok(self._client.delete(f"/v1/webhooks/{each['id']}"), 204)
        return self._create("/v1/webhooks", url=self.sink_url, types=["run.paused"])

    def alert_rule(self):
        """It may be missing, if generated rules have filled the workspace."""
        self._client.put(f"/v1/alert-rules/{RULE}", json={"kind": "waiting", "window_s": 10})
        return RULE

    def queued(self):
        return self._create("/v1/runs", agent=AGENT)

    def running(self, worker="a"):
        return self._create("/v1/runs", agent=AGENT, status="running", worker=worker)

    def with_hold(self):
        return self._command(self.running(), "holds", id=HOLD, role="executor", credits=10)

    def paused(self, question="a"):
        return self._command(self.running(), "pause", id=question, question="Go on?")

    def answered(self, question="a"):
        return self._command(self.paused(question), "answer", id=question, answer="Yes")

    def ended(self):
        run = self._command(self.running(), "usage", id="call", role="executor", credits=1_000)
        return self._command(run, "finish", status="completed")

    def test_run(self, **options):
        results = [*rows("ppfes"), {"name": AGENT, "status": "passed"}]  # what queries ask for
        return self._create("/v1/test-runs", agent=AGENT, branch="main", results=results, **options)

    def ungraded(self, grades):
        """A run with a pending result for each of the grades."""
        named = (
            [each for each in grades if isinstance(each, dict)] if isinstance(grades, list) else []
        )
        results = [{"scenario_id": _identifier(each.get("name"))} for each in named]
        return self._create("/v1/test-runs", agent=AGENT, results=results)

    def _create(self, path, **body):
        return ok(self._client.post(path, json=body), 201)["id"]

    def _command(self, run, command, **body):
        reply = self._client.post(f"/v1/runs/{run}/{command}", json=body)
        assert reply.is_success, reply.text
        return run


def _identifier(value):
    return (
        value if isinstance(value, str) and 0 < len(value) <= 200 and value.isprintable() else "a"
    )
