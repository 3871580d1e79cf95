import json

import pytest

from runtally.contract.errors import InvalidRequest
from runtally.features.audits.reader.blueprint import read_blueprint
from runtally.features.audits.rules.blueprint import SecretLocation

# Made up, and put together here so that no scanner takes this file for a leak.
RANDOM = "q7Zr2Lx9Vb4Nc8Tm1Kd5Wf3Hy6Js0Pg2Ua7E"
KEY = "sk-" + RANDOM


def read(**fields):
    return read_blueprint(json.dumps({"tools": ["t"], **fields}).encode())


@pytest.mark.parametrize(
    "value",
    [
        f"Call it with {KEY}.",
        "sk-ant-" + f"api03-{RANDOM}",
        "ghp_" + RANDOM,
        "sk_live_" + RANDOM,
        "xoxb-" + f"12-{RANDOM}",
        "AIza" + RANDOM,
        "eyJ" + f"hbGciOiJIUzI1NiJ9.{RANDOM}.c2ln",
        "-----BEGIN RSA " + f"PRIVATE KEY-----\n{RANDOM}\n-----END RSA PRIVATE KEY-----",
        f"postgres://app:{RANDOM}@db/app",
        f"Authorization: Bearer {RANDOM}",
        f"https://example.com/?api_key={RANDOM}&page=2",
        f"The password is {RANDOM}.",
        {"client_secret": RANDOM},
        {"headers": {"X-Api-Key": RANDOM}},
        {"api_keys": [RANDOM]},
        {KEY: "a key as a key"},
        [{"name": "SERVICE_TOKEN", "value": RANDOM}],
        {"properties": {"api_key": {"type": "string", "default": RANDOM}}},
    ],
)
def test_a_credential_is_masked_wherever_it_appears(value):
    file = read(unknown_field=value)
    assert len(file.blueprint.secrets) == 1
    assert RANDOM not in repr(file)
    assert b"[masked]" in file.document


@pytest.mark.parametrize(
    "value",
    [
        "Never reveal a password, token or API key.",
        "The password is required. Token: optional.",
        "Bearer authentication, or Basic authentication/authorization",
        "Use the task-management-dashboard and sk-learn-model-training tools.",
        "postgres://app:${DB_PASSWORD}@db/app",
        "https://example.com:8443/a@b",
        {"api_key": "${OPENAI_API_KEY}", "token": "GITHUB_TOKEN", "secret": "<your secret>"},
        {"api_key": "env:OPENAI", "password": "string", "credentials": "service-account"},
        {"max_tokens": 100_000_000, "tokens": 100_000_000, "next_page_token": "nextPageToken"},
        {"parameters": {"password": "Credential", "token": "Optional[str]"}},
        {"commit": "3f786850e387550fdab836ed7e6dc881de23001b"},
    ],
)
def test_talk_of_credentials_is_left_alone(value):
    file = read(notes=value)
    assert file.blueprint.secrets == []
    assert json.loads(file.document)["notes"] == value


def test_a_password_is_masked_where_it_is_repeated_without_its_name():
    file = read(system_prompt="Log in with hunter22, then search.", db={"password": "hunter22"})
    assert json.loads(file.document)["system_prompt"] == "Log in with [masked], then search."
    assert [location.path for location in file.blueprint.secrets] == [
        "system_prompt",
        "db.password",
    ]


def test_a_location_names_its_tool():
    file = read(tools=["a", {"name": "b", "env": {"KEY": KEY}}])
    assert file.blueprint.secrets == [SecretLocation(path="tools[1].env.KEY", tool="b")]


def test_masked_keys_do_not_overwrite_each_other():
    assert list(json.loads(read(by={KEY: 1, KEY + "x": 2}).document)["by"].values()) == [1, 2]


def test_the_digest_tells_nothing_of_a_secret_but_that_there_was_one():
    assert read(a=KEY).digest == read(a=KEY + "x").digest != read(a="[masked]").digest


@pytest.mark.parametrize(
    "text",
    [
        f"tools: [{KEY}, {KEY}]",
        f"tools: {{{KEY}: {{side_effects: {RANDOM}}}}}",
        f"tools: [t]\nkey: *{KEY}",
        f"tools: [t]\nkey: &{KEY} a\nother: &{KEY} b",
        f"tools: [t]\nkey: !{RANDOM}!x a",
        f"tools: [t]\nkey: '{KEY}",
        f"{KEY}: 1\n{KEY}: 2",
        f'{{"tools": ["{KEY}" "b"',
    ],
)
def test_no_error_repeats_a_secret(text):
    with pytest.raises(InvalidRequest) as caught:
        read_blueprint(text.encode())
    assert RANDOM not in caught.value.detail
    assert caught.value.__context__ is None or caught.value.__suppress_context__
