"""Turns an API key into a `Caller`."""

from runtally.contract.errors import Unavailable
from runtally.contract.workspaces import Scope
from runtally.engine.admission.request import Admission
from runtally.engine.service import Caller, Service
from runtally.features.workspaces.key_cache import ApiKeyCache


async def authenticate(
    service: Service, api_key: str | None, base_url: str, admission: Admission | None = None
) -> Caller:
    """Authenticates a request from any interface, and applies its key's rate limit.

    `base_url` is the address that the request was sent to.
    """
    keys = service.component(ApiKeyCache)
    try:
        workspace_id, key = await keys.identify(api_key)
    except Unavailable:
        # The request may have been a heartbeat, which the writer will now never see.
        if stalled_workspace_id := keys.last_workspace_of(api_key):
            service.writer.note_stalled(stalled_workspace_id)
        raise
    admission = admission or Admission(service.admission)
    admission.identify(workspace_id)
    if key.scope is Scope.READ:
        admission.treat_as_read()
    await service.rate_limiter.admit(workspace_id, key)
    return Caller(service, workspace_id, key, service.public_url or base_url, admission, api_key)


async def require_valid_key(caller: Caller) -> None:
    """Rechecks the key of a long-running request, since it may have been revoked meanwhile."""
    await caller.service.component(ApiKeyCache).identify(caller.api_key)
