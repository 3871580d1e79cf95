"""Schemathesis hooks: put real resources into requests, and check error responses.

`run.py` passes the keys in the environment, and reads the status log that this module writes.
"""

import os
from http import HTTPStatus
from pathlib import Path
from random import Random

import httpx
import schemathesis

from runtally.contract.errors import RuntallyError
from runtally.contract.limits import WAIT_S
from runtally.contract.results import Result
from runtally.http import otlp
from tests.fuzz.resources import AGENT, BLUEPRINT, Resources
from tests.support.paths import ROOT

KEY, SPARE_KEY = (f"Bearer {os.environ[name]}" for name in ("FUZZ_KEY", "FUZZ_SPARE_KEY"))
MAX_WAIT_S = 0.01
REPORT_FILES = sorted((ROOT / "tests/unit/report_formats/fixtures").iterdir())

rng = Random(os.environ["FUZZ_SEED"])
resources = Resources(
    httpx.Client(base_url=os.environ["FUZZ_URL"], headers={"Authorization": KEY}, timeout=30),
    os.environ["FUZZ_SINK_URL"],
)
succeeded = set()


def _operation(case):
    return case.operation.definition.raw["operationId"]


@schemathesis.hook
def before_call(_context, case, _options):
    operation = _operation(case)
    # A lower roll makes more of the request valid. Use 0 until the route has succeeded once.
    roll = rng.random() if operation in succeeded else 0
    if roll < 0.85:
        for name in case.path_parameters or ():
            suitable = resources.suitable(operation, name, case.body) if roll < 0.7 else None
            case.path_parameters[name] = suitable or rng.choice(resources.existing[name])
    if roll < 0.7 and case.headers:  # generated keys repeat, and so would mostly conflict
        case.headers.pop("Idempotency-Key", None)
    if operation == "import_results" and roll < 0.5:
        report = rng.choice(REPORT_FILES).read_bytes()
        case.body = {"file": [report]} if case.media_type == "multipart/form-data" else report
    elif operation == "upload_blueprint" and roll < 0.5:
        case.body = BLUEPRINT | (case.body if isinstance(case.body, dict) else {})
    elif operation == "claim_run" and roll < 0.5 and isinstance(case.body, dict):
        resources.queued()
        case.body = case.body | {"agents": [AGENT]}
    elif operation in ("report_usage", "place_hold") and roll < 0.5 and isinstance(case.body, dict):
        longest = {"max_output_tokens": 1} if operation == "place_hold" else {}
        case.body = case.body | {"model": "gpt-4o", "input_tokens": 1_000, **longest}
    elif operation == "revoke_key" and resources.is_own_key(case.path_parameters.get("key")):
        case.path_parameters["key"] = resources.key()
    elif roll < 0.5 and isinstance(case.body, dict) and isinstance(case.body.get("results"), list):
        # A generated result is rarely valid, so use it as one field of a valid result.
        case.body = case.body | {"results": [_result(each) for each in case.body["results"]]}
    elif operation == "set_alert_rule" and roll < 0.5 and isinstance(case.body, dict):
        case.body = case.body | {"kind": "error_rate", "threshold": 0.5}
    # The service must never look up or connect to a generated host, or an example's.
    url = case.body.get("url") if isinstance(case.body, dict) else None
    if isinstance(url, str) and (roll < 0.7 or "http" in url.lower() or "//" in url):
        case.body = case.body | {"url": f"{resources.sink_url}/{url}"}
    if roll < 0.98:
        # Change settings in a spare workspace, since `prepaid` would reject every later run.
        case.headers["Authorization"] = SPARE_KEY if operation == "update_workspace" else KEY
    if case.query and _is_long_wait(case.query.get("wait_s")):
        case.query["wait_s"] = MAX_WAIT_S
    if isinstance(case.body, dict) and _is_long_wait(case.body.get("wait_s")):
        case.body = case.body | {"wait_s": MAX_WAIT_S}


def _result(value):
    return {"name": "t", "status": "failed", rng.choice(Result.__struct_fields__): value}


def _is_long_wait(value):
    if isinstance(value, list):
        return any(map(_is_long_wait, value))
    try:
        return MAX_WAIT_S < float(value) <= WAIT_S
    except (TypeError, ValueError, OverflowError):
        return False


@schemathesis.hook
def after_call(_context, case, response):
    if case.method.upper() != case.operation.method.upper():
        return
    if response.status_code < 300:
        succeeded.add(_operation(case))
    with Path(os.environ["FUZZ_STATUS_LOG"]).open("a") as status_log:
        print(_operation(case), response.status_code, file=status_log)


@schemathesis.check
def webhooks_point_at_the_sink(_context, response, case):
    """Checks that no other URL got past `before_call`."""
    is_saved = response.status_code < 300 and case.method.upper() == case.operation.method.upper()
    if is_saved and _operation(case) in ("create_webhook", "update_webhook"):
        assert response.json()["url"].startswith(resources.sink_url), "Not on loopback"


@schemathesis.check
def errors_are_known_problems(_context, response, case):
    """Checks that an error's status matches its code. OpenAPI's `default` allows any status."""
    if not 300 <= response.status_code < 500 or case.method.upper() == "HEAD":
        return
    if case.path in otlp.PATHS:  # whose errors are a google.rpc.Status
        return
    assert response.headers.get("content-type") == ["application/problem+json"], "Not a problem"
    problem = response.json()
    assert problem["status"] == response.status_code, "The body's status differs"
    assert RuntallyError.by_code[problem["code"]].status == response.status_code, "Wrong status"
    if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        assert "allow" in response.headers, "No Allow header"
    if response.status_code == HTTPStatus.UNAUTHORIZED:
        assert response.headers.get("www-authenticate") == ["Bearer"], "No WWW-Authenticate"
        # With a revoked key, the remaining requests would test nothing.
        assert response.request.headers.get("Authorization") != KEY, "The key was revoked"
