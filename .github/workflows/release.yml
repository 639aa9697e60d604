# On a tag such as v1.2.0, this builds and tests each system's download and attaches it to a draft
# release. It has been checked by actionlint, and has never been run.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: ./run test
      - run: test "v$(build/bin/quizisles --version)" = "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with: { name: linux, path: dist, if-no-files-found: error }

  windows:
    runs-on: ubuntu-24.04
    container: { image: "debian:12", options: --init }
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y ca-certificates curl git openssl procps
      - uses: actions/checkout@v4
      - run: ./run test windows
      - uses: actions/upload-artifact@v4
        with: { name: windows, path: dist, if-no-files-found: error }

  # The tests ran under Wine, so the installer is also tried on Windows itself.
  real-windows:
    needs: windows
    runs-on: windows-2025
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v4
        with: { name: windows }
      - run: |
          Start-Process (Get-Item *-setup.exe).FullName /S -Wait
          $launcher = "$env:LOCALAPPDATA\Programs\Quiz Isles\Quiz Isles.exe"
          Start-Process $launcher "--host 127.0.0.1 --no-browser"
          curl.exe --fail --retry 30 --retry-delay 1 --retry-connrefused http://127.0.0.1:7777/healthz

  macos:
    runs-on: macos-15
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: ./run test unit web
      - run: ./run package
      - run: |
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP" --strip-components 1
          mv ~/.cache/quizisles ~/.cache/out-of-reach
          "$RUNNER_TEMP/bin/quizisles" serve --host 127.0.0.1 --no-browser &
          curl --fail --retry 30 --retry-delay 1 --retry-connrefused http://127.0.0.1:7777/healthz
      - uses: actions/upload-artifact@v4
        with: { name: macos, path: dist, if-no-files-found: error }

  release:
    needs: [linux, real-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: dist, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
