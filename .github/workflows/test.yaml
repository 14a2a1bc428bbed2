name: Test

on:
  push:
    branches: [main]
  pull_request:
  # The release workflow runs all of this first.
  workflow_call:

permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-python@v6
        with: {python-version: "3.11"}
      - run: make lint

  test:
    name: Kubernetes ${{ matrix.kubernetes }}, Python ${{ matrix.python }}
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - {kubernetes: "1.30", python: "3.11", full: true}
          - {kubernetes: "1.32", python: "3.12", full: false}
          - {kubernetes: "1.34", python: "3.13", full: false}
          - {kubernetes: "1.35", python: "3.14", full: false}
          - {kubernetes: "1.36", python: "3.15", full: false}
          - {kubernetes: "1.37", python: "3.15", full: true}
    env:
      KUBERNETES_VERSION: ${{ matrix.kubernetes }}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-go@v6
        with: {go-version: "1.26", cache: false}
      - if: ${{ !matrix.full }}
        run: make test
      - if: ${{ matrix.full }}
        run: make test-full

  kind:
    # This runner comes with Docker, kind, kubectl and Helm.
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - run: make test-kind
