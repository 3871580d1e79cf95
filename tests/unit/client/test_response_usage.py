"""Responses and events that the SDKs' usual paths do not give: other hosts', partial and wrong."""

from types import SimpleNamespace

import pytest

from runtally.client import response_usage, usage_ids, wire
from runtally.client.response_usage import read_response
from runtally.client.usage_body import usage_body
from runtally.contract.credits import ReportUsage

USAGE = {"prompt_tokens": 10, "completion_tokens": 2}
START = {"type": "message_start", "message": {"model": "m", "usage": {"input_tokens": 10}}}
DELTA = {"type": "message_delta", "usage": {"input_tokens": None, "output_tokens": 2}}


def reply(id="a"):
    return {"id": id, "model": "m", "usage": dict(USAGE)}


def chunk(content=None, finish_reason=None, usage=None, id="a"):
    choice = {"delta": {"content": content}, "finish_reason": finish_reason}
    return {"id": id, "model": "m", "choices": [choice], "usage": usage}


@pytest.mark.parametrize(
    "response",
    [
        SimpleNamespace(id="a", model="m", usage=SimpleNamespace(**USAGE, details=None)),
        chunk(usage=USAGE),
        [chunk("Hi", usage={"prompt_tokens": 10}), chunk("!", "stop", USAGE)],
        [chunk("Hi"), chunk(None, "stop", USAGE), chunk(id="")],
        [chunk("Hi", id="1"), chunk("!", id="2"), chunk(None, "stop", USAGE)],
    ],
)
def test_other_hosts_shapes_are_read(response):
    found = read_response(response)
    assert (found.model, found.response_id, found.usage, found.problem) == ("m", "a", USAGE, None)


def test_anthropics_deltas_are_cumulative():
    later = {"type": "message_delta", "usage": {"input_tokens": 40, "output_tokens": 9}}
    assert read_response([START, DELTA]).usage == {"input_tokens": 10, "output_tokens": 2}
    assert read_response([START, DELTA, later]).usage == later["usage"]


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (START, response_usage.UNFINISHED),
        (DELTA, response_usage.NO_START),
        ({"type": "message_stop"}, response_usage.NO_USAGE),
        ({"model": "m", "status": "queued", "usage": None}, response_usage.UNFINISHED),
        ([chunk("Hi", usage=USAGE)], response_usage.UNFINISHED),
        ([reply(), reply()], response_usage.SEVERAL),
        ([START, DELTA, START, DELTA], response_usage.SEVERAL),
        ([chunk("Hi", "stop", USAGE), chunk("Hi", id="b")], response_usage.SEVERAL),
        ("The answer's text", response_usage.NO_USAGE),
        ([], response_usage.NO_USAGE),
        (iter([reply()]), response_usage.RAW_STREAM),
        ({"usage": 7}, "a dict could not be read"),
        ({"choices": 7}, "a dict could not be read"),
    ],
)
def test_an_incomplete_usage_warns_and_still_gives_a_valid_report(response, cause, caplog):
    wire.validate(usage_body("run", {"role": "executor"}, response), ReportUsage)
    assert cause in caplog.text


def test_a_bare_usage_object_takes_the_callers_model_or_counts_as_unpriced():
    assert usage_body("run", {"model": "m"}, USAGE)["provider_usage"] == USAGE
    assert usage_body("run", {}, USAGE)["unpriced"]
    assert "unpriced" not in usage_body("run", {"credits": 1}, USAGE)


def test_openais_service_tier_goes_with_the_usage():
    for response in (
        reply() | {"service_tier": "flex"},
        [chunk("Hi", "stop", USAGE) | {"service_tier": "flex"}],
    ):
        assert usage_body("run", {}, response)["provider_usage"] == USAGE | {"service_tier": "flex"}


def test_a_responses_names_are_escaped_in_the_log(caplog):
    usage_body("run", {}, {"id": "a\nb", "model": "\x1b[2J"})
    assert r"'a\nb' of '\x1b[2J'" in caplog.text


def test_copies_with_a_unique_looking_id_are_charged_with_one_warning(monkeypatch, caplog):
    monkeypatch.setattr(usage_ids, "REMEMBERED_CHARGES", 2)
    ids = usage_ids.UsageIds()
    assert len({ids.id_for("run", read_response(reply("r" * 30))) for _ in range(5)}) == 5
    assert len(caplog.records) == 1
