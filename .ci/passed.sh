# shellcheck shell=bash
# Skips a slow step while the files that it tests are as they were when it last passed.
# Their hash is kept in .ci/passed. Commit it with the change, or delete it to run the step anyway.

record=.ci/passed/$(basename "$0" .sh).sha256

# skip_if_unchanged PATH...: ends the step if it has passed with these very files and folders.
skip_if_unchanged() {
    hash=$(find ".ci/steps/$(basename "$0")" "$@" -type f | LC_ALL=C sort -u | xargs sha256sum | sha256sum)
    if [ "$hash" = "$(cat "$record" 2>/dev/null)" ]; then
        echo "Skipped: its files have not changed since it last passed."
        exit
    fi
}

# record_pass: the last line of such a step.
record_pass() {
    mkdir -p .ci/passed
    echo "$hash" >"$record"
}
