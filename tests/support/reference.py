"""The published schema of `list_runs`, where it lies beside the checkout."""

import json

import pytest

from tests.support.paths import ROOT

_SCHEMA = ROOT.parent / "shared/reference/list_runs.schema.json"


def list_runs_schema():
    if not _SCHEMA.exists():
        pytest.skip("The reference schema is not beside this checkout")
    return json.loads(_SCHEMA.read_text())
