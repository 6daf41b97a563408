#!/usr/bin/env bash
# Verifies the large games of the book. `make test` has done the others.
#
# That takes long, and its result depends only on the files below. So their hash is recorded when it
# has passed, and the step is skipped until one of them changes. Commit the new hash with the change.
set -euo pipefail

record=.ci/verified.sha256
hash=$(git ls-files -z kryziukai/{rules,checker,solver,prove}/{src,data} | xargs -0 sha256sum | sha256sum)
if [ "$hash" = "$(cat $record 2>/dev/null)" ]; then
    echo "The solver, the checker and the book are as they were when they last passed."
    exit
fi

make
kryziukai=${CARGO_TARGET_DIR:-target}/release/kryziukai
"$kryziukai" verify --nodes 1e8
# The games beyond that take hours, so here they get one job of a hundred.
"$kryziukai" table --json | sed -nE 's/^\{"w":([0-9]+),"h":([0-9]+),"k":([0-9]+),.*"nodes":[0-9]{9,},.*/\1 \2 \3/p' |
    xargs -r -L 1 "$kryziukai" verify --job 1/100
echo "$hash" >$record
