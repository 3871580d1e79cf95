import pytest

from tests.integration.webhooks.conftest import service  # noqa: F401  (it may post to loopback)
from tests.support.dashboard import signed_in


@pytest.fixture
async def dashboard(api):
    return await signed_in(api)
