# Pushing a tag such as v0.2.0 builds everything, and publishes it as a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    # Debian 12, so that the programs run on it and on anything later.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - name: The tag names the version
        run: |
          id=$(cargo pkgid --locked -p upright)
          test "$GITHUB_REF_NAME" = "v${id##*[#@]}"
      - run: tools/package
      - run: tools/package arm64
      # Each package has built its own core, and left its archive in dist.
      - run: tools/core armhf
      - run: tools/package-check dist/*.deb
      - run: tools/rig/compare_arm64.sh
      - run: tools/archive dist/web dist/lua.wasm
      - run: tar -czf "dist/upright-${GITHUB_REF_NAME#v}-web.tar.gz" -C dist web
      - uses: actions/upload-artifact@v4
        with:
          name: for-every-system
          path: |
            dist/web
            dist/lua.wasm
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: release-linux
          path: |
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error

  others:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      # Windows then needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      # Scripts, embedded files and recorded results must stay as they were written.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: actions/download-artifact@v4
        with:
          name: for-every-system
          path: dist
      - run: tools/archive dist/web dist/lua.wasm
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.system }}
          path: dist/upright-*
          if-no-files-found: error

  publish:
    needs: [linux, others]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum upright* >SHA256SUMS
      - run: |
          flags=(--verify-tag --generate-notes)
          if [[ $GITHUB_REF_NAME == *-* ]]; then flags+=(--prerelease); fi
          gh release create "$GITHUB_REF_NAME" "${flags[@]}" upright* SHA256SUMS
