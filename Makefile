# Each target installs what it needs into .venv. ARGS goes to the program it runs:
#   make run ARGS="--port 9000"
#   make test ARGS="tests/unit -x"

PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
BIN := .venv/bin
METADATA := pyproject.toml constraints.txt service/runtally/contract/version.py
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test test-distributions test-frameworks snapshots fuzz chaos bench lint format pins node-modules

run: .venv/.installed
	@exec $(BIN)/runtally serve $(ARGS)

# Each job starts its own servers. Many tests wait, so jobs may outnumber cores. JOBS=0 runs the
# tests in one process.
JOBS ?= 3
test: .venv/.installed-dev
	$(BIN)/pytest --numprocesses $(JOBS) --dist loadfile --no-loadscope-reorder $(ARGS)

# Builds both distributions, and runs each in a clean environment. Downloads their dependencies.
test-distributions: .venv/.installed-dev
	$(BIN)/pytest tests/distributions/installed.py $(ARGS)

# Runs real agent frameworks as docs/how-to/tracing.md says. Downloads them into build/frameworks.
test-frameworks: .venv/.installed-dev
	$(BIN)/pytest tests/frameworks/traced.py $(ARGS)

# ARGS goes to every benchmark; docs/internals/performance.md explains how to run one, or part of one.
bench: .venv/.installed-dev
	$(BIN)/python -m tests.bench.peers $(ARGS)
	$(BIN)/python -m tests.bench.scaling $(ARGS)
	$(BIN)/python -m tests.bench.traces $(ARGS)
	$(BIN)/python -m tests.bench.webhooks $(ARGS)

# Injects faults into the service, then into queue workers. Starts its own servers. Takes about
# six minutes. ARGS=service or ARGS=queue runs one drill.
chaos: .venv/.installed-dev
	$(BIN)/python -m tests.chaos $(ARGS)

# Sends generated requests, valid and invalid. Starts its own servers. Takes about four minutes.
fuzz: .venv/.installed-dev
	$(BIN)/pytest -q tests/fuzz/edge_values.py
	$(BIN)/python -m tests.fuzz $(ARGS)

# Records additions to the public surface, and fails on a break. See docs/compatibility.md.
snapshots: .venv/.installed-dev
	$(BIN)/python -m tests.compat

# Needs Node.js. Without these packages, the test of the generated TypeScript client is skipped.
node-modules:
	cd tests/typescript && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.installed-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

# Pins the dependencies added to pyproject.toml, and the packages that docs/how-to/tracing.md installs.
# ARGS=--upgrade moves every pin to its newest release.
pins: .venv/.installed-dev
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-annotate \
		--custom-compile-command "make pins" pyproject.toml -o constraints.txt $(ARGS)
	sed -n 's/^pip install //p' docs/how-to/tracing.md | xargs -n 1 | $(BIN)/uv pip compile --quiet \
		--universal --python-version 3.11 --no-annotate --custom-compile-command "make pins" \
		- deploy/client/pyproject.toml -o tests/frameworks/requirements.txt $(ARGS)

.venv/.installed: $(METADATA) | $(BIN)/pip
	@echo "Installing runtally into .venv"
	@$(INSTALL) -e .
	@touch $@

.venv/.installed-dev: $(METADATA) | $(BIN)/pip
	@echo "Installing runtally and its development tools into .venv"
	@$(INSTALL) -e '.[dev]'
	@touch $@ .venv/.installed

# Debian and Ubuntu ship Python without ensurepip; any other pip or uv can install pip instead.
$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Found no Python 3.11 or later. Install one, or name it: make PYTHON=/path/to/python" >&2; exit 1; }
	@$(PYTHON) -m venv --without-pip .venv
	@$(BIN)/python -m ensurepip --default-pip >/dev/null 2>&1 \
		|| $(PYTHON) -m pip --python $(BIN)/python install --quiet pip 2>/dev/null \
		|| uv pip install --quiet --python $(BIN)/python pip 2>/dev/null \
		|| { echo "$(PYTHON) has neither ensurepip nor pip. Install uv, or the system's python3-venv package." >&2; exit 1; }
