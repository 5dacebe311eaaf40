name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: linux-x64, scripts: bin }
          - { runner: ubuntu-24.04-arm, target: linux-arm64, scripts: bin }
          - { runner: macos-15, target: darwin-arm64, scripts: bin }
          - { runner: windows-2025, target: win32-x64, scripts: Scripts, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      SCRIPTS: trial/${{ matrix.scripts }}
      BINARY: trial/${{ matrix.scripts }}/equa${{ matrix.suffix }}
      TARGET: ${{ matrix.target }}
    steps:
      # The models and lexicons are embedded byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          manylinux: 2_28
          rust-toolchain: 1.95.0
      - name: Try the wheel
        run: |
          python -m venv trial
          "$SCRIPTS/python" -m pip install dist/*.whl
          "$BINARY" doctor --runtime onnxruntime
      - name: Try the wheel under pipx, which may copy the binary out of its environment
        run: |
          pipx install dist/*.whl
          "$(pipx environment --value PIPX_BIN_DIR)/equa" doctor --runtime onnxruntime
      - name: Give the extension the C++ runtime that ONNX Runtime needs
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $bin = New-Item -ItemType Directory -Force editors/vscode/bin
          $studio = vswhere -latest -property installationPath
          $runtime = Get-Item "$studio/VC/Redist/MSVC/*/x64/Microsoft.VC*.CRT" | Select-Object -Last 1
          'vcruntime140', 'vcruntime140_1', 'msvcp140', 'msvcp140_1' | ForEach-Object { Copy-Item "$runtime/$_.dll" $bin }
      - name: Give the extension the wheel's binary and its ONNX Runtime
        run: |
          mkdir -p editors/vscode/bin
          cp "$BINARY" editors/vscode/bin/
          package=$(find trial -type d -path '*/site-packages/onnxruntime')
          find "$package/capi" \( -name 'libonnxruntime.*' -o -name onnxruntime.dll \) -exec cp {} editors/vscode/bin/ \;
          cp "$package/LICENSE" editors/vscode/bin/onnxruntime-LICENSE.txt
          cp "$package/ThirdPartyNotices.txt" editors/vscode/bin/onnxruntime-ThirdPartyNotices.txt
          editors/vscode/bin/equa doctor --runtime onnxruntime
      - name: Package the extension
        working-directory: editors/vscode
        run: |
          npm ci
          npm run package -- --target "$TARGET"
          mv ./*.vsix ../../dist/
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  wordpress:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: sudo apt-get update && sudo apt-get install -y gettext zip
      - run: npm ci --prefix editors/web && editors/wordpress/build
      - uses: actions/upload-artifact@v4
        with:
          name: wordpress
          path: editors/wordpress/dist/equa-wordpress.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [build, wordpress]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --verify-tag
