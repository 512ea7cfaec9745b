name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - name: Install what .ci/run could install only as root
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq at-spi2-core binutils dbus desktop-file-utils git python3-pyatspi xvfb
      - run: bash .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - name: Install NSIS
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - if: runner.os != 'Linux'
        run: python build_scripts/build.py
      # The runner's own Python would tie the package to the runner's recent glibc.
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: build
          create-args: --override-channels --channel=conda-forge python=3.15
      - if: runner.os == 'Linux'
        shell: bash -el {0}
        run: python build_scripts/build.py

      - name: Install, play a flip in the real window, and uninstall
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          function Run($program, $words) {
            $done = Start-Process $program $words -Wait -PassThru -RedirectStandardOutput out.txt -RedirectStandardError err.txt
            Get-Content out.txt, err.txt
            if ($done.ExitCode -ne 0) { throw "$program $words failed with status $($done.ExitCode)" }
          }
          $folder = "$env:LOCALAPPDATA\Programs\War"
          Run (Get-Item dist\*-setup.exe).FullName '/S'
          Run "$folder\War.exe" 'selftest --window'
          Run "$folder\uninstall.exe" '/S'
          if (Test-Path $folder) { throw "The uninstaller left $folder" }
      - name: Play a flip in the real window
        if: runner.os == 'macOS'
        run: |
          ditto -x -k dist/*.zip "$RUNNER_TEMP"
          "$RUNNER_TEMP/War.app/Contents/MacOS/War" selftest --window
      - name: Install, play a flip in the real window, and remove
        if: runner.os == 'Linux'
        shell: bash -el {0}
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq xvfb xdotool desktop-file-utils
          sudo "$(command -v python)" -m build_scripts.installers.prove_deb

      - name: Offer pygame-ce's source, as its licence asks
        if: runner.os == 'Linux'
        run: cp build/linux/pygame-ce-*-source.tar.gz dist/
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
