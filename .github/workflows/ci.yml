name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # Debian, because Ubuntu's Chromium is a snap, which cannot read the tests' temporary folders.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v4
      # The container's user does not own the checkout.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # .ci/run would build it from source.
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-nextest
      - run: .ci/run
