#!/usr/bin/env bash
# Runs the tests for Windows under Wine, and compares `make dist-windows` with the Linux programs.
set -euo pipefail
. .ci/passed.sh

# The step depends on the files that tell systems apart, and on the versions of the libraries.
mapfile -t by_system < <(grep -rlE --include='*.rs' --include=Cargo.toml --exclude-dir={target,node_modules} \
    'cfg.*(windows|unix|target_os)' casino-harness kryziukai support war zgadywanka)
skip_if_unchanged "${by_system[@]}" casino-harness/src/module/platform kryziukai/arena/src/platform \
    war/src/play/keyboard Cargo.lock .ci/toolchain.sh .ci/wine

cargo build --release --locked -p war -p kryziukai -p zgadywanka
linux=$(realpath "${CARGO_TARGET_DIR:-target}/release")

. .ci/toolchain.sh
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
"${fixed_addresses[@]}" env -u CI cargo test --workspace --exclude benches --tests --locked \
    --target x86_64-pc-windows-gnu

make dist-windows
"${fixed_addresses[@]}" bash .ci/wine/compare.sh "$linux" "$PWD/dist/windows"
"${fixed_addresses[@]}" bash .ci/wine/console.sh "$PWD/dist/windows"
record_pass
