#!/usr/bin/env bash
# The workspace and its tests build with the oldest Rust that Cargo.toml and the README promise.
set -euo pipefail
. .ci/toolchain.sh

version=$(sed -nE 's/^rust-version = "(.*)"$/\1/p' Cargo.toml)
grep -qF "Rust $version or later" README.md
use_rust "$version.0" "${CARGO_TARGET_DIR:-$PWD/target}/oldest"
rustc --version | grep -F "rustc $version."
# Nothing is run, so nothing needs to be optimised.
CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo build --release --workspace --all-targets --locked
