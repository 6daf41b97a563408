#!/usr/bin/env bash
# The four Rust files that are handed in: each is small, and builds and runs outside the checkout
# with Debian 12's compiler and the current one, in editions 2015 (no flag) and 2021.
# The argument is a folder that holds the files. Without one, they come from `make dist`.
set -euo pipefail
. .ci/install.sh

fail() {
    echo "$*" >&2
    exit 1
}

need /usr/bin/rustc rustc
[[ $(/usr/bin/rustc --version) == 'rustc 1.63.'* ]] || fail '/usr/bin/rustc is not Rust 1.63'

[ $# = 1 ] || make dist
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
cp "${1:-dist}"/{war,kryziukai,zgadywanka,saziningai}.rs "$outside"
cd "$outside"

# prints PATTERN COMMAND...: the command succeeds, and its output, joined into one line, matches.
prints() {
    local output
    output=$("${@:2}" | paste -sd ' ') || fail "$compiler: ${*:2} failed"
    [[ $output =~ $1 ]] || fail "$compiler: ${*:2} printed '$output', which does not match '$1'"
}

for source in *.rs; do
    bytes=$(wc -c <"$source")
    [ "$bytes" -lt 40000 ] || fail "$source has $bytes bytes, and must have under 40,000"
    echo "$source: $bytes bytes"
done

for compiler in {/usr/bin/rustc,rustc}' -O'{,' --edition 2021'}; do
    for source in *.rs; do
        if ! $compiler "$source" 2>messages || [ -s messages ]; then
            fail "$compiler $source: $(cat messages)"
        fi
    done
    prints 'Result: (player [12] wins|draw)' ./war < <(yes n)
    # Against these moves, any other reply than the ones expected would lose.
    prints '^2 2 3 1$' sh -c 'ulimit -v 16384; exec ./kryziukai' <<<'3 3 3 x 3 3 3 2'
    prints '^5 1 9 3 7 2 8 4 6$' ./zgadywanka < <(printf '0.%s\n' 5 05 95 3 7 2 8 4 6)
    prints '^Aš sąžiningai isšprendžiau šį uždavinį\.$' ./saziningai
    echo "$compiler: all four build without a warning, and run"
done
