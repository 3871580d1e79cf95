"""The query for a workspace's custom prices."""

from datetime import datetime

from runtally.engine.postgres.database import Session, decode_list
from runtally.models.prices import CustomPrice


async def read_prices(
    session: Session, workspace_id: str, after_position: int
) -> tuple[datetime, list[CustomPrice]]:
    """Returns the workspace's clock, and its prices after a position, in order."""
    now, prices = await session.row("read_prices", workspace_id=workspace_id, after=after_position)
    return now, decode_list(CustomPrice, prices)
