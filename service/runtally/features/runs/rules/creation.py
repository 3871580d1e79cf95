"""Creates an agent run: on its own, under a parent, or as the continuation of another."""

from runtally.contract import limits
from runtally.contract.base import check_metadata_size
from runtally.contract.commands import AdvisorLimits, CreateRun, FirstStatus
from runtally.contract.errors import IdempotencyConflict, InvalidRequest
from runtally.contract.runs import RunKind, RunStatus
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import has_replaced_ancestor, invalid_transition, require_run
from runtally.features.credits.rules.holds import require_credit_for_run
from runtally.features.customers.rules import register_customer
from runtally.features.runs.rules import questions
from runtally.features.runs.rules.erasing import erase_new_run
from runtally.features.runs.rules.stopping import (
    PARENT_REPLACED,
    apply_pending_stops,
    stop_run,
)
from runtally.features.runs.rules.transitions import add_run, check_not_in_future, save_payload
from runtally.features.workspaces.rules import plans
from runtally.features.workspaces.rules.agents import agent_id_of, resolve_agent
from runtally.models.customers import CustomerAgent, CustomerState
from runtally.models.runs import NO_RETRY, Budget, Limits, Lineage, Retry, RunState
from runtally.models.workspaces import AgentState

_DEFAULT_ADVISOR = AdvisorLimits()


def prefetch(uow: UnitOfWork, body: CreateRun) -> None:
    for run_id in filter(None, (body.id, body.parent_run_id, body.resume_run_id)):
        uow.get(RunState, run_id)
    uow.get(AgentState, agent_id_of(uow.workspace_id, body.agent))
    if body.customer is not None:
        uow.get(CustomerState, body.customer)


def create_run(uow: UnitOfWork, run_id: str, body: CreateRun, input_json: bytes | None) -> str:
    if body.id is not None and uow.get(RunState, run_id) is not None:
        raise IdempotencyConflict(f"Another run has the id {run_id}. Use a new one.")
    check_not_in_future(uow, "started_at", body.started_at)
    agent = resolve_agent(uow, body.agent)
    parent = require_run(uow, body.parent_run_id) if body.parent_run_id else None
    previous = _run_to_continue(uow, body)
    metadata = _metadata(body, parent)
    lineage = _lineage(run_id, body, parent)
    customer = _customer(uow, body, parent, previous)
    require_credit_for_run(uow, customer)
    running = body.status is FirstStatus.RUNNING
    if running:
        plans.check_concurrency_limit(uow)

    accepted_at = uow.tick()
    started_at = body.started_at or accepted_at
    advisor = body.advisor or _DEFAULT_ADVISOR
    retry = Retry(max_attempts=body.max_attempts, delay_s=body.retry_delay_s)
    run = RunState(
        id=run_id,
        agent_id=agent.id,
        agent_name=agent.name,
        kind=RunKind.AGENT,
        status=RunStatus.RUNNING if running else RunStatus.QUEUED,
        origin=body.origin,
        source=body.source,
        session_id=previous.session_id if previous else body.session_id or run_id,
        started_at=started_at,
        running_at=started_at if running else None,
        last_seen_at=accepted_at,
        name=body.name,
        metadata=metadata,
        customer=customer.id if customer else None,
        lineage=lineage,
        parent_run_id=body.parent_run_id,
        root_run_id=parent.root_run_id or parent.id if parent else None,
        worker=body.worker,
        first_worker=body.worker if running else None,
        budget=None if body.budget is None else Budget(limit=body.budget),
        retry=None if retry == NO_RETRY else retry,
        limits=Limits(
            heartbeat_timeout_s=body.heartbeat_timeout_s,
            queue_timeout_s=body.queue_timeout_s,
            queued_at=accepted_at if body.queue_timeout_s else None,
            max_duration_s=body.max_duration_s,
            advisor_calls=advisor.calls_allowed,
            advisor_credits=advisor.spend_cap_micro_usd,
        ),
    )
    add_run(uow, run, agent)
    if customer is not None:
        uow.save(CustomerAgent(customer=customer.id, agent_id=agent.id))
    if (parent and parent.erasure_requested_at) or (customer and customer.is_being_erased):
        erase_new_run(uow, run)
    else:
        save_payload(uow, run, "input", input_json)
    if previous is not None:
        questions.hand_over(uow, previous, run_id)
    if has_replaced_ancestor(uow, run):
        # It is accepted all the same, so that whatever it has spent can be recorded.
        stop_run(uow, run, PARENT_REPLACED)
    return run_id


def _run_to_continue(uow: UnitOfWork, body: CreateRun) -> RunState | None:
    if body.resume_run_id is None:
        return None
    previous = require_run(uow, body.resume_run_id)
    apply_pending_stops(uow, previous)
    questions.require_answered(previous)
    if previous.stop is not None:
        raise invalid_transition(
            previous, "it has been asked to stop, so no run can take its work over."
        )
    if body.session_id not in (None, previous.session_id):
        raise InvalidRequest(
            f"A continuation joins the conversation {previous.session_id!r} of the run that it "
            "takes over. Leave `session_id` out."
        )
    return previous


def _customer(uow: UnitOfWork, body: CreateRun, *sources: RunState | None) -> CustomerState | None:
    """`sources` are the runs that it inherits from. One without a customer passes on nothing."""
    customer_id = body.customer
    for source in sources:
        if source is not None and source.customer is not None:
            if customer_id not in (None, source.customer):
                raise InvalidRequest(
                    f"This run inherits the customer {source.customer!r} from run {source.id}, "
                    f"so it cannot belong to {customer_id!r}."
                )
            customer_id = source.customer
    return None if customer_id is None else register_customer(uow, customer_id)


def _metadata(body: CreateRun, parent: RunState | None) -> dict[str, str] | None:
    if parent is None or not parent.metadata:
        return body.metadata
    merged = parent.metadata | (body.metadata or {})
    try:
        check_metadata_size(merged)
    except ValueError as error:
        raise InvalidRequest(f"With the parent's pairs, {error}.") from None
    return merged


def _lineage(run_id: str, body: CreateRun, parent: RunState | None) -> Lineage | None:
    if parent is None and body.budget is None and body.resume_run_id is None:
        return None
    inherited = (parent and parent.lineage) or Lineage()
    ancestor_ids = (*inherited.ancestor_ids, parent.id) if parent else ()
    if len(ancestor_ids) > limits.RUN_DEPTH:
        raise InvalidRequest(
            f"Runs nest at most {limits.RUN_DEPTH} levels under a run without a parent. "
            "Name a `parent_run_id` higher up."
        )
    return Lineage(
        ancestor_ids=ancestor_ids,
        payer_ids=inherited.payer_ids if body.budget is None else (*inherited.payer_ids, run_id),
        resume_run_id=body.resume_run_id,
    )
