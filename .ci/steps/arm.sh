#!/usr/bin/env bash
# Tests the engine on Arm, under QEMU. Only its search has code for particular processors.
set -euo pipefail
. .ci/passed.sh
skip_if_unchanged kryziukai/engine/src/search kryziukai/{rules,solver}/src .ci/toolchain.sh

. .ci/toolchain.sh
use_arm
cargo test -p kryziukai-engine --tests --locked --target aarch64-unknown-linux-gnu
record_pass
