#!/usr/bin/env bash
# Tests .ci/passed.sh in a copy of the checkout: a slow step is skipped only while nothing that it
# is built from has changed.
set -euo pipefail

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C "$copy"
cd "$copy"
git init -q
. .ci/passed.sh

fail() {
    echo "$*" >&2
    exit 1
}

# stamp STEP: the hash that the step would record. Its script runs as far as `skip_if_unchanged`.
stamp() {
    local script=.ci/steps/$1.sh
    # shellcheck disable=SC2016
    bash -c "$(sed '/^skip_if_unchanged$/q' "$script")"'; echo "$hash"' "$script"
}

# notices STEP FILE...: a change to any of the files changes the step's hash.
notices() {
    local before after file
    before=$(stamp "$1")
    for file in "${@:2}"; do
        [ -f "$file" ] || fail "there is no $file"
        echo >>"$file"
        after=$(stamp "$1")
        [ "$after" != "$before" ] || fail "$1.sh would be skipped after a change to $file"
        before=$after
    done
}

rm -rf .ci/passed
notices arm kryziukai/{engine/src/player/turn.rs,engine/tests/search.rs,solver/data/book.bin} Cargo.toml
notices windows war/src/lib.rs kryziukai/prove/src/lib.rs Makefile
notices verify kryziukai/{solver/data/book.bin,checker/src/verify.rs,src/cli/verify.rs}

before=$(stamp arm)
echo >>README.md
[ "$(stamp arm)" = "$before" ] || fail 'arm.sh would run again after a change to the README'
grep -qFx "$(rustc --version)" <<<"$(built_from -p kryziukai-engine)" || fail 'the hash omits the compiler'

jobs=$(for commit in {1..1000}; do job_of_commit "$(sha1sum <<<"$commit")" 100; done | sort -nu)
[ "$jobs" = "$(seq 100)" ] || fail 'a thousand commits do not choose every job from 1 to 100'
