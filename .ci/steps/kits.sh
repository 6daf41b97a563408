#!/usr/bin/env bash
# Builds the Rust kit outside the checkout and plays modules under it. `make test` and
# `make test-dist` have done the same with the other kits, and with this one's `make dist`.
set -euo pipefail

project=$PWD
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$project/target}
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
cp zgadywanka/zga_rs/{Cargo.toml,makefile,kasyno.rs,bench.rs,zga.rs} "$outside"
cd "$outside"

# prints PATTERN OPTION...: the kit's kasyno, given the options, prints a line that matches.
prints() {
    local output
    output=$(./kasyno "${@:2}" 2>&1) || output+=" (status $?)"
    grep -E -- "$1" <<<"$output" || { echo "Expected '$1' in: $output" >&2 && exit 1; }
}

# answer EXPRESSION: builds the kit with that as its module's answer.
answer() {
    sed "s/^        1\$/        $1/" "$project/zgadywanka/zga_rs/zga.rs" >zga.rs
    make
}

make PROJECT="$project"
cargo fmt --check
rustfmt --check --edition 2021 "$project/zgadywanka/tests/modules/optimal.rs"
# Given a path, rustfmt would look for the modules that this file gets only when it is compiled.
exported=$project/casino-harness/src/module/exported.rs
rustfmt --edition 2024 <"$exported" | diff "$exported" -
cargo clippy --all-targets -- -D warnings
prints '^Wins: +0 ' --olympiad
prints 'still the empty template' --games 1000
prints '^Your module always answers 1' --games 1000 --mistakes
prints '^optimal +33457 ' --olympiad --compare

answer '(_x * 9.0) as i32 + 1'
prints '^zga.rs +964 ' --seed 5 --compare
prints '^Your module ignores its earlier answers' --seed 5 --mistakes
prints '^Strategy: zga.rs +Runs: 3 ' --games 1000 --runs 3

answer 'panic!()'
prints 'zga.rs panicked in kolejna_liczba, game 1 .*status 2'

cp "$project/zgadywanka/tests/modules/optimal.rs" zga.rs
make
prints '^Wins: +33457 ' --olympiad
cargo bench -- --quick | tee bench.txt
grep -qE 'time: +\[' bench.txt
grep -A1 -E '^optimal +33244 ' bench.txt | grep -qE '^zga.rs +33244 +- +1014914.88 +- +100 '
