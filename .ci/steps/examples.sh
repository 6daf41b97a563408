#!/usr/bin/env bash
# The example programs of kryziukai, and all other Python: linters, the type checker, and compilers with warnings as errors.
set -euo pipefail
. .ci/install.sh

need fpc fp-compiler
need g++ g++
need python3 python3

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The Python tools are kept among the build products, so they are installed only once.
tools=$(realpath -m "${CARGO_TARGET_DIR:-target}/python-tools")
if [ ! -x "$tools/bin/mypy" ]; then
    python3 -m venv --clear "$tools" || { need python3-venv python3-venv && python3 -m venv --clear "$tools"; }
    "$tools/bin/pip" install --quiet ruff==0.17.8 mypy==2.5.0
fi

cd kryziukai/solution
scripts=../arena/src/players/source
"$tools/bin/ruff" check --no-cache --select E,W,F,I,B,UP,ANN . ../tests/audit "$scripts" ../../.ci
"$tools/bin/ruff" format --no-cache --check . ../tests/audit "$scripts" ../../.ci
"$tools/bin/mypy" --strict --cache-dir "$tools/cache" . "$scripts" ../../.ci

cp examples/{makefile,*.pas,*.cpp} "$work"
make -s -C "$work" FPCFLAGS='-l- -v0ewn -Sewn' CXXFLAGS='-O2 -Wall -Wextra -Wpedantic -Werror'

# answers INPUT MOVES: each starting program makes exactly these moves.
answers() {
    for program in "$work/start-pas" "$work/start-cpp" 'python3 examples/start.py'; do
        moves=$(tr / '\n' <<<"$1" | $program | paste -sd /)
        [ "$moves" = "$2" ] || { echo "$program: $1 gave $moves, not $2" >&2 && exit 1; }
    done
}

# A win, a loss and a full board. The input goes on after each, so a program must stop by itself.
answers '4 3 3/o/2 2/3 3/4 3' '1 1/2 1/3 1'
answers '3 3 3/x/3 1/2 2/1 3/3 3' '1 1/2 1'
answers '3 3 4/x/3 3/2 3/1 3/3 2/2 2/1 1' '1 1/2 1/3 1/1 2'
