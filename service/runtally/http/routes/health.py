"""Health"""

from runtally.contract.workspaces import Health
from runtally.engine.service import Service
from runtally.features.maintenance.health import require_ready
from runtally.http.routing import route


@route("check_alive", "GET", "/healthz", None)
async def check_alive() -> Health:
    """Check that the process is up."""
    return Health(status="ok")


@route("check_ready", "GET", "/readyz", None)
async def check_ready(service: Service) -> Health:
    """Check that PostgreSQL is reachable, is writable and is migrated."""
    await require_ready(service)
    return Health(status="ok")
