"""The values that route handlers can take as arguments."""

from typing import TypeAlias

from litestar.di import NamedDependency, Provide
from litestar.params import SkipValidation

from runtally.dashboard.request import DashboardRequest, Viewer

# The signed-in user, for a handler behind `require_session`.
CurrentViewer: TypeAlias = NamedDependency[SkipValidation[Viewer]]


async def provide_viewer(request: DashboardRequest) -> Viewer:
    viewer: Viewer = request.state.viewer
    return viewer


DEPENDENCIES = {"viewer": Provide(provide_viewer)}
