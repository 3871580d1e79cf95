"""Detects the current build from the CI system's environment variables, falling back to git."""

import re
import subprocess
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from runtally.contract import limits

GIT_TIMEOUT_S = 10

Environment = Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class CiBuild:
    """What the CI system reports about the current build and job.

    A tag's `branch` is `tags/NAME`, because a build with no branch joins every branch's history.

    Only GitHub numbers the attempts of a whole build (`attempt`). Other systems count each job's
    `retries`, or show a retry only as a new `job_id` for the same `job`.
    """

    ci: str | None = None
    key: str | None = None
    attempt: int | None = None
    retries: int | None = None
    job: str | None = None
    job_id: str | None = None
    commit: str | None = None
    branch: str | None = None
    pull_request: str | None = None
    base_branch: str | None = None
    shard: str | None = None
    shards: int | None = None


def detect_build(environment: Environment, folder: Path) -> CiBuild:
    env = {name: value.strip() for name, value in environment.items() if value.strip()}
    build = next(
        (detect(env) for variable, detect in _DETECTORS.items() if variable in env), CiBuild()
    )
    return replace(
        build,
        key=_shorten(build.key),
        commit=build.commit or _git_commit(folder),
        branch=_shorten(build.branch or _git(folder, "branch", "--show-current")),
        base_branch=_shorten(build.base_branch),
    )


def _github(env: Environment) -> CiBuild:
    event = _github_event(env)
    ref = env.get("GITHUB_REF", "")
    commit = env.get("GITHUB_SHA")
    branch = env.get("GITHUB_HEAD_REF") or _branch_of(ref) or env.get("GITHUB_REF_NAME")
    # These events run on the base branch's ref, though they test a pull request or its branch.
    number = _get_path(event, "pull_request", "number") or _get_path(
        event, "workflow_run", *_FIRST_PULL_NUMBER
    )
    if _get_path(event, "issue", "pull_request", "url"):
        number = _get_path(event, "issue", "number")
    if head := _get_path(event, "workflow_run", "head_branch"):
        branch, commit = head, _get_path(event, "workflow_run", "head_sha")
    number = number or _match(r"refs/pull/(\d+)/\w+", ref)
    if "GITHUB_HEAD_REF" in env or _get_path(event, "workflow_run", "event") == "pull_request":
        number = number or "unknown"  # or a fork's `main` would join the history of `main`
    return CiBuild(
        ci="GitHub Actions",
        key=env.get("GITHUB_RUN_ID"),
        attempt=_int_variable(env, "GITHUB_RUN_ATTEMPT") or 1,
        commit=commit,
        branch=branch,
        pull_request=number,
        base_branch=env.get("GITHUB_BASE_REF")
        or _branch_of(_get_path(event, "merge_group", "base_ref"))
        or _get_path(event, "repository", "default_branch"),
    )


def _gitlab(env: Environment) -> CiBuild:
    def merge_request(name: str) -> str | None:
        return env.get(f"CI_MERGE_REQUEST_{name}") or env.get(f"CI_EXTERNAL_PULL_REQUEST_{name}")

    build = CiBuild(
        ci="GitLab CI",
        key=env.get("CI_PIPELINE_ID"),
        retries=_int_variable(env, "CI_JOB_RETRY_COUNT"),  # since GitLab 19.3
        # Parallel jobs are named `test 1/3` or `test: [linux]`.
        job=re.sub(r"( \d+/\d+|: \[.*\])$", "", env.get("CI_JOB_NAME", "")),
        job_id=env.get("CI_JOB_ID"),
        commit=env.get("CI_COMMIT_SHA"),
        branch=merge_request("SOURCE_BRANCH_NAME")
        or _tag_branch(env.get("CI_COMMIT_TAG"))
        or env.get("CI_COMMIT_BRANCH")
        or env.get("CI_COMMIT_REF_NAME"),
        pull_request=merge_request("IID"),
        base_branch=merge_request("TARGET_BRANCH_NAME") or env.get("CI_DEFAULT_BRANCH"),
    )
    return _with_shard(build, env.get("CI_NODE_INDEX"), _int_variable(env, "CI_NODE_TOTAL"))


def _jenkins(env: Environment) -> CiBuild:
    # A rebuild, a replay and a restart from a stage each get a new build number.
    numbered = "-".join(env[name] for name in ("JOB_NAME", "BUILD_NUMBER") if name in env)
    checked_out = re.sub(r"^(refs/remotes/)?origin/", "", env.get("GIT_BRANCH", ""))
    return CiBuild(
        ci="Jenkins",
        key=env.get("BUILD_TAG") or numbered,
        commit=env.get("GIT_COMMIT"),
        branch=env.get("CHANGE_BRANCH")
        or _tag_branch(env.get("TAG_NAME"))
        or env.get("BRANCH_NAME")
        or _branch_of(checked_out),
        pull_request=env.get("CHANGE_ID"),
        base_branch=env.get("CHANGE_TARGET"),
    )


def _circleci(env: Environment) -> CiBuild:
    build = CiBuild(
        ci="CircleCI",
        # "Rerun from failed" makes a new workflow that keeps the workspace.
        key=env.get("CIRCLE_WORKFLOW_WORKSPACE_ID") or env.get("CIRCLE_WORKFLOW_ID"),
        job=env.get("CIRCLE_JOB", ""),
        job_id=env.get("CIRCLE_WORKFLOW_JOB_ID") or env.get("CIRCLE_BUILD_NUM"),
        commit=env.get("CIRCLE_SHA1"),
        branch=env.get("CIRCLE_BRANCH") or _tag_branch(env.get("CIRCLE_TAG")),
        pull_request=env.get("CIRCLE_PR_NUMBER")
        or _match(r".*/(\d+)/?", env.get("CIRCLE_PULL_REQUEST", "")),
    )
    return _with_shard(build, env.get("CIRCLE_NODE_INDEX"), _int_variable(env, "CIRCLE_NODE_TOTAL"))


def _buildkite(env: Environment) -> CiBuild:
    build = CiBuild(
        ci="Buildkite",
        key=env.get("BUILDKITE_BUILD_ID"),
        retries=_int_variable(env, "BUILDKITE_RETRY_COUNT") or 0,
        commit=_match(r"(?!HEAD$)(.+)", env.get("BUILDKITE_COMMIT", "")),
        branch=_tag_branch(env.get("BUILDKITE_TAG")) or env.get("BUILDKITE_BRANCH"),
        pull_request=_match(r"(?!false$)(.+)", env.get("BUILDKITE_PULL_REQUEST", "")),
        base_branch=env.get("BUILDKITE_PULL_REQUEST_BASE_BRANCH")
        or env.get("BUILDKITE_MERGE_QUEUE_BASE_BRANCH")
        or env.get("BUILDKITE_PIPELINE_DEFAULT_BRANCH"),
    )
    total = _int_variable(env, "BUILDKITE_PARALLEL_JOB_COUNT")
    return _with_shard(build, env.get("BUILDKITE_PARALLEL_JOB"), total)


_DETECTORS: dict[str, Callable[[Environment], CiBuild]] = {
    "GITHUB_ACTIONS": _github,
    "GITLAB_CI": _gitlab,
    "CIRCLECI": _circleci,
    "BUILDKITE": _buildkite,
    "JENKINS_URL": _jenkins,
    "JENKINS_HOME": _jenkins,  # JENKINS_URL is unset until an administrator saves it
}

_FIRST_PULL_NUMBER = ("pull_requests", 0, "number")


def _github_event(env: Environment) -> Any:
    try:
        return msgspec.json.decode(Path(env["GITHUB_EVENT_PATH"]).read_bytes())
    except (KeyError, OSError, ValueError):  # a container may have the variable without the file
        return None


def _get_path(document: Any, *path: str | int) -> str | None:
    try:
        for step in path:
            document = document[step]
    except (LookupError, TypeError):
        return None
    return None if document is None else str(document)


def _branch_of(ref: str | None) -> str | None:
    return re.sub(r"^refs/(heads/)?", "", ref) if ref else None


def _tag_branch(name: str | None) -> str | None:
    return name and f"tags/{name}"


def _with_shard(build: CiBuild, index: str | None, total: int | None) -> CiBuild:
    return replace(build, shard=index, shards=total) if index and (total or 1) > 1 else build


def _int_variable(env: Environment, name: str) -> int | None:
    digits = _match(r"([0-9]{1,9})", env.get(name, ""))
    return None if digits is None else int(digits)


def _match(pattern: str, text: str) -> str | None:
    found = re.fullmatch(pattern, text)
    return found[1] if found else None


def _shorten(name: str | None) -> str | None:
    """Truncates a name to the service's limit, and appends a hash to keep it unique."""
    if not name or len(name) <= limits.IDENTIFIER_CHARS:
        return name or None
    digest = sha256(name.encode(errors="replace")).hexdigest()[:16]
    return f"{name[: limits.IDENTIFIER_CHARS - len(digest) - 1]}-{digest}"


def _git_commit(folder: Path) -> str | None:
    """Returns HEAD, or None if tracked files have uncommitted changes.

    Otherwise an uncommitted fix would make a test fail and pass on one commit, and look flaky.
    """
    edited = _git(folder, "status", "--porcelain", "--untracked-files=no")
    return None if edited else _git(folder, "rev-parse", "--verify", "HEAD")


def _git(folder: Path, *arguments: str) -> str | None:
    try:
        done = subprocess.run(
            ["git", "--no-optional-locks", *arguments],
            cwd=folder,
            capture_output=True,
            timeout=GIT_TIMEOUT_S,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.decode(errors="replace").strip() or None
