#!/usr/bin/env bash
# Verifies the large games of the book. `make test` has done the others.
set -euo pipefail
. .ci/passed.sh

inputs() {
    built_from -p kryziukai-prove
    hash_files kryziukai/src/cli/verify.rs
}
skip_if_unchanged

make
kryziukai=${CARGO_TARGET_DIR:-target}/release/kryziukai
"$kryziukai" verify --nodes 1e8
# The games beyond that take 45 minutes or more each, so here they get one job of a hundred.
job=$(job_of_commit "$(git rev-parse HEAD)" 100)/100
echo "The job of this commit is $job."
"$kryziukai" table --json | sed -nE 's/^\{"w":([0-9]+),"h":([0-9]+),"k":([0-9]+),.*"nodes":[0-9]{9,},.*/\1 \2 \3/p' |
    xargs -L 1 "$kryziukai" verify --job "$job"
record_pass
