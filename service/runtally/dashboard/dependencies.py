"""The values that route handlers can take as arguments."""

from typing import TypeAlias

from litestar.di import NamedDependency, Provide
from litestar.params import SkipValidation

from runtally.dashboard.request import DashboardRequest, Viewer
from runtally.engine.service import Caller

# The signed-in user, for a handler behind `require_session`.
CurrentViewer: TypeAlias = NamedDependency[SkipValidation[Viewer]]
# The session's key alone, for a handler that renders no page and so needs no workspace.
CurrentCaller: TypeAlias = NamedDependency[SkipValidation[Caller]]


async def provide_viewer(request: DashboardRequest) -> Viewer:
    viewer: Viewer = request.state.viewer
    return viewer


async def provide_caller(request: DashboardRequest) -> Caller:
    return await request.authenticate(request.api_key)


DEPENDENCIES = {"viewer": Provide(provide_viewer), "caller": Provide(provide_caller)}
