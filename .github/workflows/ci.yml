name: CI
on: [push, pull_request]

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # .ci/outside installs from a clone, which Cargo wants whole
      - run: rustup toolchain install 1.95 --component clippy,rustfmt && rustup default 1.95
      - run: .ci/run

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 && rustup default 1.95
      - run: cargo build --examples --all-features
      - run: cargo test --test editor
      # These machines have only OpenGL 1.1, which is enough for selection mode.
      - run: cargo run --example select -- --headless
      - run: cargo test --test examples picking_lecture
      - run: cargo homework prove drag-jumps

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 && rustup default 1.95
      - run: cargo test
