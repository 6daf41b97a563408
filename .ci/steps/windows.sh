#!/usr/bin/env bash
# Runs the tests for Windows under Wine, and compares `make dist-windows` with the Linux programs.
set -euo pipefail
. .ci/passed.sh
. .ci/toolchain.sh

packages=(--workspace --exclude benches --target x86_64-pc-windows-gnu)
inputs() {
    # The Linux programs are built with the machine's own compiler.
    rustc --version
    (use_cross_rust >&2 && built_from "${packages[@]}")
    hash_files .ci/toolchain.sh .ci/wine Makefile Cargo.lock docs/table.svg
}
skip_if_unchanged

cargo build --release --locked -p war -p kryziukai -p zgadywanka
linux=$(realpath "${CARGO_TARGET_DIR:-target}/release")

use_windows
need tmux tmux
need pgrep procps
# Wine's services stay up for all the runs. Started by one of those, they would hold its pipes open.
wineserver --wait
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot </dev/null >/dev/null 2>&1

# Now and then Linux puts the randomised heap of Debian's Wine at an address that Windows programs
# need, and the process cannot start. So everything runs without address randomisation.
fixed_addresses=(setarch --addr-no-randomize)

# Wine has no compilers. Any test that needs one is skipped.
"${fixed_addresses[@]}" env -u CI cargo test "${packages[@]}" --tests --locked

make dist-windows
"${fixed_addresses[@]}" bash .ci/wine/compare.sh "$linux" "$PWD/dist/windows"
"${fixed_addresses[@]}" bash .ci/wine/console.sh "$PWD/dist/windows"
record_pass
