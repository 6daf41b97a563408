#!/usr/bin/env bash
# Type-checks everything for the systems that cannot run here.
set -euo pipefail
. .ci/toolchain.sh
use_cross_rust

# The benchmarks are left out, since they compile C for their target.
for target in aarch64-apple-darwin aarch64-unknown-linux-gnu x86_64-pc-windows-msvc; do
    cargo clippy --workspace --exclude benches --all-targets --locked --target $target -- -D warnings
done
