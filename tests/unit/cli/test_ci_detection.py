import json
import subprocess

import pytest

from runtally.cli.ci_detection import detect_build

GITHUB = {"GITHUB_ACTIONS": "true", "GITHUB_RUN_ID": "77", "GITHUB_SHA": "abc"}
GITLAB = {"GITLAB_CI": "true", "CI_PIPELINE_ID": "77", "CI_COMMIT_SHA": "abc"}
JENKINS = {"JENKINS_URL": "http://ci/", "BUILD_TAG": "77", "GIT_COMMIT": "abc"}
CIRCLE = {"CIRCLECI": "true", "CIRCLE_WORKFLOW_WORKSPACE_ID": "77", "CIRCLE_SHA1": "abc"}
BUILDKITE = {"BUILDKITE": "true", "BUILDKITE_BUILD_ID": "77", "BUILDKITE_COMMIT": "abc"}


def variables(text):
    return dict(pair.split("=", 1) for pair in text.split(";"))


@pytest.mark.parametrize(
    ("ci", "env", "expected"),
    [
        (
            GITHUB,
            "GITHUB_REF=refs/heads/a/b;GITHUB_HEAD_REF=;GITHUB_BASE_REF=;GITHUB_RUN_ATTEMPT=3",
            {"branch": "a/b", "pull_request": None, "base_branch": None, "attempt": 3},
        ),
        (
            GITHUB,
            "GITHUB_REF=refs/pull/12/merge;GITHUB_HEAD_REF=main;GITHUB_BASE_REF=next",
            {"branch": "main", "pull_request": "12", "base_branch": "next", "attempt": 1},
        ),
        (GITHUB, "GITHUB_REF=refs/heads/main;GITHUB_HEAD_REF=main", {"pull_request": "unknown"}),
        (GITHUB, "GITHUB_REF=refs/tags/main", {"branch": "tags/main"}),
        (
            GITLAB,
            "CI_COMMIT_BRANCH=dev;CI_DEFAULT_BRANCH=dev;CI_NODE_TOTAL=1;CI_JOB_NAME=test: [a, b]",
            {"branch": "dev", "base_branch": "dev", "shards": None, "retries": None, "job": "test"},
        ),
        (
            GITLAB,
            "CI_MERGE_REQUEST_IID=4;CI_MERGE_REQUEST_SOURCE_BRANCH_NAME=fix;CI_DEFAULT_BRANCH=dev;"
            "CI_MERGE_REQUEST_TARGET_BRANCH_NAME=next",
            {"branch": "fix", "pull_request": "4", "base_branch": "next"},
        ),
        (
            GITLAB,
            "CI_NODE_INDEX=2;CI_NODE_TOTAL=3;CI_JOB_NAME=test 2/3;CI_JOB_RETRY_COUNT=1",
            {"shard": "2", "shards": 3, "job": "test", "retries": 1, "attempt": None},
        ),
        (GITLAB, "CI_COMMIT_TAG=v1;CI_COMMIT_REF_NAME=v1", {"branch": "tags/v1"}),
        (JENKINS, "GIT_BRANCH=origin/a/b", {"branch": "a/b", "pull_request": None}),
        (JENKINS, "BRANCH_NAME=v1;TAG_NAME=v1", {"branch": "tags/v1"}),
        (
            JENKINS,
            "BRANCH_NAME=PR-9;CHANGE_ID=9;CHANGE_BRANCH=fix;CHANGE_TARGET=next",
            {"branch": "fix", "pull_request": "9", "base_branch": "next"},
        ),
        (
            CIRCLE,
            "CIRCLE_WORKFLOW_ID=rerun;CIRCLE_BRANCH=fix;CIRCLE_PULL_REQUEST=https://h/o/r/pull/5;"
            "CIRCLE_NODE_INDEX=0;CIRCLE_NODE_TOTAL=2",
            {"branch": "fix", "pull_request": "5", "shard": "0", "shards": 2},
        ),
        (CIRCLE, "CIRCLE_TAG=v1;CIRCLE_NODE_INDEX=0;CIRCLE_NODE_TOTAL=1", {"shard": None}),
        (
            BUILDKITE,
            "BUILDKITE_BRANCH=main;BUILDKITE_PULL_REQUEST=false;BUILDKITE_RETRY_COUNT=2;"
            "BUILDKITE_PARALLEL_JOB=0;BUILDKITE_PARALLEL_JOB_COUNT=4",
            {"branch": "main", "pull_request": None, "retries": 2, "shard": "0", "shards": 4},
        ),
        (
            BUILDKITE,
            "BUILDKITE_PULL_REQUEST=8;BUILDKITE_PULL_REQUEST_BASE_BRANCH=next",
            {"pull_request": "8", "base_branch": "next"},
        ),
    ],
)
def test_detects_the_build_on_each_ci_system(tmp_path, ci, env, expected):
    build = detect_build(ci | variables(env), tmp_path)
    assert (build.key, build.commit) == ("77", "abc")
    assert {name: getattr(build, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        ({"repository": {"default_branch": "trunk"}}, ("trunk", None, "trunk")),
        ({"pull_request": {"number": 3}}, ("trunk", "3", None)),
        ({"issue": {"number": 4, "pull_request": {"url": "u"}}}, ("trunk", "4", None)),
        ({"issue": {"number": 4}}, ("trunk", None, None)),
        ({"merge_group": {"base_ref": "refs/heads/next"}}, ("trunk", None, "next")),
        (
            {"workflow_run": {"head_branch": "fix", "event": "pull_request", "pull_requests": []}},
            ("fix", "unknown", None),
        ),
        ([], ("trunk", None, None)),
    ],
)
def test_github_events_on_the_base_ref_are_attributed_to_their_pull_request(
    tmp_path, event, expected
):
    path = tmp_path / "event.json"
    path.write_text(json.dumps(event))
    env = GITHUB | {"GITHUB_REF": "refs/heads/trunk", "GITHUB_EVENT_PATH": str(path)}
    build = detect_build(env, tmp_path)
    assert (build.branch, build.pull_request, build.base_branch) == expected


def test_long_keys_are_shortened_and_stay_distinct(tmp_path):
    keys = {detect_build(JENKINS | {"BUILD_TAG": "j" * 300 + n}, tmp_path).key for n in "12"}
    assert [len(key) for key in keys] == [200, 200]


def test_commit_and_branch_fall_back_to_git(tmp_path):
    def git(*arguments):
        who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        return subprocess.check_output(["git", *who, *arguments], cwd=tmp_path, text=True).strip()

    assert detect_build({}, tmp_path).commit is None
    git("init", "--initial-branch=trunk")
    (tmp_path / "code").write_text("one")
    git("add", "code")
    git("commit", "--message=one")
    (tmp_path / "report.xml").write_text("untracked")
    head = git("rev-parse", "HEAD")

    build = detect_build({}, tmp_path)
    assert (build.ci, build.key, build.commit, build.branch) == (None, None, head, "trunk")
    assert detect_build(BUILDKITE | {"BUILDKITE_COMMIT": "HEAD"}, tmp_path).commit == head
    git("switch", "--detach")
    (tmp_path / "code").write_text("two")
    build = detect_build({}, tmp_path)
    assert (build.commit, build.branch) == (None, None)
