PYTHON ?= python3
BIN := .venv/bin
ENV := .venv/installed
CHART := charts/shortfall/Chart.yaml
VERSION := $(shell sed -n 's/^version: &version //p' $(CHART))
IMAGE_REPOSITORY ?= shortfall
IMAGE := $(IMAGE_REPOSITORY):$(VERSION)
# An end-to-end test mostly waits, so two files run at a time, each on a control plane of its own.
SIDE_BY_SIDE := --numprocesses 2 --dist loadfile

# Read by the sandbox, for example: make test KUBERNETES_VERSION=1.30
export KUBERNETES_VERSION

.PHONY: demo sandbox test-unit test test-full test-lowest record accuracy bench fuzz generate example certs version lock dist image test-kind lint format

demo: $(ENV)
	@$(BIN)/python -m tools.sandbox.demo

sandbox: $(ENV)
	@$(BIN)/python -m tools.sandbox

test-unit: $(ENV)
	$(BIN)/pytest tests/unit --numprocesses auto --dist worksteal $(ARGS)

test: $(ENV)
	$(BIN)/pytest $(SIDE_BY_SIDE) -m "not full"

test-full: $(ENV)
	@$(BIN)/pip install --quiet --editable ".[browser]"
	$(BIN)/pytest $(SIDE_BY_SIDE)

test-lowest: $(ENV)
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python build/lowest
	$(BIN)/uv pip install --quiet --python build/lowest --resolution lowest-direct --editable ".[dev]"
	build/lowest/bin/pytest -m "not full" $(ARGS)

record: $(ENV)
	$(BIN)/pytest tests/e2e --record $(ARGS)

accuracy: $(ENV)
	$(BIN)/python -m tools.accuracy $(ARGS)

bench: $(ENV)
	$(BIN)/python -m tools.bench $(ARGS)

fuzz: $(ENV)
	@$(BIN)/pip install --quiet --editable ".[fuzz]"
	$(BIN)/python -m tools.fuzz $(ARGS)

generate: $(ENV)
	$(BIN)/shortfall checks -o markdown > docs/checks.md
	$(BIN)/python -m tests.interface

example: $(ENV)
	$(BIN)/python -m tools.sandbox.example docs/examples/cluster.json.gz

certs: $(ENV)
	$(BIN)/shortfall certs --out certs

version:
	@echo $(VERSION)

lock: $(ENV)
	$(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --generate-hashes \
		--custom-compile-command "make lock" --output-file requirements.txt pyproject.toml

dist: $(ENV)
	$(BIN)/python -m tools.distribution --url "$(DIST_URL)" --image-repository "$(IMAGE_REPOSITORY)" $(ARGS)

image:
	docker build --tag $(IMAGE) .

test-kind: image
	tests/kind/run.sh $(IMAGE_REPOSITORY) $(VERSION)

lint: $(ENV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(ENV)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

$(ENV): pyproject.toml $(CHART)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Shortfall needs Python 3.11 or later: name one with PYTHON=")'
	@echo "Installing Python packages into .venv"
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@
