name: Downloads

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: Test and build on ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    env:
      # The Python below has shared libraries, whose licences the build can account for.
      UV_PYTHON_PREFERENCE: only-system
      UV_PYTHON: "3.13"
      SIGN: ${{ startsWith(matrix.runner, 'macos') && github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: astral-sh/setup-uv@v7
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - if: runner.os == 'Linux'
        run: echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"

      - name: Check that the tag is the project's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(uv version --short)"

      - name: Test
        env:
          # On Windows, the tests would read the docs and samples as Windows-1252.
          PYTHONUTF8: "1"
        run: uv run --all-groups pytest -n auto

      - name: Import the signing certificate
        if: env.SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          key=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -lut 21600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -P "$PASSWORD" -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          rm "$RUNNER_TEMP/certificate.p12"

      - name: Build and self-test
        env:
          MACOS_SIGNING_IDENTITY: ${{ env.SIGN == 'true' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          MACOS_APPLE_ID: ${{ env.SIGN == 'true' && secrets.MACOS_APPLE_ID || '' }}
          MACOS_TEAM_ID: ${{ env.SIGN == 'true' && secrets.MACOS_TEAM_ID || '' }}
          MACOS_APP_PASSWORD: ${{ env.SIGN == 'true' && secrets.MACOS_APP_PASSWORD || '' }}
        run: uv run python build_scripts/build.py --release

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/NukeNight-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the downloads to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum NukeNight-* >SHA256SUMS.txt
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber NukeNight-* SHA256SUMS.txt
