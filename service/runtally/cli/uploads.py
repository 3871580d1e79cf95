"""Stores results as a run of the current build. `sync` and `test` differ only in what they send."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, cast

from runtally.cli.attempts import job_metadata, upload_in_attempt
from runtally.cli.base_commit import detect_base_commit
from runtally.cli.ci_detection import CiBuild
from runtally.cli.ci_options import current_build
from runtally.cli.terminal import CliError, warn
from runtally.contract.errors import IdempotencyConflict, InvalidTransition
from runtally.contract.metric_options import MetricOptions
from runtally.contract.runs import Run
from runtally.render.markup import log_line

if TYPE_CHECKING:
    from runtally.client.arguments import TestRunOptions
    from runtally.client.clients import Client

_METRIC_FLAGS = ("pass_mark", "lower_is_better", "tolerance", "ungated")


@dataclass(frozen=True)
class UploadTarget:
    """The agent, run and build that results are stored under."""

    agent: str
    name: str | None
    variant: str | None
    build: CiBuild
    # Only those that were given, since an older server rejects the options.
    metric_flags: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @classmethod
    def from_flags(cls, agent: str, name: str | None, variant: str | None, **flags: Any) -> Self:
        given = {flag: list(filter(None, flags.pop(flag, ()))) for flag in _METRIC_FLAGS}
        build = current_build(**flags)
        base_commit = build.base_commit or detect_base_commit(build, Path.cwd())
        metric_flags = {flag: values for flag, values in given.items() if values}
        build = replace(build, base_commit=base_commit)
        target = cls(agent, name or None, variant or None, build, metric_flags)
        target.metric_options()  # before any test runs
        return target

    def metric_options(self) -> MetricOptions:
        try:
            return MetricOptions.parse(**self.metric_flags)
        except ValueError as error:
            raise CliError(f"{error}.") from None

    def store(self, client: "Client", send: Callable[["TestRunOptions"], Run]) -> Run:
        """Calls `send` with the options of the right attempt, and prints the run's warnings."""
        build = self.build
        if build.commit and not (build.branch or build.pull_request):
            warn(
                "Warning: with no branch, this run is history only while the base branch has no "
                "builds. Pass --branch."
            )
        try:
            run = upload_in_attempt(
                client, self.agent, self.name, build, lambda attempt: send(self._options(attempt))
            )
        except (IdempotencyConflict, InvalidTransition) as error:
            raise CliError(
                f"{error}\nFor another suite in this build, pass --name. For parts of one suite, "
                "pass --shards and a distinct --shard or --variant. For a re-run, pass --attempt."
            ) from error
        for warning in run.warnings or ():
            warn(f"Warning: {log_line(warning)}")
        return run

    def _options(self, attempt: int) -> "TestRunOptions":
        build = self.build
        return {
            "name": self.name,
            "source": "ci" if build.ci or os.environ.get("CI") else "cli",
            "key": build.key,
            "attempt": attempt,
            "variant": self.variant,
            "shard": build.shard,
            "shards": build.shards,
            "commit": build.commit,
            "branch": build.branch,
            "pull_request": build.pull_request,
            "base_branch": build.base_branch,
            "base_commit": build.base_commit,
            "metadata": job_metadata(build),
            **cast("TestRunOptions", self.metric_flags),
        }
