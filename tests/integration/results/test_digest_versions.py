"""An upload that an earlier release stored is safe to retry, however the readers have changed."""

from hashlib import blake2b

import pytest

from runtally.contract.results import CreateTestRun, ImportQuery
from runtally.features.results import service
from runtally.features.results.parsing import parse_files, parse_json_upload
from runtally.features.results.rules.retries import NOT_COMPARED
from runtally.models.uploads import FILE_READER_VERSION, JSON_READER_VERSION
from tests.support.api import ok, rejected
from tests.support.paths import ROOT
from tests.support.uploads import stored_rows, upload, uploaded

PASSING = b'<testsuite><testcase name="a"/></testsuite>'
FAILING = b'<testsuite><testcase name="a"><failure/></testcase></testsuite>'
BY_BUILD = {"params": {"agent": "bot", "key": "build"}}
BY_HEADER = {"params": {"agent": "bot"}, "headers": {"Idempotency-Key": "k"}}
EITHER_WAY = pytest.mark.parametrize("identity", [BY_BUILD, BY_HEADER], ids=["build", "header"])


async def send(api, content, identity):
    return await api.post("/v1/test-runs/import", content=content, **identity)


async def clear_digest_versions(sql):
    """Makes the stored uploads look as if the first release had written them."""
    await sql.execute("UPDATE upload_links SET digest_version = NULL")


def read_every_file_as(monkeypatch, content):
    monkeypatch.setattr(
        service, "parse_files", lambda id_, _, *rest: parse_files(id_, content, *rest)
    )


@EITHER_WAY
@pytest.mark.parametrize("now_read_as", [PASSING, FAILING, b"<testsuite><testcase"])
async def test_a_retry_is_accepted(api, sql, monkeypatch, identity, now_read_as):
    run = ok(await send(api, PASSING, identity), 201)
    await clear_digest_versions(sql)
    before = await stored_rows(sql)

    read_every_file_as(monkeypatch, now_read_as)
    again = ok(await send(api, PASSING, identity))
    assert (again["id"], again["tests"]) == (run["id"], run["tests"])
    assert again["warnings"][:1] == ([] if now_read_as == PASSING else [NOT_COMPARED])
    assert await stored_rows(sql) == before


@EITHER_WAY
async def test_different_results_conflict_with_a_current_digest(api, identity):
    ok(await send(api, PASSING, identity), 201)
    rejected(await send(api, FAILING, identity), 422, "idempotency_conflict")


async def test_an_unreadable_file_is_rejected_unless_it_may_be_a_retry(api, sql):
    rejected(await send(api, b"<testsuite><testcase", BY_BUILD), 400, "unreadable_file")
    ok(await send(api, PASSING, BY_BUILD), 201)
    rejected(await send(api, b"<testsuite><testcase", BY_BUILD), 400, "unreadable_file")


async def test_an_old_idempotency_key_still_needs_the_same_options(api, sql):
    ok(await send(api, PASSING, BY_HEADER), 201)
    await clear_digest_versions(sql)
    other = BY_HEADER | {"params": {"agent": "bot", "name": "other"}}
    rejected(await send(api, FAILING, other), 422, "idempotency_conflict")


async def test_an_idempotency_key_of_another_request_conflicts(api):
    headers = BY_HEADER["headers"]
    ok(await api.post("/v1/grants", json={"id": "g", "credits": 1}, headers=headers), 201)
    rejected(await send(api, PASSING, BY_HEADER), 422, "idempotency_conflict")


async def test_an_old_upload_still_conflicts_if_its_reader_is_unchanged(api, sql):
    await uploaded(api, "p", key="build")
    await clear_digest_versions(sql)
    rejected(await upload(api, "f", key="build"), 422, "idempotency_conflict")


@pytest.mark.parametrize(
    "fields",
    [
        {"retries": 1},
        {"output": "ghp_" + "a1" * 18},
        {"metrics": {"score": 1}},
        {"f1": 1},
        {"tokens": 1},
    ],
)
async def test_old_json_that_is_now_read_differently_is_still_safe_to_retry(api, sql, fields):
    row = {"name": "t", "status": "passed"}
    await uploaded(api, results=[row], key="build")
    await clear_digest_versions(sql)
    again = await uploaded(api, status=200, results=[row | fields], key="build")
    assert again["warnings"][0] == NOT_COMPARED


# If one of these fails because a reader changed, raise its version as `models/uploads.py` says.
# If only a fixture changed, record the new digest.


def test_the_file_readers_match_their_version():
    digest, query = blake2b(digest_size=8), ImportQuery(agent="a")
    for path in sorted((ROOT / "tests/unit/report_formats/fixtures").iterdir()):
        digest.update(parse_files("", path.read_bytes(), False, "", query).digest.encode())
    assert (FILE_READER_VERSION, digest.hexdigest()) == (4, "579ed02ddb87be41")


def test_the_json_reader_matches_its_version():
    document = b"""{"agent": "a", "results": [
        {"name": "a", "suite": "s", "status": "failed", "message": "m", "duration_ms": 1.5},
        {"title": "b", "outcome": "ok", "score": 0.5, "flaky": true},
        {"scenario_id": "c", "user_message": "u", "tools_called": ["t"], "passed": false}
    ]}"""
    _, parsed = parse_json_upload("", document, False, CreateTestRun)
    assert (JSON_READER_VERSION, parsed.digest) == (1, "9464a7ee2e600dd53de6768570a77a10")


def test_the_json_reader_of_metrics_matches_its_version():
    row = b'{"name": "a", "status": "passed", "metrics": {"f1": 1}, "credits": 2, "words": 3}'
    _, parsed = parse_json_upload(
        "", b'{"agent": "a", "results": [%b]}' % row, False, CreateTestRun
    )
    assert (parsed.reader_version, parsed.digest) == (4, "fff2f911ad9684032f446187825127cc")
