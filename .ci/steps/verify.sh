#!/usr/bin/env bash
# Verifies the large games of the book. `make test` has done the others.
set -euo pipefail
. .ci/passed.sh
skip_if_unchanged kryziukai/{rules,checker}/src kryziukai/{solver,prove}/{src,data}

make
kryziukai=${CARGO_TARGET_DIR:-target}/release/kryziukai
"$kryziukai" verify --nodes 1e8
# The games beyond that take an hour or more each, so here they get one job of about a million nodes.
"$kryziukai" table --json | sed -nE 's/^\{"w":([0-9]+),"h":([0-9]+),"k":([0-9]+),.*"nodes":([0-9]{3,})[0-9]{6},.*/\1 \2 \3 --job 1\/\4/p' |
    xargs -L 1 "$kryziukai" verify
record_pass
