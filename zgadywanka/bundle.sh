#!/bin/sh
# Prints modules of src as one source file that needs no other crate. The modules of the program
# have to compile on Rust 1.63, in editions 2015 and 2021.
#
#   bundle.sh program FOLDER   zgadywanka.rs, for an interactive judge; FOLDER is for scratch files
#   bundle.sh library          the source of the small libzga.a
set -eu
src=$(dirname "$0")/src

indent() {
    sed 's/^./    &/'
}

inline() {
    for module; do
        printf '\npub mod %s {\n' "$module"
        indent < "$src/$module.rs"
        echo '}'
    done
}

# Old compilers cannot calculate with floats in a constant. So the program gets the text of the
# derivation, and a table that is printed by compiling and running the derivation's code.
derivation_as_table() {
    {
        inline derivation
        cat <<'RUST'
fn main() {
    for (n, row) in derivation::BEST_THRESHOLDS.iter().enumerate() {
        let values: Vec<_> = row.iter().map(|t| format!("{t:?}")).collect();
        let lines: Vec<_> = values.chunks(4).map(|line| line.join(", ")).collect();
        println!("        // n = {n}\n        [{}],", lines.join(",\n         "));
    }
}
RUST
    } | rustc - --edition 2021 -o "$1/thresholds"

    printf '\npub mod derivation {\n'
    sed '/^\/\/ The compiler does the calculation/,$d' "$src/derivation.rs" | indent
    echo '    /// The thresholds of the optimal strategy, calculated as described above.'
    echo '    pub const BEST_THRESHOLDS: Thresholds = ['
    "$1/thresholds"
    printf '    ];\n}\n'
}

case ${1:-} in
program)
    cat <<'RUST'
//! The task `zga`: name the rank of each of nine random numbers as soon as it arrives.
//!
//! The program reads numbers between 0 and 1, and answers each with a rank from 1 to 9.
//! Read `zga`, the strategy, first. `derivation` shows why it is optimal. `judge` and `input`
//! only read and write.
//!
//! Written by `make dist`. Build it with `rustc -O zgadywanka.rs`, on Rust 1.63 or later.

fn main() -> std::process::ExitCode {
    let mut session = judge::Session::new(std::io::stdin(), std::io::stdout());
    judge::exit_status(session.serve())
}
RUST
    inline zga
    derivation_as_table "$2"
    inline judge input
    ;;
library)
    # Without the standard library, libzga.a is one small object that needs only abort from C.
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
    inline zga derivation ffi
    ;;
*) echo "usage: bundle.sh program FOLDER | bundle.sh library" >&2 && exit 2 ;;
esac
