name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64, extension: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --profile dist --locked
      - run: target/dist/onslaught run last-train --trials 10k --out smoke
      - run: |
          mkdir onslaught
          cp -r target/dist/onslaught${{ matrix.extension }} README.md README.ru.md CHANGELOG.md docs licenses scenarios reports onslaught
          tar -czf onslaught-${{ matrix.name }}.tar.gz onslaught
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: onslaught-${{ matrix.name }}.tar.gz
  site:
    uses: ./.github/workflows/site.yml
    permissions:
      contents: read
      pages: write
      id-token: write
  publish:
    needs: [build, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" onslaught-*.tar.gz onslaught.html --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
