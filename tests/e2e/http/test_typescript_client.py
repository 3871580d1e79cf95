"""A TypeScript program, compiled against the served OpenAPI document and then run."""

import json
import os
import shutil
import subprocess

import httpx
import pytest

from tests.support.paths import ROOT

PROJECT = ROOT / "tests" / "typescript"
MODULES = PROJECT / "node_modules"

pytestmark = pytest.mark.skipif(
    not (shutil.which("node") and MODULES.exists()), reason="needs Node.js and `make node-modules`"
)


def test_a_generated_client_compiles_and_works(cluster, api_key, tmp_path):
    url = cluster.urls[1]
    environment = os.environ | {"RUNTALLY_URL": url, "RUNTALLY_API_KEY": api_key}

    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    for name in ("package.json", "tsconfig.json", "program.ts"):
        shutil.copy(PROJECT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(MODULES)
    (tmp_path / "openapi.json").write_bytes(httpx.get(f"{url}/openapi.json").content)
    run(MODULES / ".bin/openapi-typescript", "openapi.json", "--output", "schema.ts")
    run(MODULES / ".bin/tsc")
    assert json.loads(run("node", "program.js")) == {
        "created": "queued",
        "started": 200,
        "released": 204,
        "error": "No reply. Nothing was charged.",
        "uploaded": [2, 3],
        "score": 100,
        "previewed": 1,
        "imported": [1, 1],
        "erased": 202,
    }
    # An object schema without properties or `additionalProperties` is typed to fit `{}` alone.
    types = (tmp_path / "schema.ts").read_text().splitlines()
    empty = [line.strip() for line in types if "Record<string, never>" in line and line[0] == " "]
    assert empty == ["EraseRequest: Record<string, never>;"]
