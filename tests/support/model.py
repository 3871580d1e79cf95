"""A minimal reference model of the run lifecycle and credits, for model-based tests.

It shares no code with the service, and keeps no totals: each is summed when it is needed.
Each command's method returns the HTTP status that the service must reply with.
"""

from dataclasses import dataclass, field

ENDED = ("completed", "error", "cancelled")
AUTO_REFUNDED = ("heartbeat_lost", "upstream_error", "platform_error")


@dataclass
class ModelRun:
    id: str
    body: dict
    parent: "ModelRun | None"
    session: str
    status: str
    worker: str | None
    started_by: str | None = None
    cause: str | None = None
    stop_cause: str | None = None
    cancelled: bool = False
    question: str | None = None
    answered: bool = False
    expired: bool = False
    refunded: int = 0
    charges: list = field(default_factory=list)
    holds: dict = field(default_factory=dict)  # open holds only

    @property
    def live(self):
        return self.status not in ENDED

    @property
    def lineage(self):
        """The run and its ancestors."""
        return [self, *(self.parent.lineage if self.parent else [])]

    def spent(self, role=None):
        return sum(each["credits"] for each in self.charges if role in (None, each["role"]))

    def held(self, role=None):
        return sum(each["credits"] for each in self.holds.values() if role in (None, each["role"]))


class Model:
    def __init__(self, prepaid, daily_limit):
        self.prepaid, self.refundable = prepaid, daily_limit
        self.runs = {}  # in creation order
        self.applied = {}
        self.granted = 0

    @property
    def balance(self):
        return self.granted - sum(run.spent() - run.refunded for run in self.runs.values())

    @property
    def held(self):
        return sum(run.held() for run in self.runs.values())

    def apply(self, op, run_id, body):
        key = (op, run_id, body.get("id"))
        idempotent = op not in ("start", "heartbeat", "cancel", "release")
        if idempotent and key in self.applied:
            if self.applied[key] != body:
                return 409 if op in ("answer", "resume", "finish") else 422
            return 409 if op == "hold" and body["id"] not in self.runs[run_id].holds else 200
        if op in ("create", "grant"):
            status = getattr(self, op)(run_id, body)
        else:
            status = getattr(self, op)(self.runs[run_id], body) if run_id in self.runs else 404
        if status < 300:
            self.applied[key] = body
        return status

    def expire_holds(self):
        for run in self.runs.values():
            run.holds.clear()

    def create(self, run_id, body):
        referenced = [body[name] for name in ("parent_run_id", "resume_run_id") if name in body]
        if any(each not in self.runs for each in referenced):
            return 404
        previous = self.runs.get(body.get("resume_run_id"))
        if previous and not (previous.status == "awaiting_input" and previous.answered):
            return 409
        if previous and previous.stop_cause:
            return 409
        if self.prepaid and self.balance - self.held <= 0:
            return 402
        session = previous.session if previous else body["session_id"]
        parent = self.runs.get(body.get("parent_run_id"))
        worker = body.get("worker")
        self.runs[run_id] = ModelRun(run_id, body, parent, session, body["status"], worker, worker)
        if previous:
            self.end(previous, "completed")
        return 201

    def start(self, run, body):
        if run.started_by == body["worker"]:
            return 200
        if run.status != "queued":
            return 409
        run.status, run.worker, run.started_by = "running", body["worker"], body["worker"]
        return 200

    def heartbeat(self, run, _):
        return 409 if run.status == "queued" else 200

    def pause(self, run, body):
        if run.status != "running" or body["worker"] != run.worker:
            return 409
        run.status, run.question, run.answered = "awaiting_input", body["id"], False
        self.expire_questions()
        return 200

    def answer(self, run, body):
        if run.status != "awaiting_input" or run.question != body["id"] or run.expired:
            return 409
        run.answered = True
        return 200

    def resume(self, run, body):
        if run.status != "awaiting_input" or run.question != body["id"] or not run.answered:
            return 409
        run.status, run.worker = "running", body["worker"]
        return 200

    def finish(self, run, body):
        if not run.live or run.worker not in (None, body["worker"]):
            return 409
        run.holds.clear()
        self.end(run, body["status"], body.get("error", {}).get("class"))
        if run.stop_cause:
            self.stop(run, run.stop_cause)
        return 200

    def cancel(self, run, body):
        if not run.live and not run.cancelled:
            return 409
        if body["force"] or not run.cancelled:
            self.stop(run, "cancelled", body["force"])
        return 200

    def usage(self, run, body):
        run.holds.pop(body.get("hold_id"), None)
        run.charges.append(body)
        for ancestor in reversed(run.lineage):
            if sum(each.spent() for each in self.tree(ancestor)) > ancestor.body.get(
                "budget", 1e99
            ):
                self.stop(ancestor, "budget_exceeded")
        if self.prepaid and self.balance < 0:
            self.stop(run, "insufficient_credits")
        return 200

    def hold(self, run, body):
        if not run.live:
            return 409
        credits = body["credits"]
        for ancestor in run.lineage:
            committed = sum(each.spent() + each.held() for each in self.tree(ancestor))
            if committed + credits > ancestor.body.get("budget", 1e99):
                return 402
        if body["role"] == "advisor":
            limits = run.body["advisor"]
            calls = sum(each["role"] == "advisor" for each in (*run.charges, *run.holds.values()))
            committed = run.spent("advisor") + run.held("advisor")
            if (
                calls >= limits["calls_allowed"]
                or committed + credits > limits["spend_cap_micro_usd"]
            ):
                return 402
        if self.prepaid and credits > self.balance - self.held:
            return 402
        run.holds[body["id"]] = body
        return 201

    def release(self, run, body):
        run.holds.pop(body["id"], None)
        return 204 if ("hold", run.id, body["id"]) in self.applied else 404

    def refund(self, run, body):
        if run.live or body["credits"] > run.spent() - run.refunded:
            return 409
        run.refunded += body["credits"]
        return 200

    def grant(self, _, body):
        self.granted += body["credits"]
        return 201

    def tree(self, root):
        return [run for run in self.runs.values() if any(each is root for each in run.lineage)]

    def stop(self, root, cause, force=False):
        for run in (run for run in self.tree(root) if run.live):
            run.stop_cause = run.stop_cause or cause
            run.cancelled |= cause == "cancelled"
            if force or run.status != "running":
                self.end(
                    run, "cancelled" if run.stop_cause == "cancelled" else "error", run.stop_cause
                )

    def end(self, run, status, cause=None):
        run.status, run.cause, run.expired = status, cause, False
        if self.prepaid and cause in AUTO_REFUNDED and run.spent() <= self.refundable:
            run.refunded = run.spent()
            self.refundable -= run.refunded
        self.expire_questions()

    def expire_questions(self):
        continued_sessions = set()
        for run in reversed(self.runs.values()):
            if (
                run.status == "awaiting_input"
                and not run.answered
                and run.session in continued_sessions
            ):
                run.expired = True
            if run.status == "completed" and run.parent is None:
                continued_sessions.add(run.session)
