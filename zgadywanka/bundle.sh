#!/bin/sh
# Writes a strategy in Rust to FOLDER, in the forms that a judge may take.
#
#   bundle.sh FOLDER          ours, as zgadywanka.rs, and as libzga.a with zga.h
#   bundle.sh FOLDER zga.rs   a contestant's, in those forms and as the program zgadywanka
#
# Each form is one source that needs no other crate: the strategy, the trait, and the code that
# calls it. Our part of zgadywanka.rs has to compile on Rust 1.63, in editions 2015 and 2021.
set -eu
[ $# = 1 ] || [ $# = 2 ] || { echo 'usage: bundle.sh FOLDER [STRATEGY]' >&2 && exit 2; }
dist=$1
own=${2:-}
here=$(dirname "$0")
src=$here/src
harness=$here/../casino-harness/src
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

indent() {
    sed 's/^./    &/'
}

# inline FILE...: prints each as a module.
inline() {
    for file; do
        printf '\npub mod %s {\n' "$(basename "$file" .rs)"
        indent < "$file"
        echo '}'
    done
}

trait() {
    cat <<'RUST'

// The modules import the trait `Strategy` from the crate `casino_harness`. Here, that is this file.
extern crate self as casino_harness;
pub use strategy::{Strategy, ILE_LICZB};
RUST
    inline "$harness/strategy.rs"
}

# The file is not indented, which would change a string of several lines. A byte-order mark is dropped.
own_strategy() {
    printf '\npub mod zga {\n'
    sed "1s/^$(printf '\357\273\277')//" "$own"
    cat <<'RUST'

// Without `--edition`, rustc does not import `TryFrom`, `TryInto` and `FromIterator` by itself.
#[allow(unused_imports)]
use std::prelude::rust_2021::*;
}
RUST
}

# Old compilers cannot calculate with floats in a constant. So the program gets the text of the
# derivation, and a table that is printed by compiling and running the derivation's code.
derivation_as_table() {
    {
        inline "$src/derivation.rs"
        cat <<'RUST'
fn main() {
    for (n, row) in derivation::BEST_THRESHOLDS.iter().enumerate() {
        let values: Vec<_> = row.iter().map(|t| format!("{t:?}")).collect();
        let lines: Vec<_> = values.chunks(4).map(|line| line.join(", ")).collect();
        println!("        // n = {n}\n        [{}],", lines.join(",\n         "));
    }
}
RUST
    } | rustc - --edition 2021 -o "$scratch/thresholds"

    printf '\npub mod derivation {\n'
    sed '/^\/\/ The compiler does the calculation/,$d' "$src/derivation.rs" | indent
    echo '    /// The thresholds of the optimal strategy, calculated as described above.'
    echo '    pub const BEST_THRESHOLDS: Thresholds = ['
    "$scratch/thresholds"
    printf '    ];\n}\n'
}

program_source() {
    cat <<'RUST'
//! The task `zga`: name the rank of each of nine random numbers as soon as it arrives.
//!
//! The program reads numbers between 0 and 1, and answers each with a rank from 1 to 9.
//! Read `zga`, the strategy, first. `judge` and `input` only read and write.
//!
//! Written by `make dist`. Build it with `rustc -O zgadywanka.rs`.

fn main() -> std::process::ExitCode {
    let mut session = judge::Session::new(std::io::stdin(), std::io::stdout());
    judge::exit_status(session.serve())
}
RUST
    if [ -n "$own" ]; then
        own_strategy
    else
        inline "$src/zga.rs"
        derivation_as_table
    fi
    trait
    inline "$src/judge.rs" "$src/input.rs"
}

# Ours does without the standard library, so its libzga.a is small and needs only abort from C.
without_std() {
    cat <<'RUST'
#![no_std]
extern crate core as std;

extern "C" {
    fn abort() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe { abort() }
}
RUST
}

# write_library OPTION...: compiles the strategy on standard input, with the three functions of zga.h.
# rustc applies LTO only when it links, so it is asked for whole.a too. Only zga.o goes into libzga.a.
write_library() {
    { cat && trait && inline "$harness/export.rs" "$src/ffi.rs"; } |
        rustc - --edition 2021 -O -C lto --crate-type staticlib "$@" \
            --emit "obj=$scratch/zga.o,link=$scratch/whole.a"
    ${AR:-ar} rcs "$dist/libzga.a" "$scratch/zga.o"
    cp "$here/zga_c/zga.h" "$dist"
}

# A judge may pass no --edition, and rustc then takes the source for edition 2015.
check_edition_2015() {
    (cd "$scratch" && rustc -A warnings --emit metadata zgadywanka.rs) && return
    cat >&2 <<'TEXT'
The program and libzga.a are written, but zgadywanka.rs is not: a judge's bare `rustc -O` reads it as
edition 2015, with the errors above. Usually it is enough to write `IntoIterator::into_iter(array)`
for `array.into_iter()`, and to begin a `use` of your own item with `self::`.
TEXT
    exit 1
}

# After a failure, no file of an older strategy may be left to hand in.
mkdir -p "$dist"
rm -f "$dist/zgadywanka" "$dist/zgadywanka.rs" "$dist/libzga.a"

program_source > "$scratch/zgadywanka.rs"
if [ -n "$own" ]; then
    # shellcheck disable=SC2086 # STATIC_FLAGS is a list of options.
    (cd "$scratch" && rustc --edition 2021 -O -A warnings ${STATIC_FLAGS:-} zgadywanka.rs)
    install "$scratch/zgadywanka" "$dist"
    own_strategy | write_library -A warnings
    check_edition_2015
else
    { without_std && inline "$src/zga.rs" "$src/derivation.rs"; } | write_library -C panic=abort
fi
cp "$scratch/zgadywanka.rs" "$dist"
