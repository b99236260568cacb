# A tag such as v0.2.0 becomes a release with an archive for each system, and the page is published.
# In the repository's settings, Pages must come from GitHub Actions, and the github-pages
# environment must allow tags.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.pages.outputs.base_url }}/
    steps:
      - uses: actions/checkout@v5
      - uses: actions/configure-pages@v5
        id: pages
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          targets: wasm32-unknown-unknown
      - run: npm install --global binaryen@121.0.0
      - run: scripts/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  archive:
    needs: page
    strategy:
      matrix:
        # The oldest Ubuntu on offer, because the program needs at least the glibc that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@1.95.0
      - run: scripts/archive
        shell: bash
        env:
          HANOI_PAGE: ${{ needs.page.outputs.address }}
          # So that it runs without the Visual C++ Redistributable.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: dist/

  publish:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: archive-*
          merge-multiple: true
      - uses: actions/deploy-pages@v4
      - run: gh release create "$GITHUB_REF_NAME" hanoi-* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
