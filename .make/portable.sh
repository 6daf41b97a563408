#!/bin/sh
# Runs the static programs in a folder where nothing else exists, and on a processor without AVX.
set -eu

programs='war kryziukai zgadywanka'
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
for program in $programs; do
    cp "$1/$program" "$root"
    [ "$(wc -c <"$root/$program")" -lt 10000000 ] || { echo "$program is over 10 MB" >&2; exit 1; }
done

# Prints what the three programs do when started by the given command.
exercise() {
    "$@" ./war --seed 2 --auto
    "$@" ./war --auto | grep -c Result
    "$@" ./kryziukai match 3 3 3 --player engine --player random --games 2 --nodes 99 | grep -c Wins
    printf '6 5 4\no\n' | "$@" ./kryziukai --nodes 20000
    printf '10 10 5\no\n' | "$@" ./kryziukai --nodes 20000 --moves '4,4 5,5 7,3 4,6'
    printf '0.1\n0.9\n0.5\n' | "$@" ./zgadywanka
}

# Compares that with an ordinary run, if the command can start anything on this machine.
check() {
    if "$@" ./war --version >/dev/null 2>&1 || [ "${CI:-}" = true ]; then
        [ "$(exercise "$@")" = "$expected" ] || { echo "Different output under $*" >&2; exit 1; }
        echo "The same output under $*"
    else
        echo "Skipped: this machine cannot run $*"
    fi
}

cd "$root"
expected=$(exercise env)
if [ "$(id -u)" = 0 ]; then check chroot .; else check unshare --map-root-user chroot .; fi
check qemu-x86_64 -cpu qemu64
