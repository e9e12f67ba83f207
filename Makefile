# Needs only Python 3.11 or later. Everything is installed into .venv, at the locked versions.
# `make run ARGS="--port 8080"` and `make test ARGS="-k undo"` pass arguments on.
# `make test ARGS=--slow` adds the slow tests, as CI does.

PYTHON ?= $(shell for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$name && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.lock

.PHONY: run test lint lock catalogues dev solver

run: .venv/has-site
	$(BIN)/python manage.py serve $(ARGS)

test: solver
	$(BIN)/python -m pytest --numprocesses=logical --maxprocesses=4 --dist=worksteal $(ARGS)

lint: dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy --platform linux
	$(BIN)/mypy --platform darwin --cache-dir .mypy_cache/darwin
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/python -m solitaire_site.catalogues --check

# Run after changing the dependencies in pyproject.toml. ARGS=--upgrade takes newer versions.
lock: .venv/has-pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
	$(BIN)/uv pip compile --universal --python-version 3.11 --all-extras --no-header \
		--no-annotate --quiet pyproject.toml --output-file requirements.lock $(ARGS)

# Run after changing a message or a translation.
catalogues: dev
	$(BIN)/python -m solitaire_site.catalogues

dev: .venv/has-tools

# Once here, or every test process would compile it for itself.
solver: dev
	$(BIN)/python -c "from solitaire_site.hosting import startup; startup.load_solver(print)"

.venv/has-pip:
	@test -n "$(PYTHON)" || { echo "Python 3.11 or later was not found on PATH."; exit 1; }
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@touch $@

.venv/has-site: .venv/has-pip pyproject.toml requirements.lock
	@echo "Installing the site's dependencies..."
	$(INSTALL) --editable .
	@touch $@

.venv/has-tools: .venv/has-pip pyproject.toml requirements.lock
	@echo "Installing the site's dependencies and the tools for tests..."
	$(INSTALL) --editable ".[dev,postgres,redis]"
	@touch $@ .venv/has-site
