# shellcheck shell=bash
# Skips a slow step while all that it is built from is as it was when it last passed.
# The hash of that is kept in .ci/passed. Commit it with the change, or delete it to run the step anyway.

record=.ci/passed/$(basename "$0" .sh).sha256

# hash_files PATH...: the hash of each file there that git does not ignore.
hash_files() {
    # The records of the book's verification change for hours on end, and are no part of any build.
    git ls-files --cached --others --exclude-standard -z -- "$@" ':!kryziukai/verified' |
        LC_ALL=C sort -zu | while IFS= read -r -d '' file; do
            [ ! -f "$file" ] || sha256sum "$file"
        done
}

# built_from OPTION...: all that cargo builds these packages and their tests from: the compiler, each
# library with its version and features, and each file of the workspace's own crates among them.
built_from() {
    local packages folders
    packages=$(cargo tree --locked --prefix none --format '{p} {f}' "$@") || return
    mapfile -t folders < <(sed -nE 's|.* \((/[^)]*)\).*|\1|p' <<<"$packages")
    rustc --version
    sed -E 's| \([/*][^)]*\)||g' <<<"$packages" | LC_ALL=C sort -u
    hash_files Cargo.toml "${folders[@]}"
}

# skip_if_unchanged: ends the step if it has passed with the same script, and the same output of the
# function `inputs`, which the step defines.
skip_if_unchanged() {
    hash=$(set -e; { hash_files "$0" .ci/passed.sh; inputs; } | sha256sum)
    if [ "$hash" = "$(cat "$record" 2>/dev/null)" ]; then
        echo "Skipped: nothing that it is built from has changed since it last passed."
        exit
    fi
}

# record_pass: the last line of such a step.
record_pass() {
    mkdir -p .ci/passed
    echo "$hash" >"$record"
}

# job_of_commit COMMIT JOBS: a number from 1 to JOBS, so that different commits do different jobs.
job_of_commit() {
    echo $((16#${1:0:8} % $2 + 1))
}
