"""A minimal reference model of the run lifecycle and credits, for model-based tests.

It shares no code with the service, and keeps no totals: each is summed when it is needed.
Each command's method returns the HTTP status that the service must reply with.
"""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

ENDED = ("completed", "error", "cancelled")
AUTO_REFUNDED = ("heartbeat_lost", "upstream_error", "platform_error")
RETRYABLE = AUTO_REFUNDED
TOKEN_PRICE = Fraction(3, 10)
NOT_IDEMPOTENT = ("start", "heartbeat", "cancel", "release_hold", "release", "steps", "update")


@dataclass(eq=False)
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
    attempt: int = 1
    attempts: list = field(default_factory=list)  # of the same job, which share this list
    budget: int | None = None  # on the first attempt only
    awaited_holds: list = field(default_factory=list)  # pairs of a run and the id of its hold
    waits_for_expiry: bool = False
    released: bool = False
    released_by: set = field(default_factory=set)
    answer_is_overdue: bool = False
    tools: dict = field(default_factory=dict)
    annotations: dict = field(default_factory=dict)
    customer: str | None = None
    priced_tokens: int = 0
    draws: Counter = field(default_factory=Counter)  # by period, and whether from top-ups

    def __post_init__(self):
        self.attempts.append(self)

    @property
    def replaced(self):
        return self is not self.attempts[-1]

    @property
    def waiting(self):
        return self.waits_for_expiry or any(id_ in run.holds for run, id_ in self.awaited_holds)

    @property
    def available(self):
        if self.status == "awaiting_input":
            return self.answered and (self.released or self.answer_is_overdue)
        return self.status == "queued" and not self.waiting

    @property
    def payers(self):
        """The first attempts whose budgets cover this run, outermost first."""
        firsts = (run.attempts[0] for run in reversed(self.lineage))
        return [run for run in firsts if run.budget is not None]

    def held_by(self, worker):
        has_worker = self.status in ("running", "awaiting_input") and not self.released
        return has_worker and self.worker == worker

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
    def __init__(self, prepaid, daily_limit, allowances):
        self.prepaid, self.refundable = prepaid, daily_limit
        self.allowances, self.period = allowances, 0
        self.runs = {}  # in creation order
        self.applied = {}
        self.claims = {}
        self.grants = Counter()  # by customer

    @property
    def balance(self):
        return self.grants.total() - sum(run.spent() - run.refunded for run in self.runs.values())

    @property
    def held(self):
        return sum(run.held() for run in self.runs.values())

    def figures(self, customer):
        """Returns a customer's `spent`, `topup_balance`, `held` and `available`."""
        runs = [run for run in self.runs.values() if run.customer == customer]
        draws, held = sum((run.draws for run in runs), Counter()), sum(run.held() for run in runs)
        topups = self.grants[customer] - sum(n for (_, is_topup), n in draws.items() if is_topup)
        used, allowance = draws[self.period, False], self.allowances.get(customer)
        available = None if allowance is None else allowance - used + topups - held
        return used + draws[self.period, True], topups, held, available

    def can_afford(self, customer, credits):
        available = self.figures(customer)[3]
        is_over = self.prepaid and credits > self.balance - self.held
        return not is_over and (available is None or credits <= available)

    def apply(self, op, run_id, body):
        if op == "claim":
            return self.claim(body)
        key = (op, run_id, body.get("id"))
        if op not in NOT_IDEMPOTENT and key in self.applied:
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

    def pass_time(self):
        """Holds expire, and so does each worker's time to resume its run."""
        for run in self.runs.values():
            run.holds.clear()
            run.waits_for_expiry, run.answer_is_overdue = False, run.answered

    def name_successors(self, run_ids):
        """Takes the service's ids, in creation order. Returns the runs that had none."""
        successors = [run for run in self.runs.values() if run.id is None]
        for run, run_id in zip(self.runs.values(), run_ids, strict=True):
            run.id = run.id or run_id
        self.runs = {run.id: run for run in self.runs.values()}
        return successors

    def create(self, run_id, body):
        referenced = [body[name] for name in ("parent_run_id", "resume_run_id") if name in body]
        if any(each not in self.runs for each in referenced):
            return 404
        previous = self.runs.get(body.get("resume_run_id"))
        if previous and not (previous.status == "awaiting_input" and previous.answered):
            return 409
        if previous and previous.stop_cause:
            return 409
        parent = self.runs.get(body.get("parent_run_id"))
        named = {body.get("customer"), *(run.customer for run in (parent, previous) if run)} - {
            None
        }
        if len(named) > 1:
            return 400
        customer = named.pop() if named else None
        if not self.can_afford(customer, 1):
            return 402
        session = previous.session if previous else body["session_id"]
        worker = body.get("worker")
        run = ModelRun(run_id, body, parent, session, body["status"], worker, worker)
        self.runs[run_id], run.budget, run.customer = run, body.get("budget"), customer
        if previous:
            self.end(previous, "completed")
        if any(ancestor.replaced for ancestor in run.lineage):
            self.stop_one(run, "cancelled")
        return 201

    def start(self, run, body):
        if run.started_by == body["worker"]:
            return 200
        if run.status != "queued" or run.waiting:
            return 409
        run.status, run.worker, run.started_by = "running", body["worker"], body["worker"]
        return 200

    def claim(self, body):
        if body["id"] in self.claims:
            run, worker = self.claims[body["id"]]
            return 422 if worker != body["worker"] else 200 if run.held_by(worker) else 409
        for run in [run for run in self.runs.values() if run.available]:
            if cause := self.reason_to_stop(run):
                self.stop_one(run, cause)
                continue
            if run.status != "queued":
                run.holds.clear()
            take = self.start if run.status == "queued" else self.resume
            take(run, {"id": run.question, "worker": body["worker"]})
            self.claims[body["id"]] = run, body["worker"]
            break
        return 200

    def release(self, run, body):
        if not run.held_by(body["worker"]):
            return 200 if body["worker"] in run.released_by else 409
        run.released_by.add(body["worker"])
        run.holds.clear()
        if cause := self.reason_to_stop(run):
            self.stop(run, cause)
            self.finish(run, body | {"status": "cancelled", "error": {"class": run.stop_cause}})
        elif run.status == "running":
            self.end(run, "cancelled", "released")
            self.queue_successor(run, run.attempt)
        else:
            run.released = True
        return 200

    def steps(self, run, body):
        (step,) = body["steps"]
        return 200 if run.tools.setdefault(step["id"], step) == step else 422

    def update(self, run, body):
        payer = run.attempts[0]
        if "budget" in body:
            if not run.live or payer.budget is None:
                return 409
            payer.budget = body["budget"]
            if self.spent_under(payer) > payer.budget:
                self.stop_attempts(payer, "budget_exceeded")
        merged = run.annotations | body["annotations"]
        run.annotations = {key: value for key, value in merged.items() if value is not None}
        return 200

    def heartbeat(self, run, _):
        return 409 if run.status == "queued" else 200

    def pause(self, run, body):
        if run.status != "running" or body["worker"] != run.worker:
            return 409
        run.status, run.question, run.answered = "awaiting_input", body["id"], False
        run.answer_is_overdue = False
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
        run.status, run.worker, run.released = "running", body["worker"], False
        return 200

    def finish(self, run, body):
        if not run.live or run.released or run.worker not in (None, body["worker"]):
            return 409
        run.holds.clear()
        self.end(run, body["status"], body.get("error", {}).get("class"))
        if run.stop_cause:
            self.stop(run, run.stop_cause)
        has_attempts = run.attempt < run.body["max_attempts"]
        if run.cause in RETRYABLE and has_attempts and not self.reason_to_stop(run):
            self.queue_successor(run, run.attempt + 1)
        return 200

    def cancel(self, run, body):
        last = run.attempts[-1]
        if not last.live and not last.cancelled:
            return 409
        if body["force"] or not last.cancelled:
            self.stop_attempts(run, "cancelled", body["force"])
        return 200

    def usage(self, run, body):
        run.holds.pop(body.get("hold_id"), None)
        if "credits" not in body:
            before = ceil(run.priced_tokens * TOKEN_PRICE)
            run.priced_tokens += body["input_tokens"]
            body = body | {"credits": ceil(run.priced_tokens * TOKEN_PRICE) - before}
        run.charges.append(body)
        self.draw(run, body["credits"])
        for payer in run.payers:
            if self.spent_under(payer) > payer.budget:
                self.stop_attempts(payer, "budget_exceeded")
                self.stop_one(run, "budget_exceeded")
        *_, held, available = self.figures(run.customer)
        if (self.prepaid and self.balance < 0) or (available is not None and available + held < 0):
            self.stop_attempts(run, "insufficient_credits")
        return 200

    def draw(self, run, credits):
        _, topups, held, available = self.figures(run.customer)
        unused = credits if available is None else available + held - topups
        run.draws[self.period, False] += min(credits, unused)
        run.draws[self.period, True] += max(credits - unused, 0)

    def give_back(self, run, credits):
        run.refunded += credits
        for source in sorted(run.draws, reverse=True):
            part = min(credits, run.draws[source])
            run.draws[source] -= part
            credits -= part

    def hold(self, run, body):
        if "credits" not in body:
            body = body | {"credits": ceil(body["input_tokens"] * TOKEN_PRICE)}
        if not run.live or any(ancestor.replaced for ancestor in run.lineage):
            return 409
        credits = body["credits"]
        for payer in run.payers:
            held = sum(each.held() for each in self.runs.values() if payer in each.payers)
            if self.spent_under(payer) + held + credits > payer.budget:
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
        if not self.can_afford(run.customer, credits):
            return 402
        run.holds[body["id"]] = body
        return 201

    def release_hold(self, run, body):
        run.holds.pop(body["id"], None)
        return 204 if ("hold", run.id, body["id"]) in self.applied else 404

    def refund(self, run, body):
        if run.live or body["credits"] > run.spent() - run.refunded:
            return 409
        self.give_back(run, body["credits"])
        return 200

    def grant(self, _, body):
        self.grants[body.get("customer")] += body["credits"]
        return 201

    def tree(self, root):
        return [run for run in self.runs.values() if root in run.lineage]

    def spent_under(self, payer):
        return sum(run.spent() for run in self.runs.values() if payer in run.payers)

    def reason_to_stop(self, run):
        causes = [each.stop_cause or (each.replaced and "cancelled") for each in run.lineage]
        is_over = any(self.spent_under(payer) > payer.budget for payer in run.payers)
        return next(
            filter(None, [causes[0], *reversed(causes), is_over and "budget_exceeded"]), None
        )

    def queue_successor(self, run, attempt):
        self.stop(run, "cancelled")
        successor = ModelRun(
            None, run.body, run.parent, run.session, "queued", None, attempts=run.attempts
        )
        successor.attempt, successor.waits_for_expiry = attempt, run.waiting
        successor.customer = run.customer
        if self.prepaid or run.payers or run.customer in self.allowances:
            successor.awaited_holds = [
                (each, id_)
                for each in self.tree(run)
                for id_, hold in each.holds.items()
                if hold["credits"]
            ]
        self.runs[object()] = successor

    def stop_attempts(self, run, cause, force=False):
        for root in dict.fromkeys([run.attempts[-1], run]):
            self.stop(root, cause, force)

    def stop(self, root, cause, force=False):
        for run in self.tree(root):
            self.stop_one(run, cause, force)

    def stop_one(self, run, cause, force=False):
        if run.live:
            run.stop_cause = run.stop_cause or cause
            run.cancelled |= cause == "cancelled"
            if force or run.status != "running":
                self.end(
                    run, "cancelled" if run.stop_cause == "cancelled" else "error", run.stop_cause
                )

    def end(self, run, status, cause=None):
        run.status, run.cause, run.expired = status, cause, False
        is_prepaid = self.prepaid or run.customer in self.allowances
        if is_prepaid and cause in AUTO_REFUNDED and run.spent() <= self.refundable:
            self.give_back(run, run.spent())
            self.refundable -= run.refunded
        self.expire_questions()

    def expire_questions(self):
        continued_sessions = set()
        first_attempts = [run for run in self.runs.values() if run is run.attempts[0]]
        for run in (first.attempts[-1] for first in reversed(first_attempts)):
            if (
                run.status == "awaiting_input"
                and not run.answered
                and run.session in continued_sessions
            ):
                run.expired = True
            if run.status == "completed" and run.parent is None:
                continued_sessions.add(run.session)
