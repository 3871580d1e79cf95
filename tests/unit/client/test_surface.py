"""The package's exports and import cost, and the client's arguments against the contract."""

import inspect
import subprocess
import sys

import msgspec
import pytest

import runtally
from runtally.client import arguments
from runtally.contract import (
    commands,
    credits,
    results,
    run_queries,
    stats,
    verdicts,
    workspaces,
)
from runtally.contract.errors import RuntallyError

SERVER_MODULES = {"litestar", "asyncpg", "redis", "granian", "runtally.engine", "runtally.features"}


def modules_loaded_by(code):
    program = f"import sys\n{code}\nprint(*sys.modules)"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return set(result.stdout.split())


def public_members(cls):
    return {name: getattr(cls, name) for name in dir(cls) if not name.startswith("_")}


def parameters_of(method):
    """Leaves out the type of a handler or a stream, since only the async client's is async."""
    return [
        each.replace(annotation=each.empty) if each.name in ("handler", "stream") else each
        for each in inspect.signature(method).parameters.values()
    ]


def test_importing_the_package_loads_no_library():
    assert not modules_loaded_by("import runtally") & {"httpx", "msgspec", "click"}


def test_the_exports_load_none_of_the_server():
    loaded = modules_loaded_by("from runtally import *")
    assert "httpx" in loaded
    assert not loaded & (SERVER_MODULES | {"openai", "anthropic", "genai_prices", "opentelemetry"})


def test_help_loads_neither_the_server_nor_the_client():
    loaded = modules_loaded_by(
        "from runtally.cli import main\nmain(['--help'], standalone_mode=False)"
    )
    assert "runtally.cli.runs" in loaded
    assert not loaded & (SERVER_MODULES | {"httpx", "rich"})


def test_every_error_is_exported():
    assert {cls.__name__ for cls in RuntallyError.by_code.values()} <= set(runtally.__all__)
    with pytest.raises(AttributeError):
        runtally.Request  # noqa: B018


@pytest.mark.parametrize("name", ["Client", "LiveRun", "LiveHold"])
def test_blocking_and_async_classes_have_the_same_methods(name):
    blocking, async_client = (
        public_members(getattr(runtally, name)),
        public_members(getattr(runtally, f"Async{name}")),
    )
    assert blocking.keys() == async_client.keys()
    for method in filter(lambda method: callable(blocking[method]), blocking):
        assert not inspect.iscoroutinefunction(blocking[method])
        assert parameters_of(blocking[method]) == parameters_of(async_client[method])


@pytest.mark.parametrize(
    ("options", "request_type", "separate_arguments"),
    [
        (arguments.RunOptions, commands.CreateRun, {"agent", "status"}),
        (arguments.FinishOptions, commands.FinishRun, {"status"}),
        (arguments.RunFilters, run_queries.RunsQuery, {"limit", "cursor"}),
        (arguments.UsageDetails, credits.ReportUsage, {"role"}),
        (arguments.LedgerFilters, credits.LedgerQuery, {"limit", "cursor", "format"}),
        (arguments.HoldEstimate, credits.PlaceHold, {"id", "role", "credits", "ttl_s"}),
        (arguments.UsageFilters, credits.UsageQuery, {"group_by", "format"}),
        (arguments.StatsFilters, stats.StatsQuery, {"group_by"}),
        (arguments.TestRunOptions, results.UploadOptions, {"agent"}),
        (arguments.ResultFilters, results.ResultsQuery, {"limit", "cursor"}),
        (arguments.HistoryFilters, verdicts.AgentTestsQuery, {"limit", "cursor"}),
        (arguments.WorkspaceSettings, workspaces.UpdateWorkspace, set()),
    ],
)
def test_keyword_arguments_match_the_contract(options, request_type, separate_arguments):
    fields = {field.name for field in msgspec.structs.fields(request_type)}
    assert options.__annotations__.keys() == fields - separate_arguments
