"""Calls to the API from a browser's page on another origin."""

import httpx
import pytest

from runtally.server.app import build_app
from runtally.server.settings import BadSettings, Settings

APP = "https://app.example.com"
PREFLIGHT = {
    "access-control-request-method": "GET",
    "access-control-request-headers": "authorization",
}


def origins_of(text):
    environment = {"RUNTALLY_DATABASE_URL": "postgresql:///db", "RUNTALLY_CORS_ORIGINS": text}
    return Settings.from_environment(environment).cors_origins


async def test_only_listed_origins_may_read_the_api_and_none_the_dashboard(api, service):
    for setting, origin, path, is_allowed in (
        (APP, APP, "/v1/runs", True),
        ("*", APP, "/v1/runs", True),
        ("", APP, "/v1/runs", False),
        (APP, f"{APP}.other.example", "/v1/runs", False),
        ("*", APP, "/dashboard", False),
    ):
        app = build_app(cors_origins=origins_of(setting))
        app.state.service = service
        options = {"base_url": "http://runtally", "headers": {"origin": origin}}
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), **options) as browser:
            preflight = await browser.options(path, headers=PREFLIGHT)
            replies = await browser.get(path, headers=api.headers), await browser.get(path)
        for reply in preflight, *replies:
            assert reply.headers.get("access-control-allow-origin") == (APP if is_allowed else None)
            assert "access-control-allow-credentials" not in reply.headers
        if is_allowed:
            assert preflight.headers["access-control-allow-headers"] == "authorization"
            assert [reply.status_code for reply in (preflight, *replies)] == [204, 200, 401]


def test_origins_are_read_as_people_type_them():
    typed = "HTTPS://App.Example.com:443/, http://localhost:3000 http://[::1]:80"
    assert origins_of(typed) == (APP, "http://localhost:3000", "http://[::1]")


@pytest.mark.parametrize("text", ["app.example.com", f"{APP}/page", "https://*.example.com"])
def test_what_no_browser_would_send_as_its_origin_is_rejected(text):
    with pytest.raises(BadSettings, match="RUNTALLY_CORS_ORIGINS has"):
        origins_of(text)
