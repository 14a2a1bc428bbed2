PYTHON ?= python3
BIN := .venv/bin
ENV := .venv/installed
IMAGE := shortfall:$(shell sed -n 's/^appVersion: //p' charts/shortfall/Chart.yaml)

# Read by the sandbox, for example: make test KUBERNETES_VERSION=1.30
export KUBERNETES_VERSION

.PHONY: demo sandbox test test-full record accuracy bench fuzz generate certs image test-kind lint format

demo: $(ENV)
	@$(BIN)/python -m tools.sandbox.demo

sandbox: $(ENV)
	@$(BIN)/python -m tools.sandbox

test: $(ENV)
	$(BIN)/pytest -m "not full"

test-full: $(ENV)
	$(BIN)/pytest

record: $(ENV)
	$(BIN)/pytest tests/e2e --record $(ARGS)

accuracy: $(ENV)
	$(BIN)/python -m tools.accuracy $(ARGS)

bench: $(ENV)
	@$(BIN)/pip install --quiet --editable ".[bench]"
	$(BIN)/python -m tools.bench $(ARGS)

fuzz: $(ENV)
	@$(BIN)/pip install --quiet --editable ".[fuzz]"
	$(BIN)/python -m tools.fuzz $(ARGS)

generate: $(ENV)
	$(BIN)/shortfall checks -o markdown > docs/checks.md
	$(BIN)/python -m tests.interface

certs: $(ENV)
	$(BIN)/shortfall certs --out certs

image:
	docker build --tag $(IMAGE) .

test-kind: image
	tests/kind/run.sh $(IMAGE)

lint: $(ENV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(ENV)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

$(ENV): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Shortfall needs Python 3.11 or later: name one with PYTHON=")'
	@echo "Installing Python packages into .venv"
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@
