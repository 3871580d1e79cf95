"""Queries that read customers."""

from runtally.contract.customers import Customer
from runtally.engine.postgres.database import Session, decode
from runtally.engine.postgres.statements import statement
from runtally.models.customers import CustomerState, customer_view


async def read_customer(session: Session, workspace_id: str, customer_id: str) -> Customer | None:
    found = await _describe(session, "customer_by_id", workspace_id=workspace_id, id=customer_id)
    return found[0] if found else None


async def list_customers(
    session: Session, workspace_id: str, after: str, limit: int
) -> list[Customer]:
    return await _describe(
        session, "customers_after", workspace_id=workspace_id, after=after, limit=limit
    )


async def _describe(session: Session, customers: str, **values: object) -> list[Customer]:
    """`held` excludes expired holds, even before the reaper closes them."""
    found = []
    query = statement("describe_customers", customers=customers)
    for document, now, expired_credits in await session.rows(query, **values):
        customer = decode(CustomerState, document)
        customer.held -= int(expired_credits)
        found.append(customer_view(customer, now))
    return found
