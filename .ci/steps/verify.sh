#!/usr/bin/env bash
# Verifies the large games of the book. `make test` has done the others.
set -euo pipefail
. .ci/passed.sh
skip_if_unchanged kryziukai/{rules,checker}/src kryziukai/{solver,prove}/{src,data}

make
kryziukai=${CARGO_TARGET_DIR:-target}/release/kryziukai
"$kryziukai" verify --nodes 1e8
# The games beyond that take an hour or more each, so here they get one job of a hundred.
"$kryziukai" table --json | sed -nE 's/^\{"w":([0-9]+),"h":([0-9]+),"k":([0-9]+),.*"nodes":[0-9]{9,},.*/\1 \2 \3/p' |
    xargs -L 1 "$kryziukai" verify --job 1/100
record_pass
