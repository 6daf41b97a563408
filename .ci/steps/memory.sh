#!/usr/bin/env bash
# The static program proves large leaves of the book in the address space of an old judge.
set -euo pipefail

make dist
cargo test --workspace --locked --test program -- --ignored the_static_program
