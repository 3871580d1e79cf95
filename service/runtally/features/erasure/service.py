"""Accepts requests for erasure. `eraser` carries them out."""

from runtally.contract.customers import Customer
from runtally.contract.runs import Run
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command, NewFeature, no_reply
from runtally.engine.service import Caller
from runtally.features.customers.service import checked_id, get_customer
from runtally.features.erasure import rules
from runtally.features.runs.commands import run_reply
from runtally.features.runs.service import resolve_run_id

# An older replica would store a later write's texts in an erased run.
ERASURE = NewFeature("Erasure", since_version=7)


async def erase_customer(caller: Caller, customer_id: str) -> Customer:
    checked_id(customer_id)
    command = Command(
        lambda uow: rules.request_for_customer(uow, customer_id), no_reply, new_feature=ERASURE
    )
    await caller.submit(command, "erase_customer", customer_id, scope=Scope.ADMIN)
    return await get_customer(caller, customer_id)


async def erase_run(caller: Caller, run: str) -> Run:
    run_id = await resolve_run_id(caller, run)
    command = Command(
        lambda uow: rules.request_for_run(uow, run_id), run_reply, new_feature=ERASURE
    )
    return (await caller.submit(command, "erase", run_id, scope=Scope.ADMIN)).value
