# `make run` serves the app, and `make test` checks everything. Each installs what it needs first.
PYTHON ?= python3
BIN := .venv/bin
RUNTIME := static/pyrules_static/runtime
PIP := $(BIN)/python -m pip --disable-pip-version-check install --progress-bar off

.PHONY: run test lint bench lock

run: .venv/app
	$(BIN)/pyrules serve $(ARGS)

test: lint
	$(BIN)/python e2e/chromium.py
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev
	$(BIN)/python e2e/chromium.py
	$(BIN)/python -m e2e.bench $(ARGS)

# Pins the page's runtime and the browser tests' tools anew. No lock file records a registry's address.
NPM_LOCK := npm install --package-lock-only --omit-lockfile-registry-resolved
PIP_LOCK := $(BIN)/uv pip compile --quiet --python-version 3.14 --generate-hashes --no-header --no-annotate
lock: .venv/dev
	cd $(RUNTIME) && $(NPM_LOCK)
	cd e2e/locks && $(NPM_LOCK)
	$(PIP_LOCK) --group page --output-file $(RUNTIME)/wheels.txt
	$(PIP_LOCK) --group wasm-tests --output-file e2e/locks/wheels.txt

.venv/app: pyproject.toml
	$(PYTHON) -m venv .venv
	$(PIP) 'pip>=25.1' --editable .
	@touch $@

.venv/dev: .venv/app
	$(PIP) --group dev
	@touch $@
