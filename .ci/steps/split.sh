#!/usr/bin/env bash
# A proof in parts, as a user runs it: by GNU parallel, with one job killed and one out of time.
set -euo pipefail

# shellcheck source=.ci/install.sh
. .ci/install.sh
need parallel parallel

if [ $# = 0 ]; then
    make
fi
kryziukai=$(realpath "${1:-${CARGO_TARGET_DIR:-target}/release/kryziukai}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
parts="proof in parts"

split() { "$kryziukai" solve 8 7 5 --split "$parts" "$@"; }

# ends_with STATUS COMMAND...
ends_with() {
    local status=0
    "${@:2}" || status=$?
    [ "$status" = "$1" ] || { echo "${*:2}: status $status, not $1" >&2 && exit 1; }
}

# The largest job runs out of time, and is cut.
split --time-ms 0
ends_with 1 sh -c "$(head -n 1 "$parts/jobs.txt")"
split --json | grep '"cut":1,'

# The largest that is left is killed as it writes: a cap on the size of files sends it SIGXFSZ.
# Unlike a timed kill, that cannot come too late.
sed '1s/^/ulimit -c 0; ulimit -f 1; exec /' "$parts/jobs.txt" | ends_with 1 parallel --joblog log >/dev/null
[ "$(awk '$1 == 1 { print $8 }' log)" = "$(kill -l XFSZ)" ]
ends_with 1 "$kryziukai" check "$parts"

# The same list, as it is and from another folder, does only what is missing.
(cd / && parallel) <"$parts/jobs.txt" >output
[ "$(grep -c 'proved in' output)" = 1 ]
split --json | grep '"jobs":0,'
"$kryziukai" check "$parts" | grep 'Valid: (8,7,5) is a draw for x.'
