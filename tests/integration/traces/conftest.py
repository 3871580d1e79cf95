import pytest

from tests.support.credits import differences
from tests.support.runs import assert_listed_as_read
from tests.support.traces import Trace


@pytest.fixture
def trace():
    return Trace()


@pytest.fixture
async def api(api, service):
    """Checks every test's totals and stored replies."""
    yield api
    await assert_listed_as_read(api)
    assert await differences(service, api) == []
