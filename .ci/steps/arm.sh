#!/usr/bin/env bash
# Tests the engine on Arm, under QEMU. Only its search has code for particular processors.
set -euo pipefail
. .ci/passed.sh
. .ci/toolchain.sh

packages=(-p kryziukai-engine --target aarch64-unknown-linux-gnu)
inputs() {
    (use_cross_rust >&2 && built_from "${packages[@]}")
    hash_files .ci/toolchain.sh
}
skip_if_unchanged

use_arm
cargo test "${packages[@]}" --tests --locked
record_pass
