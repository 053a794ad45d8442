# For a tag such as v0.2.0: builds and checks a release's files, and attaches them to a draft release.
# It uploads nothing to PyPI, npm or a container registry.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  clients:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: The tag names the version in Cargo.toml
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python release/build.py python javascript
      - uses: actions/upload-artifact@v4
        with:
          name: clients
          path: dist

  server:
    needs: clients
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install 1.95 --profile minimal --component llvm-tools --no-self-update && rustup default 1.95
      - run: python release/build.py server ${{ runner.os == 'Linux' && '--pgo' || '' }}
      - run: python release/check.py
      - uses: actions/upload-artifact@v4
        with:
          name: server-${{ matrix.runner }}
          path: dist

  image:
    needs: clients
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: docker build --build-arg "TILTYARD_COMMIT=$GITHUB_SHA" --tag "tiltyard:${GITHUB_REF_NAME#v}" .
      - name: It serves, and is under 30 MB
        run: |
          image=tiltyard:${GITHUB_REF_NAME#v}
          docker run --detach --publish 127.0.0.1:8080:8080 "$image"
          curl --fail --retry 10 --retry-all-errors http://127.0.0.1:8080/readyz
          test "$(docker image inspect --format '{{.Size}}' "$image")" -lt 30000000
      - name: Save it, for `docker load`
        run: |
          mkdir dist && cd dist
          file=tiltyard-${GITHUB_REF_NAME#v}-image-$(uname -m).tar.gz
          docker save "tiltyard:${GITHUB_REF_NAME#v}" | gzip >"$file"
          sha256sum "$file" >"$file.sha256"
      - uses: actions/upload-artifact@v4
        with:
          name: image-${{ matrix.runner }}
          path: dist

  draft:
    needs: [server, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --notes "See CHANGELOG.md."
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
