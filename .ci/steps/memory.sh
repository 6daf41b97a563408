#!/usr/bin/env bash
# The static program proves large leaves of the book in the address space of an old judge. Made
# with MEMORY_MB, it also stays within a limit on resident memory.
set -euo pipefail

make -C kryziukai dist MEMORY_MB=16 DIST=../target/dist-16
make dist
cargo test --workspace --locked --test program -- --ignored the_static_program
